// RUN: model-probe %models/vocabulary.yaml %s -- -std=c++20

#include <atomic>
#include <boost/atomic.hpp>
#include <boost/bind/bind.hpp>
#include <boost/chrono.hpp>
#include <boost/circular_buffer.hpp>
#include <boost/function.hpp>
#include <boost/make_unique.hpp>
#include <boost/optional.hpp>
#include <boost/smart_ptr.hpp>
#include <boost/utility/string_view.hpp>
#include <coroutine>
#include <cxxopts.hpp>
#include <debug/vector>
#include <forward_list>
#include <functional>
#include <list>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <queue>
#include <rapidjson/reader.h>
#include <set>
#include <stack>
#include <unordered_map>
#include <unordered_set>

// C++23.
namespace std {
template <class T, class E> class expected;
template <class... Signature> class move_only_function;
} // namespace std
