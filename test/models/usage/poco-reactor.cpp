// RUN: %faulty
// RUN: %repaired
// RUN: %repaired -DON_THREAD

#include "Inputs/service.h"
#include <Poco/Net/SocketAcceptor.h>
#include <Poco/Thread.h>
#include <thread>

using namespace Poco::Net;

struct Greeter {
  Greeter(StreamSocket &Peer, SocketReactor &) {
    Peer.sendBytes("hello\n", 6);
    delete this;
  }
};

int main() {
#ifdef REPAIRED
  Termination Signals;
#endif
  ServerSocket Listener(SocketAddress("127.0.0.1", 8080));
  SocketReactor Reactor;
  SocketAcceptor<Greeter> Acceptor(Listener, Reactor);
  // CHECK-MESSAGES-FAULTY: warning: {{.*}}[shutdown-unhandled-sigterm]
#if defined(ON_THREAD)
  Poco::Thread Serving;
  Serving.start(Reactor);
#elif defined(REPAIRED)
  std::thread Serving([&] { Reactor.run(); });
#else
  Reactor.run();
#endif
#ifdef REPAIRED
  Signals.wait();
  Reactor.stop();
  Serving.join();
#endif
}

// VERDICT: verified
