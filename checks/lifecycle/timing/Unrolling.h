//===- Unrolling.h - Waits that change from trip to trip --------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_TIMING_UNROLLING_H
#define SHUTDOWN_TIDY_LIFECYCLE_TIMING_UNROLLING_H

#include "lifecycle/graph/Graph.h"

namespace shutdown_tidy::lifecycle {

/// Sets `Time` and `Trips` of the waits whose length, or whose number of trips,
/// follows from their loop's counters.
void unrollWaits(Graph &G, const Execution &Run, const Accesses &Touched);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_TIMING_UNROLLING_H
