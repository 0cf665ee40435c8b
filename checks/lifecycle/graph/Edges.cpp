//===- Edges.cpp - The edges between a program's events -------------------===//

#include "lifecycle/graph/Edges.h"
#include <numeric>

namespace shutdown_tidy::lifecycle {

void Adjacency::assign(llvm::ArrayRef<Link> Links, size_t Events,
                       bool Forward) {
  Begins.assign(Events + 1, 0);
  Edges.resize(Links.size());
  // A counting sort: each event's share is filled from its end.
  for (const Link &L : Links)
    ++Begins[Forward ? L.From : L.Out.To];
  std::partial_sum(Begins.begin(), Begins.end(), Begins.begin());
  for (const Link &L : llvm::reverse(Links))
    if (Forward)
      Edges[--Begins[L.From]] = L.Out;
    else
      Edges[--Begins[L.Out.To]] = {L.From, L.Out.Kind};
}

} // namespace shutdown_tidy::lifecycle
