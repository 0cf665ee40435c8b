//===- Sequences.h - Loops that call a list's items in turn -----*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_GRAPH_SEQUENCES_H
#define SHUTDOWN_TIDY_LIFECYCLE_GRAPH_SEQUENCES_H

#include "lifecycle/pointsto/Accesses.h"

namespace shutdown_tidy::lifecycle {

/// A loop over hooks or components whose order is known, so that it can be
/// written out with one trip for each.
class Walk {
public:
  /// Nothing unless the order of the elements is sure, and the loop that starts
  /// at \p Head makes a call that depends on them and bears on shutdown.
  static std::optional<Walk> find(const Execution &Run, const Accesses &Touched,
                                  FrameId Id, BlockId Head);

  size_t trips() const { return Elements.size(); }
  /// Leaves out the callees that are for other trips than \p Trip.
  void narrow(const Execution &Run, size_t Trip,
              llvm::SmallVectorImpl<Callee> &Callees) const;

private:
  llvm::SmallVector<Atom> Elements;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_GRAPH_SEQUENCES_H
