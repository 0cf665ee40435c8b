//===- SignalMask.cpp - shutdown-signal-mask ------------------------------===//

#include "lifecycle/idioms/SignalMasks.h"
#include "rules/Rule.h"

namespace shutdown_tidy::rules {

using lifecycle::MaskFault;

void checkSignalMask(Context &C) {
  const Lifecycle &Life = C.Life;
  std::string Signal = lifecycle::nameOfSignal(Life.Shutdown.Signal);
  for (const MaskFault &F : findMaskFaults(Life, C.Order)) {
    if (!C.isBroken(F.Arrives, F.At,
                    "the stop signal gets to the code that takes it"))
      continue;
    std::string Call = nameOfCall(Life, F.Taker);
    if (F.Kind == MaskFault::Blocked)
      C.report(
           F.At, Signal,
           fmt::format("{} is blocked here for every thread, so its handler "
                       "never runs and the process is killed; unblock it "
                       "on one thread, or take it with sigwait",
                       Signal))
          .traceTask(F.At)
          .note(F.Taker, "the handler is installed here");
    else if (F.At == F.Taker)
      C.report(
           F.At, Signal,
           fmt::format("'{0}' takes {1}, which is not blocked, so the signal "
                       "can end the process with no shutdown; block {1} at "
                       "the start of 'main'",
                       Call, Signal))
          .traceTask(F.At);
    else
      C.report(F.At, Signal,
               fmt::format("a thread starts here with {0} unblocked, so the "
                           "signal can go to it and end the process with no "
                           "shutdown; block {0} before any thread starts",
                           Signal))
          .traceTask(F.At)
          .note(F.Taker, fmt::format("'{}' is meant to take it here", Call));
    // One missing mask is one finding, however many threads lack it.
    return;
  }
}

} // namespace shutdown_tidy::rules
