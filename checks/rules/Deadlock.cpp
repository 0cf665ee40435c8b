//===- Deadlock.cpp - shutdown-deadlock -----------------------------------===//

#include "lifecycle/idioms/Deadlocks.h"
#include "rules/Rule.h"

namespace shutdown_tidy::rules {

void checkDeadlock(Context &C) {
  const Lifecycle &Life = C.Life;
  for (const lifecycle::Deadlock &D : findDeadlocks(Life, C.Order)) {
    if (!C.isBroken(D.Ends, D.Wait, "a wait does not stand in its own way"))
      continue;
    std::string Call = nameOfCall(Life, D.Wait);
    Report &R = C.report(
        D.Wait, Call,
        D.Held == None
            ? fmt::format("'{}' waits for the very {} that calls it, so the "
                          "shutdown hangs or aborts; only ask for the stop "
                          "here, and let 'main' do the waiting",
                          Call,
                          C.G[D.Wait].is(Role::Join) ? "thread" : "handler")
            : fmt::format(
                  "'{}' waits while '{}' is locked, and the work that "
                  "it waits for needs that lock, so the shutdown hangs; "
                  "release the lock first",
                  Call,
                  nameOfPlace(
                      Life.Run,
                      Life.Run.Places.identity(C.G[D.Held].Objects).back())));
    R.traceShutdown(D.Wait).mootIf(Cause::UnsafeHandler, C.G[D.Wait].Task);
    if (D.Held == None)
      R.traceTask(D.Wait);
    else
      R.note(D.Held, "the lock is taken here")
          .traceTask(D.Needed)
          .note(D.Needed, "it is needed here")
          .because(Cause::StuckTask, C.G[D.Needed].Task);
    C.Endless.push_back(D.Wait);
  }
}

} // namespace shutdown_tidy::rules
