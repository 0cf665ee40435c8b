// A pool that closes before the drain fails every request in flight.
//
// DEFINE: %{run} = %orders --idle 0 --clients 10 -- %gate \
// DEFINE:   'admit=1 signalled held=10 sigterm settled release'
// DEFINE: %{libraries} = -lPocoDataSQLite -lPocoData -lPocoFoundation
// RUN: %compile %s %httplib %{libraries} -DFAULTY -o %t.faulty
// RUN: %{run} %t.faulty | FileCheck %s --check-prefix=FAULTY
// RUN: %check_shutdown %s --suffix=FAULTY -- -DFAULTY
//
// RUN: %compile %s %httplib %{libraries} -o %t.repaired
// RUN: %{run} %t.repaired | FileCheck %s --check-prefix=REPAIRED
// RUN: %check_shutdown %s

// FAULTY: 10 x HTTP 500
// REPAIRED: answered 10
// REPAIRED: server exited with status 0
// REPAIRED-NEXT: passed:

#include "Inputs/Httplib.h"
#include <Poco/Data/SQLite/Connector.h>
#include <Poco/Data/SessionPool.h>

int main() {
  Termination Signal;
  Poco::Data::SQLite::Connector::registerConnector();
  Poco::Data::SessionPool Pool("SQLite", ":memory:");

  httplib::Server Server;
  Server.Post("/orders", [&](const Request &, Response &) {
    waitAtGate();
    Pool.get() << "SELECT 1", Poco::Data::Keywords::now;
  });
  std::thread Listener = listenOnLoopback(Server);

  Signal.wait();
  Server.stop();
#ifdef FAULTY
  Pool.shutdown();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}}-pool-closed-before-drain]
  Listener.join();
#else
  Listener.join();
  Pool.shutdown();
#endif
}

// VERDICT: verified
