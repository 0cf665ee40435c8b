// RUN: model-probe %models/abseil.yaml %s %declarations/abseil-mutex.h --

#include <absl/container/btree_map.h>
#include <absl/container/btree_set.h>
#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <absl/container/inlined_vector.h>
#include <absl/container/node_hash_map.h>
#include <absl/container/node_hash_set.h>
#include <absl/functional/any_invocable.h>
#include <absl/functional/bind_front.h>
#include <absl/functional/function_ref.h>
#include <absl/status/statusor.h>
#include <absl/synchronization/blocking_counter.h>
#include <absl/synchronization/mutex.h>
#include <absl/synchronization/notification.h>
#include <absl/time/clock.h>

#if __has_include(<absl/log/log.h>)
#include <absl/log/log.h>
#else
namespace absl::log_internal {
struct LogMessage {
  LogMessage(const char *File, int Line, LogSeverity);
};
} // namespace absl::log_internal
#endif
