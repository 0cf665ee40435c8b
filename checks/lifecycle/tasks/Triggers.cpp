//===- Triggers.cpp - Where the first termination signal enters -----------===//

#include "lifecycle/tasks/Triggers.h"
#include "llvm/ADT/Sequence.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;
using models::Role;

bool awaitsAnother(const TaskGraph &Life, EventId Id) {
  const Event &E = Life[Id];
  const models::CallModel *Model = Life.Run.Tasks[E.Task].Model;
  if (Life.G.Spans[E.Task].Entry == Id)
    return Model && Model->Does == Role::HandleSignal;
  // A loop that runs again to finish its work is no restart.
  return (E.is(Role::AwaitSignal) && E.Time.Kind == Bound::None) ||
         (E.is(Role::Start) &&
          Life.Run.kindOf(E.Objects) != models::TypeKind::EventLoop);
}

/// Whether the model's own signals were turned off for this serve call.
static bool isCleared(const TaskGraph &Life, EventId Serve, int Signal) {
  bool Cleared = false;
  for (EventId Id : Life.G.all(Role::ClearSignals, Role::AddSignal))
    if (Life.concerns(Life[Serve].Objects, Life[Id].Objects))
      Cleared = Life[Id].is(Role::ClearSignals) ||
                (Cleared && !Life.signalsOf(Id).hasNumber(Signal));
  return Cleared;
}

/// Where the signal goes and we cannot follow: to a server that runs by itself,
/// or with a handler to an unknown library.
static Doubt findHandover(const TaskGraph &Life, int Signal) {
  for (EventId Id : Life.G.all(Role::AddSignal))
    if (const Event &E = Life[Id];
        Life.signalsOf(Id).hasNumber(Signal) && !E.Model->SignalsFrom &&
        (E.Model->Object || !Life.hostsAt(E.Objects).empty()))
      return {DoubtKind::UntracedSignal, E.At};
  for (EventId Id : Life.G.all(Act::Opaque)) {
    if (Life.launchedAt(Id).empty())
      continue;
    LibraryCall Call(Life.Run, Life[Id].At);
    for (size_t Index = 0; Index < Call.size(); ++Index)
      if (Call[Index].hasNumber(Signal))
        return {DoubtKind::UnmodelledCall, Life[Id].At};
  }
  return {};
}

/// Adds the polls of a signal descriptor that nobody reads. One that is neither
/// read nor polled in view is a doubt.
static void addPolls(const TaskGraph &Life, int Signal,
                     llvm::SmallVectorImpl<Trigger> &Found, Doubt &InDoubt) {
  for (EventId Open : Life.G.all(Role::Open)) {
    const PlaceList &Opened = Life[Open].Objects;
    auto Takes = [&](EventId Id) { return overlap(Life[Id].Objects, Opened); };
    if (Life[Open].Model->Opens != models::Descriptor::Signals ||
        llvm::any_of(Life.G.all(Role::AwaitSignal), Takes))
      continue;
    std::vector<EventId> Polls = Life.G.all(Role::Poll);
    if (llvm::none_of(Polls, Takes))
      InDoubt = {DoubtKind::UntracedSignal, Life[Open].At};
    for (EventId Poll : Polls)
      if (Takes(Poll) && Life.signalsOf(Poll).hasNumber(Signal))
        Found.push_back({Poll, Poll});
  }
}

/// Whether a handler is installed between code out of view and a stop that
/// nothing else holds up. That code was then the wait for the first signal.
static bool followsUnseenWait(const TaskGraph &Life, EventId Install) {
  const Graph &G = Life.G;
  if (llvm::none_of(G.all(Act::Unseen, Act::Opaque), [&](EventId Id) {
        return G.dominates(Id, Install) && Life.Run.targets(G[Id].At);
      }))
    return false;
  EventSet AtOnce = G.after(Install, Edge::Flow, [&](EventId Id) {
    return G[Id].Loop != G[Install].Loop || G[Id].mayIdle() ||
           G[Id].isAny(Act::Opaque, Role::Start, Role::Serve, Role::Join,
                       Role::AwaitSignal, Role::Receive);
  });
  return llvm::any_of(Life.Hosts, [&](const Host &H) {
    return G.reaches(H.Starts, Install, Edge::InTask) &&
           llvm::any_of(H.Stops, [&](EventId Stop) {
             return AtOnce[Stop] && G[Stop].Guard == G[Install].Guard;
           });
  });
}

static llvm::SmallVector<Trigger, 1> candidates(const TaskGraph &Life,
                                                int Signal, Doubt &InDoubt) {
  llvm::SmallVector<Trigger, 1> Found;
  addPolls(Life, Signal, Found, InDoubt);
  for (EventId Id : Life.G.all(Role::HandleSignal, Role::AwaitSignal,
                               Role::SignalSeen, Role::Serve)) {
    const Event &E = Life[Id];
    ValueSet Signals = Life.signalsOf(Id);
    if (Signals.has(Atom::Unknown) || (Signals.empty() && !E.is(Role::Serve)))
      InDoubt = {DoubtKind::UnknownArgument, E.At};
    if (!Signals.hasNumber(Signal) ||
        (E.is(Role::Serve) && isCleared(Life, Id, Signal)))
      continue;
    if (!E.is(Role::HandleSignal))
      Found.push_back({Id, Id});
    else if (followsUnseenWait(Life, Id))
      InDoubt = {DoubtKind::UntracedSignal, E.At};
    else if (const Targets *Handlers = Life.Run.targets(E.At))
      for (TaskId Handler : Handlers->Launched)
        Found.push_back({Life.G.Spans[Handler].Entry, Id});
  }
  return Found;
}

llvm::SmallVector<Trigger, 1> findTriggers(const TaskGraph &Life, int Signal,
                                           Doubt &InDoubt) {
  InDoubt = findHandover(Life, Signal);
  llvm::SmallVector<Trigger, 1> All = candidates(Life, Signal, InDoubt);
  if (All.size() < 2)
    return All;
  std::vector<EventSet> Follows;
  for (Trigger T : All)
    Follows.push_back(Life.G.after(T.Begins));
  auto IsHandler = [&](size_t I) {
    return Life.taskKind(Life[All[I].Begins].Task) == TaskKind::SignalHandler;
  };
  auto Supersedes = [&](size_t A, size_t B) {
    if (All[A].Call == All[B].Call || Follows[B][All[A].Call])
      return false;
    if (Follows[A][All[B].Call])
      return true;
    // A handler that start-up replaces is gone by the time that it matters.
    return Life.G.dominates(All[B].Call, All[A].Call) && IsHandler(B) &&
           (IsHandler(A) || Life[All[B].Call].Model->SignalsFrom);
  };
  llvm::SmallVector<Trigger, 1> First;
  for (size_t B = 0; B < All.size(); ++B)
    if (llvm::none_of(llvm::seq(All.size()),
                      [&](size_t A) { return Supersedes(A, B); }))
      First.push_back(All[B]);
  return First.empty() ? All : First;
}

/// The value that a cell has when a task first reads it, if that task alone
/// changes it, or a handler does for another signal.
static std::optional<double> firstValue(const TaskGraph &Life, const Test &T) {
  const Execution &Run = Life.Run;
  TaskId Reader = Run.Frames[T.At.Frame].Task;
  PlaceId Cell = T.Places.front();
  std::optional<double> Value = Life.Touched.initialValue(Cell);
  // What a signal handler both sets and tests is its own, whoever can name it.
  bool IsOwn = Life.taskKind(Reader) == TaskKind::SignalHandler &&
               Life.Touched.writers(Cell).size() > 1;
  if (!Value || T.Places.size() != 1 || (Run.Places[Cell].Escaped && !IsOwn))
    return std::nullopt;
  for (Site Write : Life.Touched.writers(Cell)) {
    const facts::Instruction &I = Run.instruction(Write);
    TaskId Writer = Run.Frames[Write.Frame].Task;
    if (I.Kind == Op::Store && I.is(facts::Initializes))
      continue;
    bool AreHandlers =
        IsOwn && Life.taskKind(Writer) == TaskKind::SignalHandler;
    if ((Run.codeOf(Writer) != Run.codeOf(Reader) && !AreHandlers) ||
        (I.Kind != Op::Store && (I.Kind != Op::Adjust || I.Number == 0)))
      return std::nullopt;
    if (Writer != Reader || !Run.isWrittenBefore(Write, T.At))
      continue;
    if (I.Kind == Op::Store)
      return std::nullopt;
    *Value += I.Number;
  }
  return Value;
}

/// Whether the test finds a listener closed that its other side closes.
static bool seesOwnStop(const TaskGraph &Life, const Event &Branch,
                        const Test &T) {
  return T.Kind == Test::Result && Branch.Otherwise != None &&
         !Life.Run.instruction(T.At).Operands.empty() &&
         Life.Run.Tasks[Branch.Task].Model &&
         Life.Run.Tasks[Branch.Task].Model->Does == Role::HandleSignal &&
         llvm::any_of(Life.G.all(Role::StopAccepting),
                      [&](EventId Id) {
                        return Life[Id].Guard == Branch.Otherwise &&
                               overlap(Life[Id].Objects,
                                       Life.Run.operand(T.At, 0).places());
                      }) &&
         Life.anyEvent(Branch.Task, [&](EventId Id) {
           return Life[Id].is(Role::HandleSignal);
         });
}

bool rulesOutFirstSignal(const TaskGraph &Life, EventId Id, int Signal) {
  const Event &E = Life[Id];
  // A test that does not follow the wait for the signal is reached by going
  // round.
  auto Repeats = [&] {
    return E.Loop != None &&
           llvm::none_of(Life.G.all(Role::AwaitSignal), [&](EventId Other) {
             return Life[Other].Loop == E.Loop && Life.G.dominates(Other, Id);
           });
  };
  return E.is(Act::Test) && implies(*E.When, [&](const Test &T) {
           if (T.Kind == Test::Signal)
             return Signal != 0 && !T.admits(Signal);
           if (T.Kind != Test::Cell)
             return (T.meansZero() && Life.isResultOf(T, {Role::SignalSeen})) ||
                    seesOwnStop(Life, E, T);
           if (Signal != 0 && !T.admits(Signal) && !T.admits(0) &&
               Life.Run.Places[T.Places.front()].Contents.has(Atom::Signal))
             return true;
           // Only the code that the signal runs each time can tell a repeat.
           std::optional<double> Value = firstValue(Life, T);
           const Task &Reader = Life.Run.Tasks[E.Task];
           bool PerSignal =
               (Reader.Model && Reader.Model->Does == Role::HandleSignal) ||
               E.Loop != None;
           return Value && !T.admits(*Value) &&
                  (Life.Touched.writers(T.Places.front()).size() == 1 ||
                   (PerSignal && !Repeats()));
         });
}

} // namespace shutdown_tidy::lifecycle
