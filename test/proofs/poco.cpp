// What Poco's ways to stop do to ten requests in flight.
//
// Each first waits on a timer for the thread that accepts. The idle connection
// that stopAll() closes, or a line of output, shows that this is over.
//
// DEFINE: %{way} =
// DEFINE: %{build} = %compile %s -D%{way} -lPocoNet -lPocoFoundation -o %t.exe
// DEFINE: %{lint} = %check_shutdown %s --suffix=%{way} -- -D%{way}
// DEFINE: %{run} = %orders --clients 10
// DEFINE: %{start} = admit=1 signalled held=10 sigterm
// DEFINE: %{waits} = --idle 1 -- %gate \
// DEFINE:   '%{start} connections=10 settled release'
// DEFINE: %{returns} = --idle 0 -- %gate \
// DEFINE:   '%{start} said=returned settled release'
//
// REDEFINE: %{way} = FINISH
// RUN: %{build} && %{lint}
// RUN: %{run} %{waits} %t.exe | FileCheck %s --check-prefixes=WAITS,FULL
//
// REDEFINE: %{way} = ABORT
// RUN: %{build} && %{lint}
// RUN: %{run} %{returns} %t.exe | FileCheck %s --check-prefix=CUT
//
// REDEFINE: %{way} = JOIN
// RUN: %{build} && %{lint}
// RUN: %{run} %{returns} %t.exe | FileCheck %s --check-prefix=FULL
//
// REDEFINE: %{way} = LEAVE
// RUN: %{build} && %{lint}
// RUN: %{run} %{returns} %t.exe | FileCheck %s --check-prefix=CUT

// WAITS-COUNT-11: released
// WAITS-NEXT: returned
// FULL: answered 10
// FULL: server exited with status 0
// CUT: cut 10

#include "Inputs/Proof.h"
#include <Poco/Net/HTTPRequestHandler.h>
#include <Poco/Net/HTTPServer.h>
#include <Poco/Net/HTTPServerRequest.h>
#include <Poco/Net/HTTPServerResponse.h>
#include <Poco/ThreadPool.h>

using namespace Poco::Net;

class Handler : public HTTPRequestHandler {
  void handleRequest(HTTPServerRequest &Request,
                     HTTPServerResponse &Reply) override {
    Request.stream().ignore(Request.getContentLength());
    waitAtGate();
    Reply.sendBuffer("ok", 2);
  }
};

class Factory : public HTTPRequestHandlerFactory {
  HTTPRequestHandler *createRequestHandler(const HTTPServerRequest &) override {
    return new Handler;
  }
};

int main() {
  Termination Signal;
  // The idle connection stays until the server is stopped.
  HTTPServerParams::Ptr Params = new HTTPServerParams;
  Params->setKeepAliveTimeout(Poco::Timespan(600, 0));
  HTTPServer Server(new Factory,
                    ServerSocket(SocketAddress("127.0.0.1", portOfTest())),
                    Params);
  Server.start();

  Signal.wait();
#if defined(FINISH)
  Server.stopAll(false);
#elif defined(ABORT)
  Server.stopAll(true);
  // CHECK-MESSAGES-ABORT: :[[@LINE-1]]:{{.*}} [shutdown-hard-close]
#else
  Server.stop();
  // CHECK-MESSAGES-LEAVE: warning: {{.*}} [shutdown-exit-before-drain]
#endif
  say("returned");
#if defined(ABORT) || defined(JOIN)
  Poco::ThreadPool::defaultPool().joinAll();
#endif
}

// VERDICT: verified
