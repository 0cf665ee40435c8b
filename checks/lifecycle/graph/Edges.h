//===- Edges.h - The edges between a program's events -----------*- C++ -*-===//
//
// They are kept apart from the events, and packed, so that a search of a large
// program stays within the processor's cache.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_GRAPH_EDGES_H
#define SHUTDOWN_TIDY_LIFECYCLE_GRAPH_EDGES_H

#include "lifecycle/pointsto/Memory.h"

namespace shutdown_tidy::lifecycle {

struct Edge {
  /// Bits, so that a search can name several.
  enum KindType : uint8_t {
    Flow = 1,
    /// To the head of a loop.
    Back = 2,
    /// To the start of another task.
    Launch = 4,
    /// From the end of a task, or of its last step, to a wait for it.
    Finish = 8,
    /// From what a task does to another's wait for that.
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
  explicit Adjacency(Storage &From) : Begins(&From), Edges(&From) {}

  void assign(llvm::ArrayRef<Link> Links, size_t Events, bool Forward);

  llvm::ArrayRef<Edge> operator[](EventId Id) const {
    return {Edges.data() + Begins[Id], Edges.data() + Begins[Id + 1]};
  }
  bool has(EventId Id, unsigned Kinds) const {
    return llvm::any_of((*this)[Id], [&](Edge E) { return E.Kind & Kinds; });
  }

private:
  std::pmr::vector<uint32_t> Begins;
  std::pmr::vector<Edge> Edges;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_GRAPH_EDGES_H
