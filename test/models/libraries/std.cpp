// RUN: model-probe %models/std.yaml %s -- -std=c++20

#include <algorithm>
#include <barrier>
#include <condition_variable>
#include <fstream>
#include <functional>
#include <future>
#include <iostream>
#include <latch>
#include <mutex>
#include <numeric>
#include <semaphore>
#include <shared_mutex>
#include <stop_token>
#include <thread>
#include <tuple>
#include <variant>
#include <vector>

static_assert(int(std::launch::async) == 1 && int(std::launch::deferred) == 2);

// C++23.
namespace std {
template <class... Args> void print(string_view, Args &&...);
template <class... Args> void println(string_view, Args &&...);
} // namespace std
