// RUN: %repaired
// The handler comes from a registry, so its stop may be this server's.

#include "Inputs/service.h"
#include <cstdlib>
#include <oatpp.h>
#include <thread>

using namespace oatpp::web::server;

template <class T> static std::shared_ptr<T> component(const char *Name) {
  return *reinterpret_cast<std::shared_ptr<T> *>(std::getenv(Name));
}

int main() {
  oatpp::network::Server Server(
      component<oatpp::network::tcp::server::ConnectionProvider>("provider"),
      component<HttpConnectionHandler>("handler"));
  Termination Signals;
  std::thread Acceptor([&] { Server.run(); });
  Signals.wait();
  Server.stop();
  Acceptor.join();
  component<HttpConnectionHandler>("handler")->stop();
}

// VERDICT: unverified: no-handlers, unknown-object
