//===- Bound.h - How long a step can last -----------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_BOUND_H
#define SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_BOUND_H

#include <cstdint>

namespace shutdown_tidy::lifecycle {

enum class Bound : uint8_t {
  /// The step does not wait.
  Instant,
  /// It takes `Seconds` at most.
  Known,
  /// It has a limit that the source does not give.
  Unknown,
  /// It waits for as long as it takes.
  None,
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_BOUND_H
