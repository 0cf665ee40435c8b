//===- Handles.cpp - Thread objects that must not end joinable ------------===//

#include "lifecycle/idioms/Handles.h"
#include "lifecycle/pointsto/PlaceIndex.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

std::vector<HandleEnd> findHandleEnds(const Lifecycle &Life,
                                      const Order &Ordered) {
  const Graph &G = Life.G;
  const Memory &Places = Life.Run.Places;
  std::vector<HandleEnd> Found;
  if (!Life.seesWholeShutdown() || !Life.Shutdown.Traced)
    return Found;
  PlaceIndex<TaskId> Threads;
  for (TaskId Id : Life.Duties.ids())
    if (Life.isSpawned(Id))
      Threads.add(Id, Life.Run.Tasks[Id].Owners);
  PlaceIndex<EventId> Releases;
  EventList Blind;
  for (EventId Id : G.all(Role::Join, Role::Detach)) {
    PlaceList Handles = Places.identity(G[Id].Objects);
    Releases.add(Id, Handles);
    if (Threads.find(Handles).empty())
      Blind.push_back(Id);
  }
  std::vector<EventId> Unseen = G.all(Act::Unseen);

  for (EventId End : G.all(Role::RequireJoined)) {
    PlaceId Handle = G[End].Objects.front();
    // An object that was moved from has passed its thread on to another.
    if (!Life.isShutdownStep(End) || Life.Shutdown.WithoutSignal[End] ||
        Places[Handle].Copied)
      continue;
    for (TaskId Thread : Threads.find(Places.identity(Handle))) {

      Answer Released = Answer::of(!Life.mayHaveBegun(Thread, End));
      EventList Own = Releases.find(Life.Run.Tasks[Thread].Owners);
      llvm::erase_if(Own, [&](EventId Release) {
        return Life.precedesLaunch(Release, Thread);
      });
      for (EventId Release : Own)
        if (!Released.isHeld())
          Released |=
              G[Release].Task != G[End].Task && !Life.controls(G[Release].Task)
                  ? Answer::holds()
                  : Ordered.happensBefore(Release, End, Own);
      for (EventId Other : Released.isBroken() ? Blind : EventList())
        if (G.precedes(Other, End))
          Released = Answer::unknown({DoubtKind::UnknownObject, G[Other].At});
      for (EventId Call : Unseen)
        if (Released.isBroken() && Places[Handle].Escaped &&
            G.precedes(Call, End))
          Released = Answer::unknown(G[Call].Why);
      if (Released.isBroken() && Places[Handle].Escaped &&
          Life.Run.Linked.Sees == View::Database)
        Released = Answer::unknown({DoubtKind::UnknownObject, G[End].At});
      Found.push_back(
          {End, Thread,
           Released | Answer::brokenUnless(Life.brokenCodeAt(End))});
    }
  }
  return Found;
}

} // namespace shutdown_tidy::lifecycle
