//===- Graph.cpp - A program's events, and what may follow what -----------===//

#include "lifecycle/graph/Graph.h"

namespace shutdown_tidy::lifecycle {

void Graph::index() {
  Next.assign(Links, Events.size(), /*Forward=*/true);
  Previous.assign(Links, Events.size(), /*Forward=*/false);
  Searches.clear();
  Landmarks.clear();
}

void Graph::seal() {
  index();
  Links = std::vector<Link>();
}

EventSet Graph::search(llvm::ArrayRef<EventId> Seeds, const Adjacency &Edges,
                       unsigned Kinds, Filter Blocked, EventSet Found) const {
  Found.resize(Events.size());
  llvm::SmallVector<EventId> Work(Seeds);
  for (EventId Seed : Seeds)
    Found.set(Seed);
  while (!Work.empty())
    for (Edge E : Edges[Work.pop_back_val()])
      if ((E.Kind & Kinds) && !Found[E.To] && Possible[E.To] &&
          !(Blocked && Blocked(E.To))) {
        Found.set(E.To);
        Work.push_back(E.To);
      }
  return Found;
}

/// Wake-ups tie most of a daemon into one cycle, which every search would go
/// round. One that leads to a landmark has all that follows the landmark.
EventSet Graph::closure(llvm::ArrayRef<EventId> Seeds, unsigned Kinds,
                        bool Forward) const {
  constexpr size_t MostLandmarks = 4;
  const Adjacency &Edges = Forward ? Next : Previous;
  if (!(Kinds & Edge::Wake))
    return search(Seeds, Edges, Kinds, {});
  std::vector<Landmark> &Marks = Landmarks[Kinds];
  EventSet Known;
  for (const Landmark &Mark : Marks)
    if (llvm::any_of(Seeds, [&](EventId Seed) {
          return (Forward ? Mark.Before : Mark.After)[Seed];
        }))
      Known |= Forward ? Mark.After : Mark.Before;
  const size_t Spared = Known.count();
  EventSet Found = search(Seeds, Edges, Kinds, {}, std::move(Known));
  if (Marks.size() < MostLandmarks &&
      Found.count() - Spared > Events.size() / 2 && Possible[Seeds.front()])
    Marks.push_back({search(Seeds.front(), Next, Kinds, {}),
                     search(Seeds.front(), Previous, Kinds, {})});
  return Found;
}

EventList Graph::inTreeOrder(EventList Ids) const {
  llvm::sort(
      Ids, [&](EventId A, EventId B) { return Tree[A].First < Tree[B].First; });
  return Ids;
}

llvm::ArrayRef<EventId>
Graph::dominatedBy(EventId Above, llvm::ArrayRef<EventId> InTreeOrder) const {
  auto FirstFrom = [&](uint32_t Number) {
    return llvm::partition_point(
        InTreeOrder, [&](EventId Id) { return Tree[Id].First < Number; });
  };
  return {FirstFrom(Tree[Above].First), FirstFrom(Tree[Above].Last + 1)};
}

bool Graph::reaches(llvm::ArrayRef<EventId> From, EventId To,
                    unsigned Kinds) const {
  const Event &Target = Events[To];
  // With many to try, one search of the graph is the quicker.
  constexpr size_t MostTries = 4;
  if (llvm::any_of(From, [&](EventId Id) { return dominates(Id, To); }) ||
      ((Kinds & Edge::Back) && (Kinds & Edge::Launch) &&
       llvm::any_of(From.take_front(MostTries),
                    [&](EventId Id) { return plainlyReaches(Id, To); })))
    return true;
  if (Target.Loop == None && !(Kinds & Edge::Wake) &&
      llvm::all_of(From, [&](EventId Id) {
        return Events[Id].Task == Target.Task && Events[Id].Rank > Target.Rank;
      }))
    return false;
  // Nothing launches `main`, so no way to it goes through a launch alone.
  if (Target.Task == Execution::MainTask &&
      !(Kinds & (Edge::Wake | Edge::Finish)))
    Kinds &= Edge::InTask;
  return recall(From, Kinds, /*Forward=*/true)[To];
}

bool Graph::plainlyReaches(EventId From, EventId To) const {
  constexpr size_t MostSteps = 100;
  llvm::SmallVector<EventId, 2 * MostSteps> Seen = {From};
  for (size_t I = 0; I < Seen.size() && I < MostSteps; ++I) {
    if (dominates(Seen[I], To))
      return true;
    for (Edge Out : Next[Seen[I]])
      // An event with one way in cannot have been seen.
      if ((Out.Kind & Edge::InTask) &&
          (Previous[Out.To].size() == 1 || !llvm::is_contained(Seen, Out.To)))
        Seen.push_back(Out.To);
  }
  return false;
}

bool Graph::isBehind(EventId Id, EventId Now) const {
  const Event &E = Events[Id];
  if (Now == None || !E.isOnMainThread())
    return false;
  if (E.Task != Events[Now].Task)
    return E.Task == Execution::MainTask;
  return E.Rank < Events[Now].Rank &&
         (E.Loop == None || outermostLoop(Id) != outermostLoop(Now));
}

LoopId Graph::outermostLoop(EventId Id) const {
  LoopId Around = Events[Id].Loop;
  while (Around != None && Loops[Around].Outer != None)
    Around = Loops[Around].Outer;
  return Around;
}

const EventSet &Graph::recall(llvm::ArrayRef<EventId> Seeds, unsigned Kinds,
                              bool Forward) const {
  constexpr size_t FewSearches = 256;
  constexpr size_t MostBits = size_t(1) << 28;
  if (Searches.size() > FewSearches &&
      Searches.size() * Events.size() > MostBits)
    Searches.clear();
  auto [Known, IsNew] =
      Searches.try_emplace({EventList(Seeds), Kinds, Forward});
  if (IsNew)
    Known->second = Forward ? after(Seeds, Kinds) : before(Seeds, Kinds);
  return Known->second;
}

void Graph::numberSubtrees(llvm::ArrayRef<EventId> Reached) {
  // First the number of each event's descendants, then each one's share.
  for (EventId Id : llvm::reverse(Reached))
    if (EventId Above = Tree[Id].Dominator; Above != None)
      Tree[Above].Last += Tree[Id].Last + 1;
  std::vector<uint32_t> Free(Tree.size());
  for (EventId Id : Reached) {
    Node &N = Tree[Id];
    N.First = 1;
    if (N.Dominator != None) {
      N.First = Free[N.Dominator];
      Free[N.Dominator] += N.Last + 1;
    }
    Free[Id] = N.First + 1;
    N.Last += N.First;
  }
}

llvm::BitVector Graph::loopsAround(llvm::ArrayRef<EventId> Inside) const {
  llvm::BitVector Found(Loops.size());
  for (EventId Id : Inside)
    for (LoopId L = Events[Id].Loop; L != None && !Found[L]; L = Loops[L].Outer)
      Found.set(L);
  return Found;
}

bool Graph::isInLoop(EventId Id, LoopId Which) const {
  LoopId Around = Events[Id].Loop;
  while (Around != None && Around != Which)
    Around = Loops[Around].Outer;
  return Around != None;
}

EventId Graph::findGuard(EventId Id, Filter Is) const {
  EventId Guard = Events[Id].Guard;
  while (Guard != None && !Is(Guard))
    Guard = Events[Guard].Guard;
  return Guard;
}

void Graph::merge(std::vector<EventId> &Found, unsigned Bucket) const {
  auto More = Buckets.find(Bucket);
  if (More == Buckets.end())
    return;
  auto Middle =
      Found.insert(Found.end(), More->second.begin(), More->second.end());
  std::inplace_merge(
      Found.begin(), Middle, Found.end(),
      [&](EventId A, EventId B) { return Tree[A].Rank < Tree[B].Rank; });
}

void Graph::findDominator(EventId Id) {
  Node &N = Tree[Id];
  for (Edge In : Previous[Id]) {
    EventId From = In.To;
    if (Tree[From].Rank >= N.Rank)
      continue;
    while (N.Dominator != None && N.Dominator != From && From != None) {
      EventId &Later =
          Tree[From].Rank > Tree[N.Dominator].Rank ? From : N.Dominator;
      Later = Tree[Later].Dominator;
    }
    N.Dominator = From;
  }
  Events[Id].Rank = N.Rank;
  if (EventId Above = N.Dominator; Above != None)
    Events[Id].Guard =
        Events[Above].is(Act::Test) ? Above : Events[Above].Guard;
}

/// The events that can happen. A task comes right after its launch, ahead of
/// the launcher's rest, and all of a loop comes ahead of what follows it.
llvm::SmallVector<EventId> Graph::inExecutionOrder() const {
  return reversePostOrder<EventId>(
      Events.size(), Spans[Execution::MainTask].Entry,
      [&](EventId Id, auto Visit) {
        for (unsigned Kind : {Edge::Launch, Edge::Flow})
          for (Edge E : Next[Id])
            if (E.Kind == Kind)
              Visit(E.To);
        for (Edge E : Next[Id])
          if (E.Kind == Edge::Back && Events[E.To].Loop != None)
            for (EventId Exit : Loops[Events[E.To].Loop].Exits)
              Visit(Exit);
      });
}

void Graph::settle() {
  index();
  Possible = EventSet(Events.size(), true);
  Possible =
      after(Spans[Execution::MainTask].Entry, Edge::InTask | Edge::Launch);
  for (Span &S : Spans)
    llvm::erase_if(S.Launches, [&](EventId Id) { return !Possible[Id]; });
  for (Loop &L : Loops)
    llvm::erase_if(L.Exits, [&](EventId Id) { return !Possible[Id]; });
  llvm::SmallVector<EventId> Reached = inExecutionOrder();
  Tree.resize(Events.size());
  for (const auto &[Rank, Id] : llvm::enumerate(Reached))
    Tree[Id].Rank = Rank;
  for (EventId Id : Reached) {
    findDominator(Id);
    assert((dominator(Id) == None ||
            Events[dominator(Id)].Rank < Events[Id].Rank) &&
           "a dominator comes first");
    if (Events[Id].is(Act::Point))
      continue;
    if (Event &E = Events[Id]; E.Leaves) {
      E.LeadsOut = true;
      if (E.Guard != None && E.Loop != None && Events[E.Guard].Loop == E.Loop &&
          Events[E.Guard].At.Frame == E.At.Frame &&
          Events[E.Guard].Otherwise != None &&
          !Events[Events[E.Guard].Otherwise].Leaves)
        Events[E.Guard].LeadsOut = true;
    }
    Order.push_back(Id);
    Buckets[bucketOf(Events[Id].Kind)].push_back(Id);
    Buckets[bucketOf(Events[Id].Does)].push_back(Id);
    Spans[Events[Id].Task].Events.push_back(Id);
  }
  numberSubtrees(Reached);
}

} // namespace shutdown_tidy::lifecycle
