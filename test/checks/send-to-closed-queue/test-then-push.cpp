// RUN: %check_shutdown %s
//
// The queue can close between closed() and the push, which then throws. Known
// gap: a test of the queue before the send counts as a guard.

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
  std::thread C([&] {
    int V;
    while (Q.wait_pull(V) == boost::concurrent::queue_op_status::success)
      std::printf("%d", V);
  });
  std::thread P([&] {
    while (!Q.closed())
      Q << std::getchar();
    // FIXME: This is a fault of shutdown-send-to-closed-queue.
  });
  awaitSigterm();
  Q.close();
  P.join();
  C.join();
}

// VERDICT: holds
