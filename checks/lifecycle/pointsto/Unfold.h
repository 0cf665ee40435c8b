//===- Unfold.h - Frames for the calls that matter --------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_UNFOLD_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_UNFOLD_H

#include "lifecycle/pointsto/Execution.h"

namespace shutdown_tidy::lifecycle {

/// Turns the solver's graph of contexts into a tree of frames for each task.
/// What takes no part in synchronisation stays shared, and is summarised.
void unfold(Execution &Run);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_UNFOLD_H
