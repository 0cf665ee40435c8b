//===- LastOwners.cpp - Where shared objects end --------------------------===//

#include "lifecycle/graph/LastOwners.h"
#include "lifecycle/pointsto/PlaceIndex.h"

namespace shutdown_tidy::lifecycle {

/// The objects that gain an owner where a thread is started. That thread may
/// keep them for as long as it runs: `std::thread([Self = shared_from_this()]`.
static llvm::DenseSet<PlaceId> findKeptByThreads(const Graph &G,
                                                 const Execution &Run) {
  llvm::DenseSet<PlaceId> Kept;
  for (EventId Spawn : G.all(models::Role::Spawn)) {
    const Frame &F = Run.Frames[G[Spawn].At.Frame];
    for (const facts::Instruction &I : F.Fn->Code)
      if (I.Kind == facts::Op::Share && I.At.Line >= G[Spawn].Position.Line)
        for (PlaceId Object : F.Values[I.Operands[0]].places())
          Kept.insert(Object);
  }
  return Kept;
}

/// By entry of `OwnerEnds`, whether its object surely ends there.
static llvm::BitVector findLast(const Graph &G, const Execution &Run) {
  constexpr size_t MostOwners = 32;
  auto IsOnMainThread = [&](const OwnerEnd &End) {
    return G[End.After].Rank != None && G[End.After].isOnMainThread();
  };
  PlaceIndex<uint32_t> ByObject;
  for (const auto &[Index, End] : llvm::enumerate(G.OwnerEnds))
    if (IsOnMainThread(End))
      ByObject.add(Index, End.Objects);
  llvm::DenseSet<PlaceId> Kept = findKeptByThreads(G, Run);
  llvm::BitVector Last(G.OwnerEnds.size());
  for (const auto &[Index, End] : llvm::enumerate(G.OwnerEnds)) {
    if (!IsOnMainThread(End) || End.Objects.size() != 1 ||
        G[End.After].Loop != None || (End.Outer != None && !Last[End.Outer]))
      continue;
    PlaceId Object = End.Objects.front();
    if (Run.Places[Object].Escaped || Run.Places.isSummary(Object) ||
        Kept.contains(Object) || Run.makerOf(Object) != Execution::MainTask)
      continue;
    const Event &Here = G[End.After];
    auto IsLater = [&, Index = Index, &End = End](uint32_t Other) {
      EventId There = G.OwnerEnds[Other].After;
      if (G[There].Task != Here.Task)
        return G[There].Task == Execution::CleanupTask;
      return There == End.After ? Other > Index
                                : G[There].Rank > Here.Rank &&
                                      G.reaches(End.After, There, Edge::InTask);
    };
    llvm::SmallVector<uint32_t, 2> Owners = ByObject.find(Object);
    Last[Index] =
        (Owners.size() <= MostOwners || Here.Task == Execution::CleanupTask) &&
        llvm::none_of(Owners, IsLater);
  }
  return Last;
}

void settleLastOwners(Graph &G, const Execution &Run) {
  llvm::BitVector Last = findLast(G, Run);
  llvm::DenseSet<PlaceId> Ended;
  for (unsigned Index : Last.set_bits())
    Ended.insert(G.OwnerEnds[Index].Objects.front());
  for (Event &E : G.Events) {
    if (E.During == None || E.Why.Kind != DoubtKind::SharedOwner)
      continue;
    if (!Last[E.During]) {
      E.Superseded =
          llvm::any_of(G.OwnerEnds[E.During].Objects,
                       [&](PlaceId Id) { return Ended.contains(Id); });
    } else if (!E.isAny(Act::Destroy, models::Role::Close)) {
      E.Uncertain = false;
      E.Why = {};
    }
  }
}

} // namespace shutdown_tidy::lifecycle
