// RUN: %check_shutdown %s
//
// main touches the plain flag only before the thread starts and after it is
// joined.

#include "../Inputs/sigterm.h"

struct Job {
  void start() {
    Healthy = true;
    Thread = std::thread([this] {
      while (Healthy && !Quit)
        if (access("/data", W_OK) != 0)
          Healthy = false;
    });
  }
  bool stop() {
    Quit = true;
    Thread.join();
    bool Was = Healthy;
    Healthy = false;
    return Was;
  }
  bool Healthy = false;
  std::atomic<bool> Quit{false};
  std::thread Thread;
};

int main() {
  Job J;
  J.start();
  awaitSigterm();
  return J.stop() ? 0 : 1;
}

// VERDICT: holds
