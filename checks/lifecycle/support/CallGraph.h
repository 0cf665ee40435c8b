//===- CallGraph.h - Walks of a graph whose nodes are numbers ---*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_CALLGRAPH_H
#define SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_CALLGRAPH_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/SmallVector.h"

namespace shutdown_tidy::lifecycle {

/// The nodes that \p Roots reach, each before its successors but for cycles.
template <class Id, class Successors>
llvm::SmallVector<Id> reversePostOrder(size_t Size, llvm::ArrayRef<Id> Roots,
                                       Successors Next) {
  llvm::SmallVector<Id> Order;
  llvm::BitVector Seen(Size);
  // A node is pushed twice: to be entered, and then to be left.
  llvm::SmallVector<std::pair<Id, bool>, 16> Stack;
  for (Id Root : Roots)
    Stack.emplace_back(Root, false);
  while (!Stack.empty()) {
    auto [Node, Leaving] = Stack.pop_back_val();
    if (Leaving) {
      Order.push_back(Node);
    } else if (!Seen[Node]) {
      Seen.set(Node);
      Stack.emplace_back(Node, true);
      Next(Node, [&](Id To) { Stack.emplace_back(To, false); });
    }
  }
  std::reverse(Order.begin(), Order.end());
  return Order;
}

/// A node of a call graph.
struct CallSummary {
  /// The size of whatever is too large to count, or calls itself.
  static constexpr size_t Huge = 1U << 20;
  /// What has more callers is a utility. That a logger wakes its writer says
  /// nothing about those who log.
  static constexpr unsigned Popular = 48;
  /// The bits that its callers do not inherit.
  unsigned Keeps = 0;

  unsigned Bits = 0;
  size_t Size = 0;
  llvm::SmallVector<uint32_t, 2> Callees;
};

/// Gives each node the bits of all that it calls, and adds their sizes.
void summarizeBottomUp(llvm::MutableArrayRef<CallSummary> Graph);

/// By node, the least number of calls to one that has any of \p Bits.
std::vector<unsigned> distancesTo(llvm::ArrayRef<CallSummary> Graph,
                                  unsigned Bits);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_CALLGRAPH_H
