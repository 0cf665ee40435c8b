//===- Edges.h - The edges between a program's events -----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_GRAPH_EDGES_H
#define SHUTDOWN_TIDY_LIFECYCLE_GRAPH_EDGES_H

#include "lifecycle/support/Ids.h"

namespace shutdown_tidy::lifecycle {

struct Edge {
  /// Bits, so that a search can name several.
  enum KindType : uint8_t {
    Absent = 0,
    /// The task may do the second event next.
    Flow = 1,
    /// As `Flow`, to the head of a loop.
    Back = 2,
    /// The second event is the entry of a task that the first starts.
    Launch = 4,
    /// The second event is a wait that cannot end before the first, which is a
    /// task's last.
    Finish = 8,
    /// The second event is a wait or a test that the first may let pass. Others
    /// may do so too, so this alone orders nothing for sure.
    Wake = 16,
    InTask = Flow | Back,
    All = InTask | Launch | Finish | Wake,
  };
  EventId To : 27;
  KindType Kind : 5;
};

/// An edge with both of its ends.
struct Link {
  EventId From;
  Edge Out;
};

/// Each event's edges in one direction, in the order in which they were made.
class Adjacency {
public:
  void assign(llvm::ArrayRef<Link> Links, size_t Events, bool Forward);
  llvm::ArrayRef<Edge> operator[](EventId Id) const {
    return {Edges.data() + Begins[Id], Edges.data() + Begins[Id + 1]};
  }
  bool has(EventId Id, unsigned Kinds) const {
    return llvm::any_of((*this)[Id], [&](Edge E) { return E.Kind & Kinds; });
  }

private:
  std::vector<uint32_t> Begins;
  std::vector<Edge> Edges;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_GRAPH_EDGES_H
