//===- Waits.cpp - The events that wait for a task or a server ------------===//

#include "lifecycle/order/Waits.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;
using models::Role;

Waits::Waits(const Lifecycle &Life) : Life(Life) {
  const Graph &G = Life.G;
  for (EventId Id : G.all(Role::Join))
    if (!G.Previous.has(Id, Edge::Finish))
      BlindJoins.push_back(Id);

  Taking = G.loopsAround(G.all(Act::Pop, Act::TakeAll, Role::Receive));
  Emptying = G.loopsAround(G.all(Act::Pop));
  Emptying.reset(G.loopsAround(
      G.all(Role::Sleep, Role::Await, Role::Join, Role::Wait, Act::Unseen)));
  for (EventId Id : G.all(Act::Test, Act::Unseen, Role::Await, Role::Poll,
                          Role::Sleep, Role::Receive, Role::Read))
    // A wait in a handler orders nothing else.
    if ((Life.controls(G[Id].Task) ||
         Life.taskKind(G[Id].Task) == TaskKind::Thread || !Life.serves()) &&
        (!G[Id].is(Act::Test) || G[Id].Leaves) && !servesQueue(Id) &&
        (!G[Id].is(Act::Unseen) || Life.mayWaitUnseen(Id)) && !isDismissed(Id))
      Candidates.push_back(Id);
  // All that follows unseen code also follows the unseen code ahead of that.
  std::vector<EventId> Outermost(Life.Duties.size(), None);
  llvm::erase_if(Candidates, [&](EventId Id) {
    if (!G[Id].is(Act::Unseen) || !Life.isOnShutdown(Id))
      return G[Id].is(Act::Unseen);
    EventId &Earlier = Outermost[G[Id].Task];
    if (Earlier == None || !G.dominates(Earlier, Id))
      Earlier = Id;
    return Earlier != Id;
  });

  EventList Stops;
  for (const Host &H : Life.Hosts)
    for (EventId Stop : H.Stops)
      if (H.Serves && Life.isShutdownStep(Stop) && !G[Stop].is(Role::Cut))
        Stops.push_back(Stop);
  AfterStop = G.after(Stops);
  BeforeStop = G.before(Stops);
  BeforeStop.reset(AfterStop);
}

/// `while (!Idle.empty()) Idle.pop();` never pauses, and so does not wait for
/// the requests that put items in. Outside a destructor it may be doing a
/// worker's jobs in its place. Errs towards no wait.
bool Waits::onlyEmpties(const Event &E, const WaitSet &Whom) const {
  return E.is(Act::Test) && E.Loop != None && Emptying[E.Loop] &&
         (Whom.IsServer || Life.Run.Frames[E.At.Frame].Destroys != None);
}

/// A worker's wait for its next item is no wait for whoever sends it: a
/// logger's thread is woken by everyone. Only its loop's end may be.
bool Waits::servesQueue(EventId Id) const {
  const Event &E = Life[Id];
  LoopId Around = Life.G.outermostLoop(Id);
  return !Life.controls(E.Task) && Around != None && Taking[Around] &&
         !(E.Leaves && E.Otherwise != None && E.Loop == Around);
}

bool Waits::isDismissed(EventId Id) const {
  return Life[Id].Uncertain && Life.Shutdown.Traced && !Life.isOnShutdown(Id);
}

llvm::ArrayRef<Waits::Changer> Waits::changersOf(PlaceId Cell) const {
  auto [Known, IsNew] = Changers.try_emplace(Cell);
  if (!IsNew)
    return Known->second;
  std::map<TaskId, Changer> ByTask;
  for (Site Write : Life.Touched.writers(Cell)) {
    const facts::Instruction &I = Life.Run.instruction(Write);
    TaskId Task = Life.Run.taskAt(Write);
    Changer &Found = ByTask.try_emplace(Task, Changer{Task}).first->second;
    Found.Adjusts |= I.Kind == Op::Adjust;
    Found.Pushes |= I.Kind == Op::Push;
    Found.Removes |=
        I.Kind != Op::Push && I.Kind != Op::Store && I.Kind != Op::Copy;
    Found.Stores += !I.is(facts::Initializes);
  }
  llvm::append_range(Known->second, llvm::make_second_range(ByTask));
  return Known->second;
}

bool Waits::watches(EventId Id, const WaitSet &Whom, bool ForZero) const {
  auto Changes = [&](PlaceId Cell, const Test &T) {
    bool IsCount = T.Kind == Test::Size;
    unsigned Stores = 0;
    for (const Changer &By : changersOf(Cell)) {
      // That a queue is empty says nothing of a thread that only fills it.
      if (!Whom.Tasks[By.Task] || (IsCount && T.meansZero() && !Whom.IsServer &&
                                   By.Pushes && !By.Removes))
        continue;
      if (By.Adjusts || IsCount)
        return true;
      Stores += By.Stores;
    }
    // `Busy = true; ...; Busy = false;` is a count of one. A handler's single
    // `Quit = true;` is the request to stop.
    return Stores > (Whom.IsServer ? 1 : 0);
  };
  return anyTest(*Life[Id].When, [&](const Test &T) {
    if (ForZero && Whom.IsServer && !T.admits(0) && T.Value == 0)
      return false;
    if (T.Kind == Test::Result)
      return Life.isResultOf(T, {Role::InFlight});
    // `Jobs.size() < Capacity` is a wait for room, and not for the end.
    if (T.Is == Anything ? T.Differs
                         : T.admits(0) && T.admits(2) && T.Is != Unequal)
      return false;
    return llvm::any_of(T.Places,
                        [&](PlaceId Cell) { return Changes(Cell, T); });
  });
}

bool Waits::isNotifiedBy(EventId Id, const WaitSet &Whom) const {
  bool IsCause = Life.Shutdown.Via[Id].Kind == Edge::Wake;
  return llvm::any_of(Life.G.Previous[Id], [&](Edge In) {
    const Event &Notice = Life[In.To];
    if (In.Kind != Edge::Wake || !Whom.Tasks[Notice.Task])
      return false;
    if (Life.isOnShutdown(Id) && Life.Shutdown.Traced)
      return !(Whom.IsServer && IsCause);
    // `Started.set_value(); while (...) work();` tells that the thread has
    // begun.
    EventSet Rest = Life.G.after(In.To, Edge::InTask);
    return !Life.anyEvent(Notice.Task, [&](EventId Later) {
      return Rest[Later] && (Life[Later].is(Role::Start) ||
                             (Life[Later].Loop != None && Notice.Loop == None));
    });
  });
}

/// `Acceptor.close(); Timer.async_wait([&] { Loop.stop(); });` The loop serves
/// on until the timer fires, so the timer is the deadline of a drain.
bool Waits::isDeadline(EventId Sleep) const {
  const Event &E = Life[Sleep];
  return E.is(Role::Sleep) && AfterStop[Sleep] &&
         Life.taskKind(E.Task) == TaskKind::Callback &&
         !Life.hostsAt(E.Objects).empty();
}

EventList Waits::naming(TaskId Id) const {
  const Duty &D = Life.Duties[Id];
  EventList Found;
  for (HostId H : D.Hosts.empty() ? D.Handles : D.Hosts)
    Found.append(Life.Hosts[H].Ends);
  if (!Life.isSpawned(Id))
    return Found;
  size_t Ends = Found.size();
  Found.append(Life.joinsOf(Id));
  llvm::copy_if(BlindJoins, std::back_inserter(Found),
                [&](EventId Join) { return mayJoin(Join, Id); });
  llvm::sort(llvm::drop_begin(Found, Ends),
             [&](EventId A, EventId B) { return Life[A].Rank < Life[B].Rank; });
  return Found;
}

void Waits::addNamed(WaitSet &Found, llvm::ArrayRef<EventId> Ends) const {
  for (EventId Id : Ends) {
    const Event &E = Life[Id];
    if (isDismissed(Id) || E.Model->LeavesRequests)
      continue;
    bool IsBlind = E.is(Role::Join) && !Found.IsServer &&
                   llvm::is_contained(BlindJoins, Id);
    Found.Waits.push_back(
        {Id, IsBlind ? Doubt{DoubtKind::UnknownObject, E.At} : E.Why});
  }
}

/// Adds the waits that name nobody: on a count, for a notice, or for a time.
void Waits::addImplied(WaitSet &Found, double EnoughSleep,
                       llvm::function_ref<bool(EventId)> Counts) const {
  // A loop that sleeps while it watches a count is a wait for that count.
  llvm::SmallDenseSet<LoopId> Watching;
  std::vector<EventId> Others;
  for (EventId Id : Candidates) {
    const Event &E = Life[Id];
    // What a serving loop waits for on each trip is that trip's work alone.
    if (Found.Tasks[E.Task] || onlyEmpties(E, Found) ||
        (Life.Shutdown.WithoutSignal[Id] && E.is(Act::Test) &&
         E.Loop != Life.G.outermostLoop(Id)) ||
        (Found.IsServer && !Life.controls(E.Task)))
      continue;
    if (E.is(Act::Test)
            ? (Life.isOnShutdown(Id) || !Life.serves()) && watches(Id, Found)
            : isNotifiedBy(Id, Found)) {
      if (E.Loop != None && E.Otherwise != None)
        Watching.insert(E.Loop);
      if (Counts(Id))
        Found.Waits.push_back({Id, E.Why});
    } else if (Life.isOnShutdown(Id) && Life.controls(E.Task)) {
      Others.push_back(Id);
    }
  }
  for (EventId Id : Others) {
    const Event &E = Life[Id];
    if (E.Loop != None && !E.is(Act::Unseen) && Watching.contains(E.Loop)) {
      // Its other exits, and its count of pauses, are the deadline of that
      // wait.
      if ((E.is(Act::Test) || asBlindWait(Id, EnoughSleep)) && Counts(Id))
        Found.Waits.push_back({Id, E.Why});
    } else if (Doubt Why = asBlindWait(Id, EnoughSleep)) {
      if (!isDeadline(Id) || Found.IsServer)
        Found.Waits.push_back({Id, isDeadline(Id) ? Doubt() : Why});
    }
  }
}

/// Where `main` sees what the signal handler has done.
llvm::ArrayRef<EventId> Waits::sightsOf(TaskId Handler) const {
  auto [Known, IsNew] = Sights.try_emplace(Handler);
  if (IsNew)
    for (EventId Id : Life.G.Spans[Handler].Events)
      for (Edge Out : Life.G.Next[Id])
        if (Out.Kind == Edge::Wake && Life[Out.To].Task == Execution::MainTask)
          Known->second.insert(Out.To);
  return Known->second.getArrayRef();
}

void Waits::finish(WaitSet &Found) const {
  // A signal handler mostly interrupts `main`, which sees what the handler has
  // done only once that has returned from its join.
  llvm::SmallDenseSet<std::pair<TaskId, unsigned>> Handlers;
  for (Wait Join : std::vector<Wait>(Found.Waits)) {
    const Event &E = Life[Join.At];
    if (Life.taskKind(E.Task) == TaskKind::Unknown && !E.is(Role::Serve))
      Found.Anytime = {DoubtKind::UnmodelledCall,
                       Life.Run.Tasks[E.Task].Launches.front()};
    if (Life.taskKind(E.Task) == TaskKind::SignalHandler && E.is(Role::Join) &&
        Handlers.insert({E.Task, !Join.Why}).second)
      for (EventId Sight : sightsOf(E.Task))
        Found.Waits.push_back({Sight, Join.Why});
  }
  llvm::stable_sort(Found.Waits, [&](const Wait &A, const Wait &B) {
    return Life.G.rankOf(A.At) < Life.G.rankOf(B.At);
  });
}

WaitSet Waits::forTask(TaskId Id) const {
  WaitSet Found;
  Found.Tasks.resize(Life.Duties.size());
  Found.Tasks.set(Id);
  // `if (T.joinable()) T.join(); T = std::thread(...);` waits for an earlier
  // run.
  llvm::copy_if(Life.G.Spans[Id].Launches, std::back_inserter(Found.Restarts),
                [&](EventId Launch) {
                  return Life.isSpawned(Id) && Life.Shutdown.Traced &&
                         !Life.isOnShutdown(Launch);
                });
  addNamed(Found, naming(Id));
  addImplied(Found, LongSleep, [](EventId) { return true; });
  addHandovers(Found, Life.Run.Tasks[Id].Owners);
  finish(Found);
  return Found;
}

WaitSet Waits::forHost(HostId Id, Need For) const {
  const Graph &G = Life.G;
  const Host &H = Life.Hosts[Id];
  WaitSet Found;
  Found.IsServer = H.Serves;
  Found.Tasks.resize(Life.Duties.size());
  for (const auto &[Task, D] : Life.Duties.entries())
    Found.Tasks[Task] =
        H.Serves ? D.FromRequest &&
                       (D.Handles.empty() || llvm::is_contained(D.Handles, Id))
                 : !Life.controls(Task) && llvm::is_contained(D.Hosts, Id);
  llvm::copy_if(H.Starts, std::back_inserter(Found.Restarts),
                [&](EventId Start) {
                  return !Life.isOnShutdown(Start) || !Life.Shutdown.Traced;
                });
  addNamed(Found, H.Ends);
  // A thread that accepts and hands nothing on does the requests itself.
  if (H.AcceptsOnly && Found.Tasks.none())
    for (EventId Start : H.Starts)
      addNamed(Found, naming(G[Start].Task));

  // A count of zero means little while requests still come in: after a stop, or
  // after a flag that turns them away, they do not.
  EventList Barriers = H.Stops;
  Barriers.append(H.PossibleStops);
  if (For == Need::Close)
    for (EventId Write : G.all(Act::Write))
      if (Life.isOnShutdown(Write) &&
          llvm::any_of(G.Next[Write], [&](Edge Out) {
            return Out.Kind == Edge::Wake && Found.Tasks[G[Out.To].Task];
          }))
        Barriers.push_back(Write);
  addImplied(Found, For == Need::Cut ? PauseBeforeCut : LongSleep,
             [&](EventId Count) {
               return For != Need::Close || !H.Serves || H.AcceptsOnly ||
                      G.reaches(Barriers, Count, Edge::All);
             });
  if (For == Need::Exit) {
    addHandovers(Found, H.Places);
    for (EventId Stop : H.PossibleStops)
      Found.Waits.push_back({Stop, {DoubtKind::UnknownObject, G[Stop].At}});
  }
  finish(Found);
  return Found;
}

} // namespace shutdown_tidy::lifecycle
