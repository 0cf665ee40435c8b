//===- LostWakeup.cpp - shutdown-lost-wakeup ------------------------------===//

#include "rules/Rule.h"

namespace shutdown_tidy::rules {

using lifecycle::Stall;

void checkLostWakeup(Context &C) {
  const Lifecycle &Life = C.Life;
  for (const Stall &S : C.Stalls) {
    if (!S.isLostWakeup() ||
        !C.isBroken(S.Ends, S.Join, "no waiter can miss the stop"))
      continue;
    std::string Flag = nameOfObject(Life, S.Attempt);
    bool IsWriters = S.Kind == Stall::ChangedWithoutLock;
    Report &R = C.report(
        IsWriters ? S.Attempt : S.At, Flag,
        IsWriters
            ? fmt::format("'{}' can change between a waiter's test and its "
                          "wait, so the notify is lost and the shutdown hangs; "
                          "change it under the waiter's mutex, and then notify",
                          Flag)
            : fmt::format("'{}' is not tested under the lock of this wait, so "
                          "a notify that comes just before it is lost and the "
                          "shutdown hangs; test it in the wait's condition",
                          Flag));
    R.traceShutdown(S.Attempt);
    if (!IsWriters)
      R.note(S.Attempt, "the stop is asked for here");
    R.traceTask(S.At);
    if (IsWriters)
      R.note(S.At, "the waiter can miss it here");
    R.note(S.Join, "the shutdown waits here")
        .because(Cause::StuckTask, C.G[S.At].Task)
        .mootIf(Cause::UnsafeHandler, C.G[S.Attempt].Task);
    for (PlaceId Cell : C.G[S.Attempt].Objects)
      R.mootIf(Cause::UnlockedFlag, Cell);
    C.Endless.push_back(S.Join);
  }
}

} // namespace shutdown_tidy::rules
