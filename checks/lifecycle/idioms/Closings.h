//===- Closings.h - What is closed, and who still uses it -------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_CLOSINGS_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_CLOSINGS_H

#include "lifecycle/idioms/Uses.h"

namespace shutdown_tidy::lifecycle {

/// A step of the shutdown after which an object is of no more use.
struct Closing {
  enum KindType : uint8_t {
    Destroyed,
    /// By its library's call.
    Closed,
    /// By a flag of its own, on which its methods then throw.
    Flagged,
  };
  KindType Kind;
  EventId At;
  PlaceList Objects;
  /// The first use by each task that does the program's work.
  EventList Uses;
};

std::vector<Closing> findClosings(const Lifecycle &Life, const Uses &Users);

/// Whether \p Inner happens in the destructor that \p Outer runs.
bool isPartOf(const Lifecycle &Life, EventId Inner, EventId Outer);

/// Whether the user may find, under a common lock, that the object is gone.
bool mayNoticeRemoval(const Lifecycle &Life, EventId Use, const Closing &End);

/// Whether the user tests a flag of the closer's first, and one thread runs the
/// callbacks of both.
bool looksFirstOnLoop(const Lifecycle &Life, EventId Use, const Closing &End);

/// The statics of different files end in an order that only the linker knows.
/// A doubt if that decides whether one of \p Waits comes before \p End.
Doubt findUnorderedStatics(const Lifecycle &Life, const Closing &End,
                           llvm::ArrayRef<EventId> Waits);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_CLOSINGS_H
