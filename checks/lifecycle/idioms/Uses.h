//===- Uses.h - Which tasks use an object -----------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_USES_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_USES_H

#include "lifecycle/order/Order.h"

namespace shutdown_tidy::lifecycle {

/// Whether the task does the program's work, as against its shutdown.
bool doesWork(const Lifecycle &Life, TaskId Id);

/// To use a part of an object, or what was borrowed from a client, is to use
/// it.
class Uses {
public:
  Uses(const Lifecycle &Life, const Order &Ordered);

  /// Each working task's first use of one of \p Objects. The uses in summarised
  /// code take a search, and are left out if all such work is over by \p At.
  EventList of(llvm::ArrayRef<PlaceId> Objects, EventId At) const;

private:
  void forEachWhole(PlaceId Part,
                    llvm::function_ref<bool(PlaceId)> Visit) const;
  void addEvents(TaskId Id);
  void addContexts();
  void addSummaries(PlaceId Object, EventList &Found) const;
  bool isIdleAt(EventId At) const;

  const Lifecycle &Life;
  const Order &Ordered;
  /// The tasks that call summarised code, and a step by which they are over.
  const std::vector<TaskId> Summarizers;
  mutable EventId AllOver = None;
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
