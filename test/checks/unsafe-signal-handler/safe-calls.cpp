// RUN: %check_shutdown %s
// Atomics, write(), sem_post() and _exit() on a second signal are all safe.

#include <cerrno>
#include <clients.h>
#include <cstring>
#include <semaphore.h>
#include <string_view>

static sem_t Wake;
static std::atomic<int> Count{0};

static void say(std::string_view Text) {
  write(STDERR_FILENO, Text.data(), Text.size());
}

extern "C" void onSignal(int Signal) {
  int Saved = errno;
  if (Count.fetch_add(1) > 0)
    _exit(128 + Signal);
  say("stopping\n");
  sem_post(&Wake);
  errno = Saved;
}

int main() {
  sem_init(&Wake, 0, 0);
  std::signal(SIGTERM, onSignal);
  httplib::Server Server;
  std::thread Listener([&] { Server.listen("127.0.0.1", 8080); });
  while (sem_wait(&Wake) != 0) {
  }
  std::puts("draining");
  Server.stop();
  Listener.join();
}

// VERDICT: unverified: no-handlers
