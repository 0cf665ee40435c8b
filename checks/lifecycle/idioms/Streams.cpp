//===- Streams.cpp - What can end a stream --------------------------------===//

#include "lifecycle/idioms/Streams.h"
#include "lifecycle/idioms/Requests.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

/// Whether the flag changes only when the drain is over, or never.
static bool changesTooLate(const Lifecycle &Life, const Waits &Over,
                           const Test &T, TaskId Stream) {
  const Execution &Run = Life.Run;
  std::optional<double> First = Life.Touched.initialValue(T.Places.front());
  if (!First || T.admits(*First) || Run.Places[T.Places.front()].Escaped)
    return false;
  size_t Changes =
      llvm::count_if(Life.Touched.writers(T.Places.front()), [&](auto At) {
        return !Run.instruction(At).is(facts::Initializes);
      });
  EventSet Drained = Life.G.after(Over.waitsFor(Stream));
  return Changes == static_cast<size_t>(
                        llvm::count_if(Life.G.all(Act::Write), [&](EventId Id) {
                          return overlap(Life[Id].Objects, T.Places) &&
                                 Drained[Id] &&
                                 Life.Duties[Life[Id].Task].Controls;
                        }));
}

bool canEnd(const Lifecycle &Life, const Waits &Over, const Loop &L,
            bool PeerSuffices, bool IsText) {
  return L.Trips || llvm::any_of(L.Exits, [&](EventId Exit) {
           return !implies(*Life[Exit].When, [&](const Test &T) {
             if (T.Kind == Test::Cell)
               return changesTooLate(Life, Over, T, Life[Exit].Task);
             if (T.Kind == Test::Result && IsText &&
                 !Life.Run.instruction(T.At).Operands.empty())
               return isOfRequest(Life, Life.Run.operand(T.At, 0).places());
             return !PeerSuffices &&
                    Life.isResultOf(T, {Role::StreamWrite, Role::StreamRead,
                                        Role::PeerState});
           });
         });
}

EventId heldStop(const Lifecycle &Life, const Waits &Over, const Event &Call) {
  EventId Held = None;
  for (HostId Id : Life.Duties[Call.Task].Handles)
    for (EventId Stop : Life.Hosts[Id].Stops) {
      if (Life[Stop].is(Role::Cut))
        return None;
      if (Held == None && Life.isOnShutdown(Stop))
        Held = Stop;
    }
  if (Life.isSpawned(Call.Task) && Life.Duties[Call.Task].FromRequest)
    for (EventId Join : Over.waitsFor(Call.Task))
      if (Life.isShutdownStep(Join))
        Held = Join;
  // The shutdown may close the connections itself.
  PlaceList Connection = Life.Run.Places.ancestry(Call.Objects);
  llvm::erase_if(Connection, [&](PlaceId Id) {
    return !Life.Duties[Life.Run.Frames[Life.Run.Places[Id].Made.Frame].Task]
                .FromRequest;
  });
  for (EventId Id : Life.G.all(Act::Opaque, Act::Unseen))
    if (Life.isShutdownStep(Id) &&
        (Life[Id].is(Act::Unseen) || overlap(Life[Id].Objects, Connection)))
      return None;
  return Held;
}

bool needsRequest(const Lifecycle &Life, EventId Wait) {
  if (Life[Wait].Time.Kind != Bound::None)
    return false;
  // A wait for a predicate ends in a test of its own.
  EventId End = Life[Wait].Model->Calls ? Life.G.Next[Wait].front().To : Wait;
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

EventId leavesStreamsOpen(const Lifecycle &Life, const Waits &Over, HostId Id) {
  const Host &H = Life.Hosts[Id];
  const auto *Stop = llvm::find_if(
      H.Stops, [&](EventId Call) { return Life.isShutdownStep(Call); });
  const auto *Serve = llvm::find_if(H.Ends, [&](EventId End) {
    return Life[End].Time.Kind == Bound::None &&
           (Life[End].Task == Execution::MainTask ||
            !Over.waitsFor(Life[End].Task).empty());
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
            (E.isAny(Act::Unseen, Role::Exit) ||
             (E.isExit() && !Served[Step]) ||
             (E.is(Act::Opaque) && E.Loop != None &&
              !Life.hostsAt(E.Objects).empty())));
  });
  return MayEnd ? None : *Stop;
}

} // namespace shutdown_tidy::lifecycle
