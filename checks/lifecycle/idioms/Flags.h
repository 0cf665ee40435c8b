//===- Flags.h - Stop and readiness flags, as against data ------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_FLAGS_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_FLAGS_H

#include "lifecycle/idioms/Readiness.h"
#include "lifecycle/pointsto/PlaceIndex.h"

namespace shutdown_tidy::lifecycle {

class Flags {
public:
  Flags(const Lifecycle &Life, llvm::ArrayRef<Readiness> Signals);

  /// Whether the write stops something, or changes what a readiness probe says.
  bool isFlagWrite(EventId Write, PlaceId Cell) const;
  /// The shutdown's writes to a flag that a loop reads, where a limit has left
  /// it open whether they end that loop.
  EventList findLostOrders() const;

private:
  bool isData(PlaceId Cell, bool OnShutdown) const;
  bool isTakenBack(EventId Write, PlaceId Cell, bool IsStep) const;
  bool isOneWay(EventId Write, PlaceId Cell) const;
  bool isSetting(EventId Write, PlaceId Cell) const;
  bool endsService(EventId Test) const;
  bool changesCourse(EventId Test) const;
  PlaceIndex<EventId> findOrders() const;
  bool mayHideTestOf(EventId Exit, PlaceId Cell) const;

  const Lifecycle &Life;
  const Graph &G;
  llvm::ArrayRef<Readiness> Signals;
  /// By cell, the writes that recur as the program works.
  llvm::DenseMap<PlaceId, EventList> Recurring;
  llvm::BitVector WaitingLoops;
  /// The events that hand work on, and those that move a shutdown on.
  EventList Handovers;
  EventList Advances;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_FLAGS_H
