//===- Uses.h - Which tasks use an object -----------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_USES_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_USES_H

#include "lifecycle/tasks/Lifecycle.h"

namespace shutdown_tidy::lifecycle {

/// Whether the task does the program's work, as against its shutdown.
bool doesWork(const Lifecycle &Life, TaskId Id);

/// To use a part of an object, or what was borrowed from a client, is to use
/// it.
class Uses {
public:
  explicit Uses(const Lifecycle &Life);

  /// Each working task's first use of one of \p Objects. The uses in summarised
  /// code take a search, which is made only if \p AreWanted.
  EventList of(llvm::ArrayRef<PlaceId> Objects,
               llvm::function_ref<bool()> AreWanted) const;

private:
  void forEachWhole(PlaceId Part,
                    llvm::function_ref<bool(PlaceId)> Visit) const;
  void addEvents(TaskId Id);
  void addContexts();
  void addSummaries(PlaceId Object, EventList &Found) const;

  const Lifecycle &Life;
  mutable llvm::DenseMap<PlaceId, PlaceList> Lenders;
  llvm::DenseMap<PlaceId, EventList> Events;
  /// Of the contexts at or below a summary: those that touch an object, their
  /// callers, and the events that stand for them.
  llvm::DenseMap<PlaceId, llvm::SmallVector<FrameId, 1>> Contexts;
  llvm::DenseMap<FrameId, llvm::SmallVector<FrameId, 2>> Callers;
  llvm::DenseMap<FrameId, EventList> Summaries;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_USES_H
