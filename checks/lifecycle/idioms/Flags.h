//===- Flags.h - Stop and readiness flags, as against data ------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_FLAGS_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_FLAGS_H

#include "lifecycle/idioms/Readiness.h"

namespace shutdown_tidy::lifecycle {

class Flags {
public:
  Flags(const Lifecycle &Life, llvm::ArrayRef<Readiness> Signals);

  /// Whether the write stops something, or changes what a readiness probe says.
  bool isFlagWrite(EventId Write, PlaceId Cell) const;

private:
  bool isData(PlaceId Cell, bool OnShutdown) const;
  bool isTakenBack(EventId Write, PlaceId Cell, bool IsStep) const;
  bool isOneWay(EventId Write, PlaceId Cell) const;
  bool isSetting(EventId Write, PlaceId Cell) const;
  bool endsService(EventId Test) const;
  bool changesCourse(EventId Test) const;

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

/// Picks the accesses to an integer that are not atomic. A few runs of one in a
/// task stand for all of them.
class PlainAccesses {
public:
  explicit PlainAccesses(const Lifecycle &Life) : Life(Life) {}

  bool take(EventId Id, PlaceId Cell);

private:
  const Lifecycle &Life;
  llvm::DenseMap<std::tuple<const facts::Instruction *, TaskId, PlaceId>,
                 unsigned>
      Runs;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_FLAGS_H
