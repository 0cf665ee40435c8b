// RUN: %faulty
// RUN: %repaired

#include "Inputs/service.h"
#include <oatpp.h>
#include <thread>

using namespace oatpp::web::server;

static RequestCount Requests;

struct Hello : HttpRequestHandler {
  std::shared_ptr<OutgoingResponse>
  handle(const std::shared_ptr<IncomingRequest> &) override {
    Requests.enter();
    std::shared_ptr<OutgoingResponse> Response;
    Requests.leave();
    return Response;
  }
};

int main() {
  Termination Signals;
  auto Router = HttpRouter::createShared();
  Router->route("GET", "/", std::make_shared<Hello>());
  auto Handler = HttpConnectionHandler::createShared(Router);
  auto Provider = oatpp::network::tcp::server::ConnectionProvider::createShared(
      {"127.0.0.1", 8080});
  oatpp::network::Server Server(Provider, Handler);
  std::thread Acceptor([&] { Server.run(); });
  Signals.wait();
  Provider->stop();
  Server.stop();
  Acceptor.join();
#ifdef REPAIRED
  Requests.waitForZero();
#endif
  Handler->stop();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}count the requests{{.*}}[shutdown-hard-close]
}

// VERDICT: verified
