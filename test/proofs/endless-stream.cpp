// A stream that watches only its peer holds the drain until the peer leaves.
//
// DEFINE: %{run} = %orders --idle 0 --clients 1 --ready-url 127.0.0.1:@PORT@/up -- %gate
// DEFINE: %{steps} = signalled held=1 sigterm settled release
// RUN: %compile %s %httplib -DFAULTY -o %t.faulty
// RUN: %{run} '%{steps} said=streaming sigkill' %t.faulty \
// RUN:   | FileCheck %s --check-prefix=FAULTY
// RUN: %check_shutdown %s --suffix=FAULTY -- -DFAULTY
//
// RUN: %compile %s %httplib -o %t.repaired
// RUN: %{run} '%{steps}' %t.repaired | FileCheck %s --check-prefix=REPAIRED
// RUN: %check_shutdown %s

// FAULTY: cut 1
// FAULTY: server died of SIGKILL
// REPAIRED: answered 1
// REPAIRED: server exited with status 0

#include "Inputs/Httplib.h"
#include <atomic>

static std::atomic<bool> Stopping;

static bool streamEvents(size_t, httplib::DataSink &Sink) {
  waitAtGate();
  const std::string Event = "data: tick\n\n";
  int Sent = 0;
  while (Sink.write(Event.data(), Event.size())) {
    // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{.*}} [shutdown-endless-stream]
    if (++Sent == 10000)
      say("streaming");
#ifndef FAULTY
    if (Stopping)
      break;
#endif
  }
  Sink.done();
  return true;
}

int main() {
  Termination Signal;
  httplib::Server Server;
  Server.Get("/up", [](const Request &, Response &) {});
  Server.Post("/orders", [](const Request &, Response &Reply) {
    Reply.set_chunked_content_provider("text/event-stream", streamEvents);
  });
  std::thread Listener = listenOnLoopback(Server);

  Signal.wait();
  Stopping = true;
  Server.stop();
  Listener.join();
}

// VERDICT: verified
