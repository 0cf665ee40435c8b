// RUN: %check_shutdown %s
//
// push throws on a closed sync_queue, and the producer is told to quit too
// late.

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
      Q.push(I);
      // CHECK-MESSAGES: :[[@LINE-1]]:9: warning: this can send to 'Q' after it is closed, and nothing handles the failure; {{.*}} [shutdown-send-to-closed-queue]
    }
  });
  awaitSigterm();
  Q.close();
  Quit = true;
  P.join();
  C.join();
}
