// RUN: %check_shutdown %s
//
// wait_push returns the refusal, and the producer acts on it.

#include <boost/thread/sync_queue.hpp>
#include <libraries.h>

// Before main, so that every thread inherits the mask.
static const sigset_t Blocked = [] {
  sigset_t Set;
  sigemptyset(&Set);
  sigaddset(&Set, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &Set, nullptr);
  return Set;
}();

static void awaitSigterm() {
  int Signal;
  sigwait(&Blocked, &Signal);
}
int main() {
  boost::concurrent::sync_queue<int> Q;
  std::atomic<bool> Quit{false};
  std::thread C([&] {
    int V;
    while (Q.wait_pull(V) == boost::concurrent::queue_op_status::success)
      std::printf("%d", V);
  });
  std::thread P([&] {
    for (int I = 0; !Quit; ++I) {
      if (Q.wait_push(I) == boost::concurrent::queue_op_status::closed)
        break;
    }
  });
  awaitSigterm();
  Q.close();
  Quit = true;
  P.join();
  C.join();
}

// VERDICT: holds
