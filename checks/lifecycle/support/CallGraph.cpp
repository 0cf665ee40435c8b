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
        unsigned Inherited = Graph[Callee].Bits & ~Graph[Callee].Keeps;
        Grew |= (Inherited & ~Graph[Id].Bits) != 0;
        Graph[Id].Bits |= Inherited;
      }
}

std::vector<unsigned> distancesTo(llvm::ArrayRef<CallSummary> Graph,
                                  unsigned Bits) {
  std::vector<llvm::SmallVector<uint32_t, 2>> Callers(Graph.size());
  std::vector<unsigned> Distances(Graph.size(), CallSummary::Huge);
  std::vector<uint32_t> Found;
  for (const auto &[Id, Node] : llvm::enumerate(Graph)) {
    for (uint32_t Callee : Node.Callees)
      Callers[Callee].push_back(Id);
    if (Node.Bits & Bits) {
      Distances[Id] = 0;
      Found.push_back(Id);
    }
  }
  for (size_t Next = 0; Next < Found.size(); ++Next)
    for (uint32_t Caller : Callers[Found[Next]])
      if (Distances[Caller] == CallSummary::Huge) {
        Distances[Caller] = Distances[Found[Next]] + 1;
        Found.push_back(Caller);
      }
  return Distances;
}

} // namespace shutdown_tidy::lifecycle
