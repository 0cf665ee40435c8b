//===- Refusals.h - What becomes of a send to a closed queue ----*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_REFUSALS_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_REFUSALS_H

#include "lifecycle/tasks/Lifecycle.h"

namespace shutdown_tidy::lifecycle {

struct Refusal {
  enum KindType : uint8_t {
    /// The sender looks first, or is told and acts on it.
    Heeded,
    /// The queue takes the item, and nobody takes it out.
    Unguarded,
    /// The queue drops the item without a word.
    Silent,
    /// The queue says no, and the sender does not listen.
    Ignored,
    /// An exception that nothing catches, or an abort.
    Fatal,
  };
  KindType Kind;
  /// The call that the sender would have to change.
  Site At;
};

/// \p Close is a library's call, or the write of a home-made flag. \p Send may
/// be any use of what is closed.
Refusal refusalOf(const Lifecycle &Life, EventId Send, EventId Close);

/// Whether the method that sets a stop flag also sends, to wake its workers.
bool isWakeUp(const Lifecycle &Life, EventId Send, EventId Close);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_REFUSALS_H
