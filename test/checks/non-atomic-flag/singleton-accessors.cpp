// RUN: %check_shutdown %s
//
// The flag hides behind a singleton's getter and setter.

#include "../Inputs/sigterm.h"

class Status {
public:
  static Status &get() {
    static Status Only;
    return Only;
  }
  bool stopping() const { return Stopping; }
  void setStopping(bool Value) { Stopping = Value; }
  // CHECK-MESSAGES: :[[@LINE-1]]:34: warning: 'Stopping' is written here and read by another thread with no atomic type and no common lock, so the change may never be seen; {{.*}} [shutdown-non-atomic-flag]

private:
  bool Stopping{false};
};

int main() {
  std::vector<std::thread> Workers;
  for (int I = 0; I < 3; ++I)
    Workers.emplace_back([] {
      while (!Status::get().stopping())
        usleep(1000);
    });
  awaitSigterm();
  Status::get().setStopping(true);
  for (auto &Worker : Workers)
    Worker.join();
}

// CHECK-FIXES: std::atomic<bool> Stopping
