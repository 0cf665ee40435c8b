//===- Sequences.h - Loops that call a list's items in turn -----*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_GRAPH_SEQUENCES_H
#define SHUTDOWN_TIDY_LIFECYCLE_GRAPH_SEQUENCES_H

#include "lifecycle/pointsto/Accesses.h"

namespace shutdown_tidy::lifecycle {

/// A loop over hooks or components, as the one call that it makes for each.
struct Walk {
  facts::Register Call = None;
  /// One step for each element.
  llvm::SmallVector<Callee, 1> Callees;
};

/// Nothing unless the order of the elements is sure, and the loop that starts
/// at \p Head does nothing else that bears on shutdown.
std::optional<Walk> findWalk(Execution &Run, const Accesses &Touched,
                             FrameId Id, BlockId Head);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_GRAPH_SEQUENCES_H
