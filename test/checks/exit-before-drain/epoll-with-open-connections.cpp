// RUN: %check_shutdown %s --suffix=FAULTY
// RUN: %check_shutdown %s -- -DREPAIRED
//
// The loop has connections open from one trip to the next.

#include "../Inputs/sigterm.h"
#include "../Inputs/sockets.h"

static void watch(int Poller, int Descriptor) {
  epoll_event Event{EPOLLIN, {}};
  Event.data.fd = Descriptor;
  epoll_ctl(Poller, EPOLL_CTL_ADD, Descriptor, &Event);
}

int main() {
  int Listener = openListener();
  int Signals = signalfd(-1, &BlockedSignals, 0);
  int Poller = epoll_create1(0);
  watch(Poller, Listener);
  watch(Poller, Signals);
  int Open = 0;
  bool Stopping = false;
#ifdef REPAIRED
  while (!Stopping || Open > 0) {
#else
  while (!Stopping) {
#endif
    epoll_event Ready;
    epoll_wait(Poller, &Ready, 1, -1);
    if (Ready.data.fd == Signals) {
      signalfd_siginfo Info;
      read(Signals, &Info, sizeof Info);
      Stopping = true;
    } else if (Ready.data.fd == Listener) {
      watch(Poller, accept(Listener, nullptr, nullptr));
      ++Open;
    } else {
      answer(Ready.data.fd);
      --Open;
    }
  }
  return 0;
  // CHECK-MESSAGES-FAULTY: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [shutdown-exit-before-drain]
}

// VERDICT: verified
