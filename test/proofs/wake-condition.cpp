// A condition needs both a true predicate and a notify, for each of its
// waiters. A stop token wakes only the wait that it was given to.
//
// DEFINE: %{run} = %alone 'said=waiting*2 settled sigterm stuck' %t.exe
// RUN: %compile -std=c++20 %s -o %t.exe
// RUN: %{run} plain set notify-all | FileCheck %s --check-prefix=WOKEN
// RUN: %{run} plain set | FileCheck %s --check-prefix=BOTH
// RUN: %{run} plain notify-all | FileCheck %s --check-prefix=BOTH
// RUN: %{run} plain set notify-one | FileCheck %s --check-prefix=ONE
// RUN: %{run} plain request-stop | FileCheck %s --check-prefix=BOTH
// RUN: %{run} token request-stop | FileCheck %s --check-prefix=WOKEN

// WOKEN: status 0
// BOTH: stuck with 3 threads
// ONE: stuck with 2 threads

#include "Inputs/Proof.h"
#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

int main(int Argc, char **Argv) {
  Termination Signal;
  const std::set<std::string> Words(Argv + 1, Argv + Argc);
  std::mutex Mutex;
  std::condition_variable_any Changed;
  std::stop_source Source;
  bool Stopping = false;

  auto Wait = [&] {
    std::unique_lock Lock(Mutex);
    say("waiting");
    if (Words.contains("token"))
      Changed.wait(Lock, Source.get_token(), [&] { return Stopping; });
    else
      Changed.wait(Lock, [&] { return Stopping || Source.stop_requested(); });
  };
  std::thread First(Wait), Second(Wait);

  Signal.wait();
  if (Words.contains("set")) {
    std::lock_guard Lock(Mutex);
    Stopping = true;
  }
  if (Words.contains("request-stop"))
    Source.request_stop();
  if (Words.contains("notify-one"))
    Changed.notify_one();
  if (Words.contains("notify-all"))
    Changed.notify_all();
  First.join();
  Second.join();
}
