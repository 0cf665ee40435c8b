//===- ShutdownPath.cpp - What follows from the request to stop -----------===//

#include "lifecycle/tasks/ShutdownPath.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

namespace {

class Tracer {
public:
  Tracer(const TaskGraph &Life, ShutdownPath &Path)
      : Life(Life), G(Life.G), Path(Path), Inputs(G.all(Role::AwaitInput)) {}

  void trace();

private:
  bool isStep(EventId Id) const {
    return Path.Events[Id] && !G[Id].Uncertain && Path.Controllers[G[Id].Task];
  }
  void findFailures();
  void findStarts();
  void follow(llvm::ArrayRef<EventId> Seeds);
  void search(llvm::ArrayRef<EventId> Seeds);
  bool mayEnter(Edge E) const;
  bool isContradicted(EventId Id) const;
  bool leadsAnywhere() const;
  bool isPerInput(EventId Id) const;
  void findWithoutSignal();
  EventSet findDeliberate() const;
  void findControllers();

  const TaskGraph &Life;
  const Graph &G;
  ShutdownPath &Path;
  std::vector<EventId> Inputs;
  int Signal = 0;
  /// The starts of the servers, or of the threads if there is no server.
  EventList Starts;
  EventSet Running;
  llvm::DenseMap<PlaceId, EventList> FlagWrites;
  /// In this search: the events that no edge may enter, of those asked about.
  mutable EventSet Examined;
  mutable EventSet RuledOut;
};

} // namespace

ShutdownPath traceShutdown(const TaskGraph &Tasks, int StopSignal) {
  ShutdownPath Path;
  Path.Signal = StopSignal;
  Tracer(Tasks, Path).trace();
  return Path;
}

void Tracer::findFailures() {
  EventList Failures;
  EventList Others;
  for (EventId Id : G.all(Role::Exit, Role::ExitWithCleanup))
    (G[Id].Value.value_or(0) != 0 ? Failures : Others).push_back(Id);
  if (Others.empty())
    Failures.clear();
  // A loop that serves for good is no error path, whatever its exits return.
  llvm::append_range(Others,
                     G.all(Role::Start, Role::Accept, Role::AwaitSignal));
  Path.Failing = G.before(Failures, Edge::InTask);
  Path.Failing.reset(G.before(Others, Edge::InTask));
}

void Tracer::findStarts() {
  for (const Host &H : Life.Hosts)
    if (H.Serves)
      Starts.append(H.Starts);
  Starts = Life.withLaunches(Starts);
  if (Starts.empty())
    llvm::append_range(Starts, G.all(Role::Spawn, Role::Send, Role::Start));
  Running = G.after(Starts, Edge::InTask | Edge::Launch);
}

/// Whether the test goes against a flag that has been set.
bool Tracer::isContradicted(EventId Id) const {
  const Event &E = G[Id];
  if (!E.is(Act::Test) || E.Leaves || E.Otherwise == None)
    return false;
  return implies(*E.When, [&](const Test &T) {
    return T.Kind == Test::Cell && llvm::any_of(T.Places, [&](PlaceId Cell) {
             auto Writes = FlagWrites.find(Cell);
             return Writes != FlagWrites.end() &&
                    llvm::any_of(Writes->second, [&](EventId Write) {
                      // Other branches than a loop's may be taken before the
                      // write.
                      bool Settled = G[E.Otherwise].Leaves ||
                                     Life.taskKind(G[Write].Task) ==
                                         TaskKind::SignalHandler;
                      return G[Write].Task != E.Task && Settled &&
                             !T.admits(G[Write].Value.value_or(Signal));
                    });
           });
  });
}

bool Tracer::mayEnter(Edge E) const {
  const Event &To = G[E.To];
  if (!Examined[E.To]) {
    Examined.set(E.To);
    RuledOut[E.To] =
        To.Rank == None || To.Catches || awaitsAnother(Life, E.To) ||
        (Path.Traced
             ? rulesOutFirstSignal(Life, E.To, Signal) || isContradicted(E.To)
             : Path.Failing.test(E.To));
  }
  if (RuledOut[E.To])
    return false;
  if (!Path.Traced || (E.Kind != Edge::Wake && E.Kind != Edge::Finish))
    return true;
  // A handler gets to this signal's waits by itself, and runs no other's.
  if (Life.taskKind(To.Task) == TaskKind::SignalHandler)
    return false;
  // Start-up has waits too, and they are over by now.
  return !To.Uncertain && !Path.Failing[E.To] && !Path.Unarmed[E.To] &&
         To.Task != Execution::CleanupTask &&
         (Running[E.To] || To.Task != Execution::MainTask || Starts.empty());
}

void Tracer::search(llvm::ArrayRef<EventId> Seeds) {
  Path.Events = EventSet(G.Events.size());
  Path.Via.assign(G.Events.size(), {});
  Examined = RuledOut = Path.Events;
  Path.Origins.assign(Seeds.begin(), Seeds.end());
  // An event is rather put down to its own task than to another.
  struct Step {
    EventId From;
    Edge Out;
    /// How far the main thread has come on this way.
    EventId Main;
  };
  std::deque<Step> Work;
  std::deque<Step> Crossings;
  auto Enter = [&](EventId Id, EventId Main) {
    Path.Events.set(Id);
    if (G[Id].isOnMainThread())
      Main = Id;
    for (Edge Out : G.Next[Id])
      if (!Path.Events[Out.To] && !RuledOut[Out.To])
        (Out.Kind & Edge::InTask ? Work : Crossings).push_back({Id, Out, Main});
  };
  for (EventId Seed : Seeds)
    Enter(Seed, None);
  while (!Work.empty() || !Crossings.empty()) {
    std::deque<Step> &Steps = Work.empty() ? Crossings : Work;
    auto [From, Out, Main] = Steps.front();
    Steps.pop_front();
    if (Path.Events[Out.To] || !mayEnter(Out) ||
        (Path.Traced && (Out.Kind & (Edge::Wake | Edge::Finish)) &&
         G.isBehind(Out.To, Main)))
      continue;
    Path.Via[Out.To] = {From, Out.Kind};
    Enter(Out.To, Main);
  }
}

/// The second search knows the flags that the first found set.
void Tracer::follow(llvm::ArrayRef<EventId> Seeds) {
  FlagWrites.clear();
  search(Seeds);
  findControllers();
  if (!Path.Traced)
    return;
  for (EventId Id : G.all(Act::Write))
    if (isStep(Id) &&
        (G[Id].Value || Life.Run.operand(G[Id].At, 1).has(Atom::Signal)))
      for (PlaceId Cell : G[Id].Objects)
        FlagWrites[Cell].push_back(Id);
  // A flag that is set and cleared again is no last word.
  for (auto &Entry : FlagWrites)
    if (llvm::any_of(Entry.second, [&](EventId Id) {
          return G[Id].Value != G[Entry.second.front()].Value;
        }))
      Entry.second.clear();
  search(Seeds);
  findControllers();
}

bool Tracer::leadsAnywhere() const {
  return llvm::any_of(G.Order, [&](EventId Id) {
    return Path.Events[Id] && (G[Id].isStop() || G[Id].isExit());
  });
}

/// Whether it happens for each line of input, and so is work and no shutdown.
bool Tracer::isPerInput(EventId Id) const {
  return llvm::any_of(Inputs, [&](EventId Read) {
    return G[Read].Loop != None && G.isInLoop(Id, G[Read].Loop);
  });
}

void Tracer::findWithoutSignal() {
  Path.WithoutSignal = EventSet(G.Events.size());
  if (!Path.Traced)
    return;
  // Where the signal is first seen, outside its handler.
  EventList Sights;
  for (Trigger T : Path.Triggers)
    if (Life.taskKind(G[T.Begins].Task) != TaskKind::SignalHandler)
      Sights.push_back(T.Begins);
    else
      for (EventId Id : G.Spans[G[T.Begins].Task].Events)
        for (Edge Out : G.Next[Id])
          if (Out.Kind == Edge::Wake && Path.Events[Out.To])
            Sights.push_back(Out.To);
  llvm::erase_if(Sights, [&](EventId Id) { return G[Id].Loop == None; });
  if (Sights.empty())
    return;
  llvm::sort(Sights);
  EventSet Earlier = G.before(Sights, Edge::InTask);
  EventList Entries;
  for (EventId Id : Sights)
    Entries.push_back(G.Spans[G[Id].Task].Entry);
  // A descriptor that is ready for a signal is ready for a client too, and a
  // wait with a timeout ends anyway. Its result then tells.
  llvm::erase_if(Sights, [&](EventId Id) {
    return G[Id].isAny(Role::Poll, Role::Accept) ||
           (G[Id].is(Role::AwaitSignal) && !G[Id].isUntimed());
  });
  auto SeesSignal = [&](EventId Id) {
    return G[Id].is(Act::Test) && implies(*G[Id].When, [&](const Test &T) {
             return T.Kind == Test::Signal && T.admits(Signal) && !T.admits(-1);
           });
  };
  Path.WithoutSignal = G.after(Entries, Edge::InTask, [&](EventId Id) {
    return !Earlier[Id] || llvm::binary_search(Sights, Id) || SeesSignal(Id);
  });
}

/// The events that happen because of the signal. A task that finds a flag set
/// and goes on with its work, as in `if (Draining) Reply.close(); handle();`,
/// does so only on that branch.
EventSet Tracer::findDeliberate() const {
  EventSet Found(G.Events.size());
  // Each with the branch that it must stay in, if any. Those with none go
  // first.
  std::deque<std::pair<EventId, EventId>> Work;
  for (EventId Seed : Path.Origins)
    Work.emplace_back(Seed, None);
  while (!Work.empty()) {
    auto [From, Branch] = Work.front();
    Work.pop_front();
    if (Found[From])
      continue;
    Found.set(From);
    for (Edge Out : G.Next[From]) {
      EventId To = Out.To;
      bool Crosses = !(Out.Kind & Edge::InTask);
      if (!Path.Events[To] || Found[To] || (Crosses && !mayEnter(Out)))
        continue;
      if (Crosses && G[To].is(Act::Test) && !G[To].LeadsOut)
        Work.emplace_back(To, To);
      else if (Branch == None || Crosses)
        Work.emplace_front(To, None);
      else if (G.dominates(Branch, To))
        Work.emplace_back(To, Branch);
      else if (G[Branch].Loop != None && !G.isInLoop(To, G[Branch].Loop))
        Work.emplace_front(To, None);
    }
  }
  return Found;
}

void Tracer::findControllers() {
  findWithoutSignal();
  Path.Deliberate = Path.Traced ? findDeliberate() : Path.Events;
  Path.Controllers.resize(Life.Duties.size());
  for (TaskId Id : Life.Duties.ids()) {
    const Duty &D = Life.Duties[Id];
    const Span &S = G.Spans[Id];
    auto IsCause = [&](EventId Step) {
      return Path.Deliberate[Step] &&
             (G[Step].isStop() || (Path.Traced && !Path.hasCause(Step)));
    };
    auto IsOrdered = [&](EventId Launch) {
      return G[Launch].Task == Id ||
             (Path.Events[Launch] && Path.Controllers[G[Launch].Task] &&
              !isPerInput(Launch) && !Path.WithoutSignal[Launch]);
    };
    Path.Controllers[Id] =
        Id == Execution::MainTask || Life.taskKind(Id) == TaskKind::Cleanup ||
        (S.Entry != None && IsCause(S.Entry)) ||
        (!D.FromRequest && Life.anyEvent(Id, IsCause)) ||
        (Path.Traced && !S.Launches.empty() && !D.FromRequest &&
         Life.taskKind(Id) != TaskKind::Unknown &&
         llvm::all_of(S.Launches, IsOrdered));
  }
}

void Tracer::trace() {
  findFailures();
  findStarts();
  Doubt SigintInDoubt;
  Path.Triggers = findTriggers(Life, Signal = Path.Signal, Path.MayBeHandled);
  if (Path.Triggers.empty())
    Path.Triggers = findTriggers(Life, Signal = SigInt, SigintInDoubt);
  EventList Seeds;
  EventList Installs;
  for (Trigger T : Path.Triggers) {
    Seeds.push_back(T.Begins);
    Installs.push_back(T.Call);
  }
  Installs = Life.withLaunches(Installs);
  Path.Unarmed = G.before(Installs, Edge::InTask);
  Path.Unarmed.reset(G.after(Installs, Edge::InTask));
  if (Seeds.empty())
    Signal = 0;
  else
    Path.Cause =
        Signal == Path.Signal ? ShutdownPath::StopSignal : ShutdownPath::Sigint;
  Path.Traced = true;
  follow(Seeds);
  if (leadsAnywhere())
    return;

  size_t Signals = Seeds.size();
  for (EventId Id : G.all(Role::AwaitInput, Role::AwaitSignal))
    if (Running[Id] && !Life.Duties[G[Id].Task].FromRequest &&
        (G[Id].is(Role::AwaitInput) || Life.signalsOf(Id).has(Atom::Unknown)))
      Seeds.push_back(Id);
  if (Seeds.size() > Signals) {
    if (Signals == 0)
      Path.Cause = ShutdownPath::Input;
    follow(Seeds);
    if (leadsAnywhere())
      return;
  }
  // A handler that calls what we do not know may wake anyone: a pipe, say.
  if (Signals != 0 && Life.Run.Linked.HasMain &&
      llvm::none_of(G.Order, [&](EventId Id) {
        return G[Id].mayWakeUnseen() && isStep(Id);
      }))
    return;
  if (Signals == 0)
    Path.Cause =
        Path.MayBeHandled ? ShutdownPath::Input : ShutdownPath::Unasked;
  Path.Traced = false;
  Seeds.append(Starts);
  // It may also wake a callback that stops the loop.
  for (const Host &H : Life.Hosts)
    for (EventId Stop : Signals != 0 ? H.Stops : EventList())
      if (TaskId Id = G[Stop].Task;
          Life.taskKind(Id) == TaskKind::Callback &&
          !Life.Duties[Id].FromRequest && Life.Run.Tasks[Id].Model &&
          Life.Run.Tasks[Id].Model->Does != Role::HandleSignal)
        Seeds.push_back(G.Spans[Id].Entry);
  if (!Life.Run.Linked.HasMain)
    Seeds.push_back(G.Spans[Execution::MainTask].Entry);
  llvm::append_range(Seeds, G.all(Role::Spawn));
  follow(Seeds);
}

} // namespace shutdown_tidy::lifecycle
