//===- Activities.h - What each context may do ------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_ACTIVITIES_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_ACTIVITIES_H

#include "lifecycle/pointsto/Execution.h"
#include "lifecycle/support/CallGraph.h"
#include "llvm/ADT/BitVector.h"

namespace shutdown_tidy::lifecycle {

/// All are by context.
struct Activities {
  std::vector<CallSummary> Contexts;
  /// Through how many calls it gets to one that steers.
  std::vector<unsigned> Distances;
  /// Its own instructions do something that a rule reads.
  llvm::BitVector NotableItself;
};

/// Sets each frame's `Does`, and says which tasks reach it.
Activities findActivities(Execution &Run);

/// Whether the call is only a local copy of a shared pointer going out of
/// scope, away from where the object is made. That is hardly ever the last.
bool dropsCopy(const Execution &Run, Site At, const Callee &Called);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_ACTIVITIES_H
