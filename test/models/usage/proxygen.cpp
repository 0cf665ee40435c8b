// RUN: %faulty
// RUN: %repaired

#include "Inputs/service.h"
#include <proxygen.h>
#include <thread>

using namespace proxygen;

static RequestCount Requests;

struct Echo : RequestHandler {
  void onRequest(std::unique_ptr<HTTPMessage>) noexcept override {
    Requests.enter();
  }
  void onBody(std::unique_ptr<folly::IOBuf>) noexcept override {}
  void onUpgrade(UpgradeProtocol) noexcept override {}
  void onEOM() noexcept override {}
  void onError(ProxygenError) noexcept override { requestComplete(); }
  void requestComplete() noexcept override {
    Requests.leave();
    delete this;
  }
};

struct EchoFactory : RequestHandlerFactory {
  void onServerStart(folly::EventBase *) noexcept override {}
  void onServerStop() noexcept override {}
  RequestHandler *onRequest(RequestHandler *, HTTPMessage *) noexcept override {
    return new Echo;
  }
};

int main() {
  Termination Signals;
  HTTPServerOptions Options;
  Options.handlerFactories =
      RequestHandlerChain().addThen<EchoFactory>().build();
  HTTPServer Server(std::move(Options));
  std::thread Main([&] { Server.start(); });
  Signals.wait();
#ifdef REPAIRED
  Server.stopListening();
  Requests.waitForZero();
#endif
  Server.stop();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}stopListening(){{.*}}[shutdown-hard-close]
  Main.join();
}

// VERDICT: verified
