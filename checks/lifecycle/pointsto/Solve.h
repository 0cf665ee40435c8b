//===- Solve.h - The points-to stage ----------------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_SOLVE_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_SOLVE_H

#include "lifecycle/pointsto/Execution.h"

namespace shutdown_tidy::lifecycle {

/// Resolves the program's objects and calls together. \p Linked must outlive
/// the result.
std::unique_ptr<const Execution> solve(const Program &Linked,
                                       models::ModelSet Models);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_SOLVE_H
