//===- Streams.cpp - What can end a stream --------------------------------===//

#include "lifecycle/idioms/Streams.h"
#include "lifecycle/idioms/Requests.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

/// Whether the flag changes only when the drain is over, or never.
static bool changesTooLate(const Lifecycle &Life, const Order &Ordered,
                           const Test &T, TaskId Stream) {
  const Execution &Run = Life.Run;
  std::optional<double> First = Life.Touched.initialValue(T.Places.front());
  if (!First || T.admits(*First) || Run.Places[T.Places.front()].Escaped)
    return false;
  size_t Changes =
      llvm::count_if(Life.Touched.writers(T.Places.front()), [&](auto At) {
        return !Run.instruction(At).is(facts::Initializes);
      });
  EventSet Drained = Life.G.after(Ordered.waitsFor(Stream));
  return Changes == static_cast<size_t>(
                        llvm::count_if(Life.G.all(Act::Write), [&](EventId Id) {
                          return overlap(Life[Id].Objects, T.Places) &&
                                 Drained[Id] && Life.controls(Life[Id].Task);
                        }));
}

/// Whether a stop is requested of the token only when the drain is over.
static bool isRequestedTooLate(const Lifecycle &Life, const Order &Ordered,
                               const Test &T, TaskId Stream) {
  EventSet Drained = Life.G.after(Ordered.waitsFor(Stream));
  bool IsRequested = false;
  for (EventId Id : Life.G.all(Role::Notify, Role::Close))
    if (Life.isWokenBy(T, Id)) {
      if (!Drained[Id] || !Life.controls(Life[Id].Task))
        return false;
      IsRequested = true;
    }
  return IsRequested;
}

bool canEnd(const Lifecycle &Life, const Order &Ordered, const Loop &L,
            bool PeerSuffices, bool IsText) {
  return L.Trips || llvm::any_of(L.Exits, [&](EventId Exit) {
           return !implies(*Life[Exit].When, [&](const Test &T) {
             if (T.Kind == Test::Cell)
               return changesTooLate(Life, Ordered, T, Life[Exit].Task);
             if (T.Kind == Test::Token)
               return isRequestedTooLate(Life, Ordered, T, Life[Exit].Task);
             if (IsText && !Life.receiverOf(T).empty())
               return isOfRequest(Life, Life.receiverOf(T));
             return !PeerSuffices &&
                    Life.isResultOf(T, {Role::StreamWrite, Role::StreamRead,
                                        Role::PeerState});
           });
         });
}

EventId heldStop(const Lifecycle &Life, const Order &Ordered,
                 const Event &Call) {
  EventId Held = None;
  for (HostId Id : Life.Duties[Call.Task].Handles)
    for (EventId Stop : Life.Hosts[Id].Stops) {
      if (Life[Stop].is(Role::Cut))
        return None;
      if (Held == None && Life.isOnShutdown(Stop))
        Held = Stop;
    }
  if (Life.isSpawned(Call.Task) && Life.Duties[Call.Task].FromRequest)
    for (EventId Join : Ordered.waitsFor(Call.Task))
      if (Life.isShutdownStep(Join))
        Held = Join;
  return Held;
}

Answer closesConnections(const Lifecycle &Life, const Event *Call) {
  PlaceList Connection =
      Call ? Life.Run.Places.ancestry(Call->Objects) : PlaceList();
  llvm::erase_if(Connection, [&](PlaceId Id) {
    return !Life.Duties[Life.Run.taskAt(Life.Run.Places[Id].Made)].FromRequest;
  });
  Answer Closed = Answer::broken();
  for (EventId Id :
       Life.G.all(Act::Opaque, Act::Unseen, Role::Cancel, Role::Hangup)) {
    const Event &E = Life[Id];
    if (!Life.isShutdownStep(Id))
      continue;
    if (E.is(Act::Unseen))
      Closed |= Answer::unknown(E.Why);
    else if (overlap(E.Objects, Connection))
      Closed = Answer::holds();
  }
  return Closed;
}

EventId findUnfinished(const Lifecycle &Life, TaskId Handler) {
  const Task &T = Life.Run.Tasks[Handler];
  if (!T.Override || !T.Override->NeedsFinish ||
      llvm::any_of(T.Owners,
                   [&](PlaceId Id) { return Life.Run.Places[Id].Escaped; }) ||
      llvm::any_of(Life.G.all(Role::Finish), [&](EventId Id) {
        return overlap(Life[Id].Objects, T.Owners) ||
               Life.Run.operand(Life[Id].At, 0).has(Atom::Unknown);
      }))
    return None;
  for (EventId Id : Life.G.Spans[Handler].Events)
    if (Life[Id].is(Role::StreamWrite))
      return Id;
  return None;
}

bool needsRequest(const Lifecycle &Life, EventId Wait) {
  if (Life[Wait].Time.Kind != Bound::None)
    return false;
  // A wait for a predicate ends in a test of its own.
  EventId End = Life.G.endOfWait(Wait);
  EventList Wakers;
  for (Edge In : Life.G.Previous[End])
    if (In.Kind == Edge::Wake)
      Wakers.push_back(In.To);
  for (EventId Notice : Life.G.all(Role::Notify))
    if (overlap(Life[Notice].Objects, Life[Wait].Objects))
      Wakers.push_back(Notice);
  return !Wakers.empty() && llvm::all_of(Wakers, [&](EventId Id) {
    return Life.taskKind(Life[Id].Task) == TaskKind::Request;
  });
}

EventId leavesStreamsOpen(const Lifecycle &Life, const Order &Ordered,
                          HostId Id) {
  const Host &H = Life.Hosts[Id];
  const auto *Stop = llvm::find_if(
      H.Stops, [&](EventId Call) { return Life.isShutdownStep(Call); });
  const auto *Serve = llvm::find_if(H.Ends, [&](EventId End) {
    return Life[End].Time.Kind == Bound::None &&
           (Life[End].Task == Execution::MainTask ||
            !Ordered.waitsFor(Life[End].Task).empty());
  });
  if (!H.Serves || Stop == H.Stops.end() || Serve == H.Ends.end())
    return None;
  EventSet Served = Life.G.after(*Serve);
  bool MayEnd = llvm::any_of(Life.G.Order, [&](EventId Step) {
    const Event &E = Life[Step];
    // A handler's own close is of a peer that misbehaves, not of an idle one.
    if (E.is(Role::EndStream))
      return Life.isOnShutdown(Step) ||
             Life.taskKind(E.Task) != TaskKind::Request;
    return E.isAny(Role::Cut, Role::Drain) ||
           (Life.isShutdownStep(Step) &&
            (E.is(Role::Exit) || (E.isExit() && !Served[Step]) ||
             (E.is(Act::Opaque) && E.Loop != None &&
              !Life.hostsAt(E.Objects).empty())));
  });
  return MayEnd ? None : *Stop;
}

} // namespace shutdown_tidy::lifecycle
