// RUN: %check_shutdown %s
// The signals come from a list, through a helper, and wake main by a pipe.

#include <clients.h>

class SignalPipe {
public:
  explicit SignalPipe(const std::vector<int> &Signals) {
    pipe(Ends);
    for (size_t Index = 0; Index < Signals.size(); ++Index)
      std::signal(Signals[Index], [](int) { write(Ends[1], "x", 1); });
  }
  void wait() {
    char Byte;
    read(Ends[0], &Byte, 1);
  }

private:
  static inline int Ends[2];
};

int main() {
  SignalPipe Signals({SIGINT, SIGTERM});
  httplib::Server Server;
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  Signals.wait();
  Server.stop();
  Listener.join();
}

// VERDICT: unverified: no-handlers
