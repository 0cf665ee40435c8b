// REQUIRES: libc++
// RUN: model-probe %models/libcxx.yaml %s -- -std=c++20 \
// RUN:   -nostdinc++ -isystem %libcxx_headers
// RUN: model-probe %models/std.yaml %S/std.cpp -- -std=c++20 \
// RUN:   -fexperimental-library -nostdinc++ -isystem %libcxx_headers

#include <deque>
#include <forward_list>
#include <functional>
#include <list>
#include <map>
#include <set>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <vector>
