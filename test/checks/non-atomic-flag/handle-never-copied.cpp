// RUN: %check_shutdown %s
//
// The first joins cannot be of the cleaner, whose handle nothing copies. The finding is at
// the order to stop, not at the cleaner's answer.

#include "../Inputs/sigterm.h"

static volatile bool Quit;

static void *clean(void *) {
  while (!Quit)
    usleep(1000);
  Quit = false;
  return nullptr;
}

int main() {
  pthread_t Cleaner, Helper;
  pthread_create(&Cleaner, nullptr, clean, nullptr);
  pthread_create(
      &Helper, nullptr, [](void *) -> void * { return nullptr; }, nullptr);
  std::vector<pthread_t> Helpers;
  Helpers.push_back(Helper);
  awaitSigterm();
  for (pthread_t Thread : Helpers)
    pthread_join(Thread, nullptr);
  Quit = true;
  // CHECK-MESSAGES: :[[@LINE-1]]:{{.*}} [shutdown-non-atomic-flag]
  while (Quit)
    usleep(1000);
  pthread_join(Cleaner, nullptr);
}
