#pragma once
#include <atomic>
#include <condition_variable>
#include <deque>
#include <fstream>
#include <mutex>
#include <string>
#include <thread>

class Exporter {
public:
  explicit Exporter(const char *Path);

  void order(std::string Report);
  int done() const { return Done; }
  /// Exports what was ordered, and then returns.
  void finish();

private:
  void work(std::stop_token Stop);

  std::ofstream Output;
  std::mutex Mutex;
  std::condition_variable_any Ordered;
  std::deque<std::string> Orders;
  std::atomic<int> Done = 0;
  std::jthread Worker;
};
