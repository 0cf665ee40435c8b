// RUN: %check_shutdown %s
//
// The writer stops at the first refusal.

#include <boost/fiber/buffered_channel.hpp>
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
struct Feed {
  boost::fibers::buffered_channel<int> Ch{64};
  std::thread Reader{[this] {
    for (int V : Ch)
      std::printf("%d", V);
  }};
  std::thread Writer{[this] {
    for (int I = 0; I < 100000; ++I) {
      auto St = Ch.push(I);
      if (St != boost::fibers::channel_op_status::success)
        return;
    }
  }};
  ~Feed() {
    Ch.close();
    Writer.join();
    Reader.join();
  }
};
int main() {
  Feed F;
  awaitSigterm();
}

// VERDICT: holds
