// RUN: %check_shutdown %s -- -std=c++20
//
// std::atomic_ref makes the accesses atomic, and a thread_local is never
// shared.

#include <libraries.h>

static bool Stop = false;
static thread_local bool Leave = false;

int main() {
  std::jthread Worker([] {
    while (!Leave)
      Leave = std::atomic_ref<bool>(Stop).load();
  });
  std::getchar();
  Leave = true;
  std::atomic_ref<bool>(Stop).store(true);
}

// VERDICT: nothing to verify
