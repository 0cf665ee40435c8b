//===- Build.h - The graph stage --------------------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_GRAPH_BUILD_H
#define SHUTDOWN_TIDY_LIFECYCLE_GRAPH_BUILD_H

#include "lifecycle/graph/Graph.h"

namespace shutdown_tidy::lifecycle {

/// Each task's own events and edges. The graph is not yet settled.
Graph buildGraph(const Execution &Run, const Accesses &Touched);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_GRAPH_BUILD_H
