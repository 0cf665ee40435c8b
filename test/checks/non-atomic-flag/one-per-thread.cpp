// RUN: %check_shutdown %s
//
// Each thread has an object, and so a flag, of its own.

#include <libraries.h>

struct Reader {
  void run() {
    while (!Done)
      step();
  }
  void step() {
    if (std::getchar() == EOF)
      Done = true;
  }
  bool Done = false;
};

int main() {
  std::vector<std::thread> Threads;
  for (int I = 0; I < 4; ++I)
    Threads.emplace_back([] {
      Reader R;
      R.run();
    });
  Reader Own;
  Own.run();
  for (auto &Thread : Threads)
    Thread.join();
}

// VERDICT: nothing to verify
