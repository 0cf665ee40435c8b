// RUN: %faulty
// RUN: %repaired

#include "Inputs/service.h"
#if __has_include(<Poco/Net/TCPReactorServer.h>)
#include <Poco/Net/TCPReactorServer.h>
#else
#include <poco-reactor-servers.h>
#endif

int main() {
  Termination Signals;
  RequestCount Requests;
  Poco::Net::TCPReactorServer Server(8080, new Poco::Net::TCPServerParams);
  Server.setRecvMessageCallback([&](const auto &) {
    Requests.enter();
    Requests.leave();
  });
  Server.start();
  Signals.wait();
#ifdef REPAIRED
  Requests.waitForZero();
#endif
  Server.stop();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}count the requests{{.*}}[shutdown-hard-close]
}

// VERDICT: verified
