// RUN: %faulty
// RUN: %repaired

#include "Inputs/service.h"
#include <thread>
#include <thrift/TDispatchProcessor.h>
#include <thrift/server/TNonblockingServer.h>
#include <thrift/server/TThreadedServer.h>
#include <thrift/transport/TNonblockingServerSocket.h>
#include <thrift/transport/TServerSocket.h>

using namespace apache::thrift;

// Stands for the class that the Thrift compiler generates.
struct OrdersProcessor : TDispatchProcessor {
  bool dispatchCall(protocol::TProtocol *, protocol::TProtocol *,
                    const std::string &, int32_t, void *) override {
    return true;
  }
};

int main() {
  Termination Signals;
  auto Processor = std::make_shared<OrdersProcessor>();
#ifdef REPAIRED
  auto Server = std::make_unique<server::TThreadedServer>(
      Processor, std::make_shared<transport::TServerSocket>(8080), nullptr,
      nullptr);
#else
  auto Server = std::make_unique<server::TNonblockingServer>(
      Processor, std::make_shared<transport::TNonblockingServerSocket>(8080));
#endif
  server::TServer &Any = *Server;
  std::thread Serving([&] { Any.serve(); });
  Signals.wait();
  Any.stop();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}count the requests{{.*}}[shutdown-hard-close]
  Serving.join();
}

// VERDICT: verified
