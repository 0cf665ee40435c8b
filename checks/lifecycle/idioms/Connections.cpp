//===- Connections.cpp - Servers that are an accept loop ------------------===//

#include "lifecycle/idioms/Connections.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

/// Whether the test looks at how many connections are open, or at a deadline.
static bool looksAtOpen(const Lifecycle &Life, const Test &T) {
  return T.Kind == Test::Size || T.Kind == Test::Clock ||
         (T.Kind == Test::Cell &&
          !Life.Touched.holdsConstants(T.Places.front()));
}

/// A loop that polls its connections has them open from one trip to the next.
/// After the signal it must go on until it has seen that none is left.
static Answer pollsUntilDone(const Lifecycle &Life, EventId Poll,
                             llvm::ArrayRef<PlaceId> Connections) {
  const Graph &G = Life.G;
  EventList Polls;
  for (EventId Id : G.Spans[G[Poll].Task].Events)
    if (G[Id].isAny(Role::Poll, Role::Read) && Life.isOnShutdown(Id) &&
        (overlap(G[Id].Objects, Connections) || Id == Poll))
      Polls.push_back(Id);
  llvm::BitVector Serving = G.loopsAround(Polls);
  Answer Done = Answer::broken();
  for (EventId Id : G.Spans[G[Poll].Task].Events) {
    const Event &E = G[Id];
    if (!Life.isOnShutdown(Id))
      continue;
    if (E.is(Act::Unseen) && !G.isInLoop(Id, G.outermostLoop(Poll)))
      Done |= Answer::unknown(E.Why);
    if (!E.LeadsOut || E.Loop == None || !Serving[E.Loop])
      continue;
    // A later loop over the connections finishes them in its own way.
    if (G.outermostLoop(Id) != G.outermostLoop(Poll) ||
        (G.isInLoop(Poll, E.Loop) &&
         anyTest(*E.When, [&](const Test &T) { return looksAtOpen(Life, T); })))
      return Answer::holds();
    // `if (Stopping && Ready == 0) break;` leaves once all is quiet.
    if (G.isInLoop(Poll, E.Loop) && E.Leaves && E.Guard != None &&
        G[E.Guard].LeadsOut && G[E.Guard].Loop == E.Loop &&
        (G.Previous.has(E.Guard, Edge::Wake) || G.Previous.has(Id, Edge::Wake)))
      Done |= Answer::unknown({DoubtKind::UnknownWait, E.At});
  }
  return Done;
}

bool readsConnections(const Lifecycle &Life, TaskId Thread) {
  return llvm::any_of(Life.G.all(Role::Accept), [&](EventId Accept) {
    PlaceList Connections = Life.Run.result(Life[Accept].At).places();
    return Life[Accept].Task != Thread &&
           Life.anyEvent(Thread, [&](EventId Id) {
             return Life[Id].is(Role::Read) && !Life[Id].Model->Calls &&
                    overlap(Life[Id].Objects, Connections);
           });
  });
}

Answer areConnectionsServed(const Lifecycle &Life, const Order &Ordered,
                            const Host &Server, EventId Exit) {
  const Graph &G = Life.G;
  Answer Served = Answer::holds();
  for (EventId Accept : Server.Starts) {
    TaskId Acceptor = G[Accept].Task;
    PlaceList Connections = Life.Run.result(G[Accept].At).places();
    // What `select` watches is bits in a set. A read that is not right after
    // the accept is of a connection that has stayed open.
    bool ReadsLater = Life.anyEvent(Acceptor, [&](EventId Id) {
      return G[Id].is(Role::Read) && overlap(G[Id].Objects, Connections) &&
             !G.dominates(Accept, Id);
    });
    bool ServesItself = false;
    for (EventId Id : G.Spans[Acceptor].Events) {
      if (!G[Id].isAny(Role::Read, Role::Write, Role::Poll) ||
          !(overlap(G[Id].Objects, Connections) ||
            (ReadsLater && G[Id].is(Role::Poll) && G[Id].Objects.empty())))
        continue;
      ServesItself = true;
      if (G[Id].is(Role::Poll) && G[Id].Loop != None &&
          G.isInLoop(Accept, G[Id].Loop) && !G.dominates(Accept, Id) &&
          Life.Shutdown.Traced)
        Served &= pollsUntilDone(Life, Id, Connections);
    }
    if (ServesItself && Life.isSpawned(Acceptor) && Acceptor != G[Exit].Task)
      Served &= Ordered.finishedByExit(Acceptor, Exit);
  }
  return Served;
}

} // namespace shutdown_tidy::lifecycle
