//===- CallGraph.cpp - Walks of a graph whose nodes are numbers -----------===//

#include "lifecycle/support/CallGraph.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace shutdown_tidy::lifecycle {

void summarizeBottomUp(llvm::MutableArrayRef<CallSummary> Graph) {
  llvm::SmallVector<uint32_t> Order = reversePostOrder<uint32_t>(
      Graph.size(), llvm::to_vector(llvm::seq<uint32_t>(Graph.size())),
      [&](uint32_t Id, auto Visit) {
        llvm::for_each(Graph[Id].Callees, Visit);
      });
  llvm::BitVector Counted(Graph.size());
  for (uint32_t Id : llvm::reverse(Order)) {
    size_t &Size = Graph[Id].Size;
    for (uint32_t Callee : Graph[Id].Callees)
      Size += Counted[Callee] ? Graph[Callee].Size : CallSummary::Huge;
    Size = std::min(Size, CallSummary::Huge);
    Counted.set(Id);
  }
  // One pass is enough without cycles, and each further one goes round them.
  for (bool Grew = true; std::exchange(Grew, false);)
    for (uint32_t Id : llvm::reverse(Order))
      for (uint32_t Callee : Graph[Id].Callees) {
        Grew |= (Graph[Callee].Bits & ~Graph[Id].Bits) != 0;
        Graph[Id].Bits |= Graph[Callee].Bits;
      }
}

} // namespace shutdown_tidy::lifecycle
