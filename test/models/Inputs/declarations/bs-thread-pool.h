// The part of BS::thread_pool 5.1 that its model names.
#include <chrono>
#include <future>

namespace BS {
template <unsigned Options = 0> struct thread_pool {
  thread_pool();
  ~thread_pool();
  template <class F> void detach_task(F &&) {}
  template <class F> std::future<void> submit_task(F &&);
  template <class F> void detach_loop(int First, int End, F &&);
  template <class F> void detach_blocks(int First, int End, F &&);
  template <class F> void detach_sequence(int First, int End, F &&);
  template <class F> void submit_loop(int First, int End, F &&);
  template <class F> void submit_blocks(int First, int End, F &&);
  template <class F> void submit_sequence(int First, int End, F &&);
  void wait();
  bool wait_for(std::chrono::milliseconds);
  bool wait_until(std::chrono::steady_clock::time_point);
  size_t get_tasks_total() const;
  void purge();
  void pause();
  void unpause();

  // Before version 4.
  template <class F, class... Args> void push_task(F &&, Args &&...);
  template <class F, class... Args> std::future<void> submit(F &&, Args &&...);
  void wait_for_tasks();
  bool wait_for_tasks_duration(std::chrono::milliseconds);
};
} // namespace BS
