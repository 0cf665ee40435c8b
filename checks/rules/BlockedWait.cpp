//===- BlockedWait.cpp - shutdown-blocked-wait ----------------------------===//

#include "rules/Fixes.h"
#include "rules/Rule.h"

namespace shutdown_tidy::rules {

using lifecycle::Stall;

namespace {

struct StallText {
  /// What the task is doing, as it completes "a thread that".
  std::string Stuck;
  /// What would wake it.
  std::string Advice;
  /// The note at `Stall::At`, and that at `Stall::Attempt`.
  const char *Here;
  const char *Attempt;
};

} // namespace

static StallText textOf(const Context &C, const Stall &S) {
  const Event &E = C.G[S.At];
  const char *Late = "this would end it, but comes only after the wait";
  auto Call = [&] { return nameOfCall(C.Life, S.At); };
  switch (S.Kind) {
  case Stall::EndlessLoop:
    return {"never leaves its loop", "tell it to stop before waiting for it",
            "nothing ends this loop", Late};
  case Stall::IgnoresStop:
    return {"waits on a condition which the stop does not make true",
            "set a stop flag first, and test it in the condition",
            "it waits here", "this does not end that wait in time"};
  case Stall::NotNotified:
    return {"waits on a condition which is never notified of the stop",
            "notify all waiters once the flag is set", "it waits here",
            "this makes the condition true, but wakes nobody"};
  case Stall::EndNotNotified:
    return {"finishes its work without notifying this condition",
            "notify it when the work is done", "it waits here",
            "this makes the condition true, but wakes nobody"};
  case Stall::OneNotified:
    return {"is one of several on a condition, of which only one is woken",
            "notify all waiters", "they wait here", "this wakes only one"};
  case Stall::EmptyChannel:
    return {fmt::format("is blocked in '{}'", Call()),
            "close what it waits on, or send it a last item, before the wait",
            "it is blocked here", Late};
  case Stall::Descriptor:
    return {
        fmt::format("is blocked in '{}' with no timeout", Call()),
        E.is(Role::Poll)
            ? "give it a timeout, or poll an eventfd that the stop writes to"
            : "call shutdown() on the socket first, or poll it with a timeout",
        "it is blocked here", "this does not wake it"};
  case Stall::Restarted:
    return {fmt::format("is blocked in '{}', which goes on after the signal's "
                        "handler has run",
                        Call()),
            "install the handler with sigaction() and without SA_RESTART, or "
            "poll with a timeout",
            "it is blocked here", "this handler restarts what it interrupts"};
  case Stall::ServerNotStopped:
    return {fmt::format("stays in '{}', because nothing has stopped the server",
                        Call()),
            adviceOf(E, "stop the server first").substr(2), "it serves here",
            Late};
  case Stall::WorkGuard:
    return {"runs an event loop which a work guard keeps alive",
            "reset the guard before the wait", "the guard is made here", Late};
  case Stall::OpenAcceptor:
    return {"runs an event loop which still accepts connections",
            "close the acceptor before the wait", "it accepts here", Late};
  case Stall::RepeatingTimer:
    return {"runs an event loop which a repeating timer keeps alive",
            "cancel the timer before the wait", "the timer is set again here",
            Late};
  case Stall::IdleConnection:
    return {"runs an event loop which one idle connection keeps alive",
            "close the idle connections too, and stop the loop at a deadline",
            "the connection waits here for its next request", Late};
  default:
    llvm_unreachable("a lost wake-up has a check of its own");
  }
}

void checkBlockedWait(Context &C) {
  const Lifecycle &Life = C.Life;
  std::set<TaskId> Told;
  for (const Stall &S : C.Stalls) {
    TaskId Stuck = S.Task;
    if (S.isLostWakeup() ||
        !C.isBroken(S.Ends, S.Join, "each wait of the shutdown ends") ||
        !Told.insert(Stuck).second)
      continue;
    StallText Text = textOf(C, S);
    // Where a task holds up itself, the place to change is where it is stuck.
    bool IsOwn = Stuck == C.G[S.Join].Task && !C.G[S.Join].is(Role::Serve);
    EventId At = IsOwn ? S.At : S.Join;
    Report &R = C.report(
        At, nameOfCall(Life, At),
        fmt::format("the shutdown waits for {} that {}, so the process hangs "
                    "until it is killed; {}",
                    C.G[S.Join].is(Role::Wait) ? "a job" : "a thread",
                    Text.Stuck, Text.Advice));
    R.traceShutdown(S.Join).traceTask(S.At);
    R.note(IsOwn ? S.Join : S.At,
           IsOwn ? "it would notice the stop only here" : Text.Here);
    if (S.Attempt != None)
      R.note(S.Attempt, Text.Attempt)
          .mootIf(Cause::UnsafeHandler, C.G[S.Attempt].Task);
    R.because(Cause::StuckTask, Stuck).mootIf(Cause::NoShutdown, 0);
    for (HostId Id : Life.hostsAt(C.G[S.At].Objects))
      R.mootIf(Cause::UnreachedStop, Id).mootIf(Cause::HeldDrain, Id);

    if (S.Kind == Stall::OneNotified)
      R.Result.Fix = editsToNotifyAll(Life, S.Attempt);
    C.Endless.push_back(S.Join);
  }
}

} // namespace shutdown_tidy::rules
