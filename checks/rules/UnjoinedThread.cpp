//===- UnjoinedThread.cpp - shutdown-unjoined-thread ----------------------===//

#include "lifecycle/idioms/Handles.h"
#include "rules/Rule.h"

namespace shutdown_tidy::rules {

void checkUnjoinedThread(Context &C) {
  const Lifecycle &Life = C.Life;
  std::set<TaskId> Told;
  for (const lifecycle::HandleEnd &End : findHandleEnds(Life, C.Order)) {
    if (!C.isBroken(End.Released, End.At,
                    "a thread is joined before its object is destroyed") ||
        !Told.insert(End.Thread).second)
      continue;
    std::string Name = nameOfObject(Life, End.At);
    Report &R = C.report(
        End.At, Name,
        fmt::format("'{}' is destroyed while its thread is still joinable, "
                    "which aborts the process in the middle of its shutdown; "
                    "stop the thread and join it first",
                    Name));
    R.traceShutdown(End.At)
        .note(locate(Life.Run, C.G[End.At].At), "it is destroyed here")
        .note(locateTask(Life, End.Thread), "the thread starts here")
        .because(Cause::StuckTask, End.Thread);
  }
}

} // namespace shutdown_tidy::rules
