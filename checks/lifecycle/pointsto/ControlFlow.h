//===- ControlFlow.h - One function's dominators and loops ------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_CONTROLFLOW_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_CONTROLFLOW_H

#include "lifecycle/support/CallGraph.h"
#include "lifecycle/support/Ids.h"
#include "llvm/ADT/BitVector.h"

namespace shutdown_tidy::lifecycle {

using facts::BlockId;

class ControlFlow {
public:
  explicit ControlFlow(const facts::Function &F);

  /// The reachable blocks, each before its successors but for loops.
  llvm::ArrayRef<BlockId> order() const { return Order; }
  bool isReachable(BlockId B) const { return Blocks[B].Rank != None; }
  BlockId blockOf(facts::Register Reg) const;
  /// The reachable predecessors, without those that close a loop.
  llvm::ArrayRef<BlockId> predecessors(BlockId B) const {
    return Blocks[B].Predecessors;
  }
  bool isBackEdge(BlockId From, BlockId To) const {
    return Blocks[To].Rank <= Blocks[From].Rank;
  }
  BlockId dominator(BlockId B) const { return Blocks[B].Dominator; }
  /// Whether every way from its dominator comes to \p B.
  bool rejoins(BlockId B) const;
  BlockId commonDominator(BlockId A, BlockId B) const;

  /// The head of the innermost loop around \p B, which may be \p B, or `None`.
  BlockId loopOf(BlockId B) const { return Blocks[B].Loop; }
  BlockId outerLoop(BlockId Head) const { return Blocks[Head].OuterLoop; }
  bool isInLoop(BlockId B, BlockId Head) const;
  /// Whether each trip that goes round runs \p B once.
  bool isOnEveryTrip(BlockId B, BlockId Head) const;

private:
  struct Node {
    uint32_t Rank = None;
    BlockId Dominator = None;
    BlockId Loop = None;
    BlockId OuterLoop = None;
    /// The number of its edges that do not close a loop.
    unsigned Successors = 0;
    llvm::SmallVector<BlockId, 2> Predecessors;
    llvm::SmallVector<BlockId, 0> Latches;
  };
  void findLoop(BlockId Head);

  const facts::Function &Source;
  std::vector<Node> Blocks;
  llvm::SmallVector<BlockId, 2> Order;
  /// By register; most functions are never asked.
  mutable llvm::SmallVector<BlockId, 0> Homes;
};

/// Whether there is a way from the entry to a return.
bool mayReturn(const facts::Function &F);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_CONTROLFLOW_H
