// RUN: %check_shutdown %s
//
// A home-made guard over a pthread mutex is a lock like any other.

#include "../Inputs/sigterm.h"

class Mutex {
public:
  void acquire() { pthread_mutex_lock(&Raw); }
  void release() { pthread_mutex_unlock(&Raw); }

private:
  pthread_mutex_t Raw = PTHREAD_MUTEX_INITIALIZER;
};

class Hold {
public:
  explicit Hold(Mutex *M) : M(M) { M->acquire(); }
  ~Hold() { M->release(); }

private:
  Mutex *M;
};

static Mutex Guarding;
static int Stop;

int main() {
  std::thread Worker([] {
    while (true) {
      Hold H(&Guarding);
      if (Stop)
        break;
    }
  });
  awaitSigterm();
  {
    Hold H(&Guarding);
    Stop = 1;
  }
  Worker.join();
}

// VERDICT: holds
