// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// The poll is woken only if the stop closes the pipe that it watches.

#include "../Inputs/sigterm.h"
#include "../Inputs/sockets.h"

int main() {
  std::atomic<bool> Open{true};
  int Listener = openListener();
  int Pipe[2];
  pipe(Pipe);
  std::thread Acceptor([&] {
    while (Open) {
      pollfd Watched[] = {{Listener, POLLIN, 0}, {Pipe[0], POLLIN, 0}};
      poll(Watched, 2, -1);
      if (Watched[0].revents != 0)
        answer(accept(Listener, nullptr, nullptr));
    }
  });
  awaitSigterm();
  Open = false;
#ifdef REPAIRED
  close(Pipe[1]);
#endif
  Acceptor.join();
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}is blocked in 'poll' with no timeout{{.*}} [shutdown-blocked-wait]
}

// VERDICT: verified
