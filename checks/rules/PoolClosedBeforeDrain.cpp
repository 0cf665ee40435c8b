//===- PoolClosedBeforeDrain.cpp - shutdown-pool-closed-before-drain ------===//

#include "lifecycle/idioms/Closings.h"
#include "lifecycle/idioms/Refusals.h"
#include "rules/Rule.h"

namespace shutdown_tidy::rules {

using lifecycle::Closing;

/// With no wait at all, the order of what `exit` destroys is beside the point.
static bool matters(const Context &C, TaskId User, const Closing &End) {
  const Lifecycle &Life = C.Life;
  return (Life.seesWholeShutdown() && Life.Duties[User].FromRequest &&
          (C.G[End.At].Task != lifecycle::Execution::CleanupTask ||
           Life.Run.kindOf(End.Objects) == models::TypeKind::Client)) ||
         C.Order.isWaitedForAfter(User, End.At);
}

/// Whether the task's use cannot come after the end, or is not this check's.
static Answer isSafe(const Context &C, EventId Use, const Closing &End) {
  const Lifecycle &Life = C.Life;
  TaskId User = C.G[Use].Task;
  Answer Over = C.Order.finishedBefore(User, End.At);
  if (Over.isHeld() || !matters(C, User, End) ||
      !Life.mayHaveBegun(User, End.At) || C.Order.isAbandoned(User, End.At) ||
      looksFirstOnLoop(Life, Use, End))
    return Answer::holds();
  // The user may look first, under the lock of the one who closes.
  if (Answer Locked = C.Order.shareLock(Use, End.At);
      !Locked.isBroken() &&
      (End.Kind == Closing::Destroyed
           ? mayNoticeRemoval(Life, Use, End)
           : End.Kind == Closing::Closed && refusalOf(Life, Use, End.At).Kind ==
                                                lifecycle::Refusal::Heeded))
    Over |= Locked;
  // The one that ends may not be the one that is used.
  for (PlaceId Object : End.Objects)
    if (Life.Run.Places.isSummary(Object))
      Over |= Answer::unknown(
          {DoubtKind::Limit,
           Life.Run.Places[Life.Run.Places.outermost(Object)].Made});
  if (!Life.Duties[User].FromRequest)
    Over |= Answer::brokenUnless(
        findUnorderedStatics(Life, End, C.Order.waitsFor(User)));
  return Over | Answer::brokenUnless(Life.brokenCodeAt(End.At));
}

static void report(Context &C, const Closing &End, EventId Use) {
  const Lifecycle &Life = C.Life;
  TaskId User = C.G[Use].Task;
  std::string Name = End.Kind == Closing::Flagged
                         ? nameOfPlace(Life.Run, End.Objects.front())
                         : nameOfObject(Life, End.At);
  EventSet Later = C.G.after(End.At, Edge::InTask | Edge::Launch);
  EventList Waits;
  for (EventId Id : C.G.all(Role::Join, Role::Serve, Role::Drain, Role::Wait))
    if (Later[Id] && !C.Order.finishedBefore(User, Id).isBroken())
      Waits.push_back(Id);
  bool ByOrder =
      Life.Run.isImplicitDestruction(C.G[End.At].At) && !Waits.empty();
  Report &R = C.report(
      End.At, Name,
      fmt::format("'{}' is {} while {} can still use it{}", Name,
                  End.Kind == Closing::Destroyed ? "destroyed" : "closed",
                  C.describeTask(User),
                  ByOrder
                      ? "; declare it earlier, so that it outlives the wait "
                        "for that work"
                      : adviceOf(C.G[End.At], "wait for that work first")));
  R.traceShutdown(End.At);
  if (facts::Location Scope = locate(Life.Run, C.G[End.At].At);
      R.Result.Where < Scope && Scope.File == R.Result.Where.File)
    R.note(Scope, "it is destroyed here");
  R.traceTask(Use).note(Use, "it is used here");
  if (!Waits.empty())
    R.note(Waits.front(), "the work is waited for only here");
  else
    R.because(Cause::UnwaitedTask, User);
  for (HostId Id : Life.Duties[User].Handles)
    R.because(Cause::UnwaitedHost, Id).mootIf(Cause::UnreachedStop, Id);
  for (EventId Other : End.Kind == Closing::Destroyed ? End.Uses : EventList())
    R.because(Cause::DestroyedUnder, C.G[Other].Task)
        .because(Cause::StuckTask, C.G[Other].Task);
  if (End.Kind == Closing::Flagged)
    R.because(Cause::EarlyClose, C.G[End.At].Objects.front());
}

/// A queue that the server itself needs, closed ahead of the server.
static void checkNeededByServer(Context &C, EventId Close) {
  for (const auto &[Id, Server] : C.Life.Hosts.entries()) {
    if (!Server.Serves ||
        !overlap(C.Life.Run.Places.ancestry(C.G[Close].Objects),
                 Server.Ancestry))
      continue;
    EventSet Later = C.G.after(Close);
    const auto *Stop =
        llvm::find_if(Server.Stops, [&](EventId S) { return Later[S]; });
    if (Stop == Server.Stops.end() ||
        llvm::any_of(Server.Stops, [&](EventId S) {
          return !Later[S] && C.Life.isShutdownStep(S);
        }))
      continue;
    if (!C.isBroken(C.Order.drainedBefore(Id, Close, Need::Close), Close,
                    "the server has stopped before its queue is closed"))
      continue;
    std::string Name = nameOfObject(C.Life, Close);
    C.report(Close, Name,
             fmt::format("'{}' is closed while the server still needs it for "
                         "its requests{}",
                         Name, adviceOf(C.G[Close], "stop the server first")))
        .traceShutdown(Close)
        .note(*Stop, "the server is stopped only here")
        .because(Cause::NeededQueue, C.G[Close].Objects.front());
  }
}

void checkPoolClosedBeforeDrain(Context &C) {
  const Lifecycle &Life = C.Life;
  for (EventId Close : C.G.all(Role::Close))
    if (C.G[Close].Model->NeededByServer && Life.isShutdownStep(Close))
      checkNeededByServer(C, Close);

  llvm::SmallVector<std::pair<Closing, EventId>> Faults;
  for (Closing &End : findClosings(Life, C.Uses)) {
    Answer Worst = Answer::holds();
    const auto *Use = llvm::find_if(End.Uses, [&](EventId Id) {
      return (Worst &= isSafe(C, Id, End)).isBroken();
    });
    if (C.isBroken(Worst, End.At,
                   "the users of an object are done before its end"))
      Faults.emplace_back(End, *Use);
  }

  // What a scope's end destroys too early has one cause for each user.
  std::set<std::pair<lifecycle::HostList, TaskId>> Told;
  for (bool Implicit : {false, true})
    for (const auto &[End, Use] : Faults) {
      EventId At = End.At;
      if (Implicit != Life.Run.isImplicitDestruction(C.G[At].At) ||
          llvm::any_of(Faults, [&](const auto &Outer) {
            return isPartOf(Life, At, Outer.first.At);
          }))
        continue;
      const lifecycle::HostList &Servers = Life.Duties[C.G[Use].Task].Handles;
      if (Told.insert({Servers, Servers.empty() ? C.G[Use].Task : None})
              .second ||
          !Implicit)
        report(C, End, Use);
    }
}

} // namespace shutdown_tidy::rules
