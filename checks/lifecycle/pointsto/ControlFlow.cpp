//===- ControlFlow.cpp - One function's dominators and loops --------------===//

#include "lifecycle/pointsto/ControlFlow.h"

namespace shutdown_tidy::lifecycle {

static llvm::SmallVector<BlockId> reachableBlocks(const facts::Function &F) {
  if (F.Blocks.front().Successors.empty())
    return {0};
  return reversePostOrder<BlockId>(
      F.Blocks.size(), 0, [&](BlockId B, auto Visit) {
        llvm::for_each(F.Blocks[B].Successors, Visit);
      });
}

bool mayReturn(const facts::Function &F) {
  return llvm::any_of(reachableBlocks(F),
                      [&](BlockId B) { return F.Blocks[B].Returns; });
}

ControlFlow::ControlFlow(const facts::Function &F)
    : Source(F), Blocks(F.Blocks.size()), Order(reachableBlocks(F)) {
  for (const auto &[Rank, B] : llvm::enumerate(Order))
    Blocks[B].Rank = Rank;
  for (BlockId B : Order)
    for (BlockId Next : F.Blocks[B].Successors) {
      Node &To = Blocks[Next];
      if (isBackEdge(B, Next)) {
        To.Latches.push_back(B);
        continue;
      }
      ++Blocks[B].Successors;
      To.Predecessors.push_back(B);
      To.Dominator =
          To.Dominator == None ? B : commonDominator(To.Dominator, B);
    }
  for (BlockId Head : Order)
    if (!Blocks[Head].Latches.empty())
      findLoop(Head);
}

BlockId ControlFlow::blockOf(facts::Register Reg) const {
  if (Homes.empty()) {
    Homes.resize(Source.Code.size());
    for (const auto &[Id, B] : llvm::enumerate(Source.Blocks))
      std::fill(Homes.begin() + B.Begin, Homes.begin() + B.End, Id);
  }
  return Homes[Reg];
}

BlockId ControlFlow::commonDominator(BlockId A, BlockId B) const {
  while (A != B) {
    BlockId &Later = Blocks[A].Rank > Blocks[B].Rank ? A : B;
    Later = Blocks[Later].Dominator;
  }
  return A;
}

bool ControlFlow::rejoins(BlockId B) const {
  constexpr size_t LargestRegion = 64;
  llvm::SmallSetVector<BlockId, 8> Region;
  Region.insert(B);
  int Escapes = -static_cast<int>(Blocks[B].Successors);
  for (size_t I = 0; I < Region.size() && I < LargestRegion; ++I) {
    const Node &Inside = Blocks[Region[I]];
    Escapes += static_cast<int>(Inside.Successors);
    if (Region[I] == dominator(B))
      continue;
    Escapes -= static_cast<int>(Inside.Predecessors.size());
    Region.insert(Inside.Predecessors.begin(), Inside.Predecessors.end());
  }
  return Escapes == 0 && Region.size() <= LargestRegion;
}

/// Outer loops come first, so each block ends up with its innermost.
void ControlFlow::findLoop(BlockId Head) {
  Blocks[Head].OuterLoop = std::exchange(Blocks[Head].Loop, Head);
  auto Work = Blocks[Head].Latches;
  while (!Work.empty()) {
    Node &Inside = Blocks[Work.pop_back_val()];
    if (Inside.Rank < Blocks[Head].Rank ||
        std::exchange(Inside.Loop, Head) == Head)
      continue;
    Work.append(Inside.Predecessors);
    Work.append(Inside.Latches);
  }
}

bool ControlFlow::isInLoop(BlockId B, BlockId Head) const {
  BlockId Loop = loopOf(B);
  while (Loop != None && Loop != Head)
    Loop = outerLoop(Loop);
  return Loop != None;
}

bool ControlFlow::isOnEveryTrip(BlockId B, BlockId Head) const {
  return isReachable(B) && loopOf(B) == Head &&
         llvm::all_of(Blocks[Head].Latches, [&](BlockId Latch) {
           return commonDominator(B, Latch) == B;
         });
}

} // namespace shutdown_tidy::lifecycle
