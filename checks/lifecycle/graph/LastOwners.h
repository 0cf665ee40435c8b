//===- LastOwners.h - Where shared objects end ------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_GRAPH_LASTOWNERS_H
#define SHUTDOWN_TIDY_LIFECYCLE_GRAPH_LASTOWNERS_H

#include "lifecycle/graph/Graph.h"

namespace shutdown_tidy::lifecycle {

/// The destructor of an object that `main` has made and shared runs by the time
/// that the main thread's last owner is gone. So its steps are certain there,
/// although others may have kept its members alive until then. \p G is settled.
void settleLastOwners(Graph &G, const Execution &Run);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_GRAPH_LASTOWNERS_H
