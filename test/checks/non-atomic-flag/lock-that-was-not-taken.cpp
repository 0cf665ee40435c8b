// RUN: %check_shutdown %s
//
// Both threads lock only for a moment: the ways on which they skip the unlock
// are those on which they have no lock.

#include "../Inputs/sigterm.h"

static pthread_mutex_t Lock = PTHREAD_MUTEX_INITIALIZER;
static bool Threaded = std::getenv("THREADS");
static bool Stop;

static void log(const char *Line) {
  if (Threaded)
    pthread_mutex_lock(&Lock);
  std::puts(Line);
  if (Threaded)
    pthread_mutex_unlock(&Lock);
}

static void count() {
  if (pthread_mutex_lock(&Lock) != 0)
    return;
  pthread_mutex_unlock(&Lock);
}

int main() {
  std::thread Worker([] {
    while (!Stop) {
      log("tick");
      count();
    }
  });
  awaitSigterm();
  log("stopping");
  count();
  Stop = true;
  // CHECK-MESSAGES: :[[@LINE-1]]:{{.*}} [shutdown-non-atomic-flag]
  Worker.join();
}
