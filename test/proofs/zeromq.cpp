// ZeroMQ: shutting the context down wakes a thread that receives, but fails the
// reply that it is working on. A flag and a timeout lose nothing. The drill
// does not speak ZeroMQ, so the program is its own client.
//
// DEFINE: %{run} = %alone 'held=1 sigterm said=joining release'
// RUN: %compile %s -lzmq -DFAULTY -o %t.faulty
// RUN: %{run} %t.faulty | FileCheck %s --check-prefix=FAULTY
// RUN: %check_shutdown %s --suffix=FAULTY -- -DFAULTY
//
// RUN: %compile %s -lzmq -o %t.repaired
// RUN: %{run} %t.repaired | FileCheck %s --check-prefix=REPAIRED
// RUN: %check_shutdown %s

// FAULTY: Context was terminated
// FAULTY: status -6
// REPAIRED: replied
// REPAIRED-NEXT: status 0

#include "Inputs/Proof.h"
#include <atomic>
#include <thread>
#include <zmq.hpp>

int main() {
  Termination Signal;
  const std::string Address = "tcp://127.0.0.1:" + std::to_string(portOfTest());
  std::atomic<bool> Stopping = false;
  zmq::context_t Context;
  std::thread Server([&] {
    zmq::socket_t Socket(Context, zmq::socket_type::rep);
    Socket.set(zmq::sockopt::rcvtimeo, 100);
    Socket.bind(Address);
    while (!Stopping) {
      zmq::message_t Request;
      if (!Socket.recv(Request))
        continue;
      waitAtGate();
      Socket.send(zmq::str_buffer("done"));
      // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}} [shutdown-send-to-closed-queue]
    }
  });
  zmq::context_t Elsewhere;
  zmq::socket_t Client(Elsewhere, zmq::socket_type::req);
  Client.connect(Address);
  Client.send(zmq::str_buffer("book"));

  Signal.wait();
  Stopping = true;
#ifdef FAULTY
  Context.shutdown();
#endif
  say("joining");
  Server.join();
  Context.close();

  zmq::message_t Reply;
  if (Client.recv(Reply))
    say("replied");
}

// VERDICT: unverified: unknown-wait
