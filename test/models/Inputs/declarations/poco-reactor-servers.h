// The reactor servers of Poco 1.15.
#include <Poco/Net/HTTPRequestHandlerFactory.h>
#include <Poco/Net/HTTPServerParams.h>
#include <functional>
#include <memory>

namespace Poco::Net {
class TCPReactorServerConnection;
struct TCPReactorServer {
  using Connection = std::shared_ptr<TCPReactorServerConnection>;
  TCPReactorServer(int Port, TCPServerParams::Ptr);
  ~TCPReactorServer();
  void setRecvMessageCallback(const std::function<void(const Connection &)> &);
  void start();
  void stop();
};
struct HTTPReactorServer {
  HTTPReactorServer(int Port, HTTPServerParams::Ptr,
                    HTTPRequestHandlerFactory::Ptr);
  ~HTTPReactorServer();
  void start();
  void stop();
};
} // namespace Poco::Net
