//===- Drops.h - Where work that was handed over is lost --------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_DROPS_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_DROPS_H

#include "lifecycle/idioms/Queues.h"
#include "lifecycle/order/Order.h"
#include "lifecycle/pointsto/PlaceIndex.h"

namespace shutdown_tidy::lifecycle {

/// Whether the thread sleeps until a request wakes it, as a worker does.
bool isWokenByRequests(const Lifecycle &Life, const Order &Ordered,
                       TaskId Thread);

/// Whether the thread runs a server's loop that is cut, and so may be in the
/// middle of a handler when the loop's other threads return.
bool runsCutLoop(const Lifecycle &Life, TaskId Thread);

/// Whether the thread stops a server, and then has work of others to finish.
bool finishesShutdown(const Lifecycle &Life, TaskId Thread);

/// Whether the work that \p Put hands over may be left when \p End comes.
bool mayBeLeft(const Lifecycle &Life, const Order &Ordered, EventId Put,
               EventId End);

/// By container, the steps of the shutdown that empty it.
PlaceIndex<EventId> findClearings(const Lifecycle &Life);

/// A library's queue, executor or producer loses what it was sent.
struct Drop {
  EventId At;
  /// The same for every send to that object.
  EventId Cause;
  /// Whether the items are dealt with before that. It does not hold.
  Answer Flushed;
};

/// A producer that nothing discards loses its items at one of \p Exits.
std::optional<Drop> findDrop(const Lifecycle &Life, const Order &Ordered,
                             EventId Send, llvm::ArrayRef<EventId> Exits);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_DROPS_H
