//===- Races.h - Whether two accesses can happen at once --------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_ORDER_RACES_H
#define SHUTDOWN_TIDY_LIFECYCLE_ORDER_RACES_H

#include "lifecycle/order/Waits.h"

namespace shutdown_tidy::lifecycle {

class Races {
public:
  Races(const Lifecycle &Life, const Waits &Over) : Life(Life), Over(Over) {}

  /// Whether nothing orders \p Write and \p Read, locks apart. \p SignalSafe
  /// says that the type will do between a handler and the thread that it
  /// interrupts.
  bool mayRace(EventId Write, EventId Read, bool SignalSafe);

private:
  bool isIdle(TaskId Id, EventId At);

  const Lifecycle &Life;
  const Waits &Over;
  /// What follows these waits for a task, until it is launched again.
  std::map<std::pair<TaskId, EventList>, EventSet> Ended;
  /// What follows the write `Asked` with no look at its cell.
  EventId Asked = None;
  EventSet Published;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_ORDER_RACES_H
