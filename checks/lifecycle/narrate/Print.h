//===- Print.h - The stages as text, for developers -------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_NARRATE_PRINT_H
#define SHUTDOWN_TIDY_LIFECYCLE_NARRATE_PRINT_H

#include "lifecycle/tasks/Lifecycle.h"
#include "llvm/Support/raw_ostream.h"

namespace shutdown_tidy::lifecycle {

/// The tasks with their frames, and what each named place may hold.
void printObjects(llvm::raw_ostream &OS, const Execution &Run);

/// The servers, the signal's way, and each task's events with their edges.
void printGraph(llvm::raw_ostream &OS, const Lifecycle &Life);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_NARRATE_PRINT_H
