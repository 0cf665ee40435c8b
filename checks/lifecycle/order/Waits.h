//===- Waits.h - The events that wait for a task or a server ----*- C++ -*-===//
//
// All guesses at what a program means by a wait are here. Each one that is not
// sure gives a doubtful wait, so that it can make an answer unknown and can
// never make it hold.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_ORDER_WAITS_H
#define SHUTDOWN_TIDY_LIFECYCLE_ORDER_WAITS_H

#include "lifecycle/tasks/Lifecycle.h"

namespace shutdown_tidy::lifecycle {

struct Wait {
  EventId At;
  /// Why it may be no wait for these tasks after all.
  Doubt Why;
};

/// What it takes for a wait for a server's requests to be of use.
enum class Need : uint8_t {
  /// They are about to be cut, so a moment at which none is running will do.
  Cut,
  /// The process is about to end.
  Exit,
  /// Something that they use is about to go, so no more may arrive.
  Close,
};

struct WaitSet {
  /// The tasks that are waited for.
  llvm::BitVector Tasks;
  bool IsServer = false;
  /// In execution order.
  std::vector<Wait> Waits;
  /// A wait that an unknown library may run at any time.
  Doubt Anytime;
  /// What is waited for runs anew after these.
  EventList Restarts;
};

class Waits {
public:
  explicit Waits(const Lifecycle &Life);

  WaitSet forTask(TaskId Id) const;
  WaitSet forHost(HostId Id, Need For) const;
  /// The joins and drains that name the task, or its server.
  EventList naming(TaskId Id) const;
  /// Whether the test looks at how much work these tasks have left. With
  /// \p ForZero it must be the side on which none is left.
  bool watches(EventId Test, const WaitSet &Whom, bool ForZero = false) const;
  /// A destruction during start-up that may not be the last, and so is not.
  bool isDismissed(EventId Id) const;

private:
  /// `sleep(5)` may be somebody's way to wait for work to end, and
  /// `usleep(1000)` is not. Ahead of a cut, any real pause may be.
  static constexpr double LongSleep = 5;
  static constexpr double PauseBeforeCut = 1;

  void addNamed(WaitSet &Found, llvm::ArrayRef<EventId> Ends) const;
  void addImplied(WaitSet &Found, double EnoughSleep,
                  llvm::function_ref<bool(EventId)> Counts) const;
  llvm::ArrayRef<EventId> sightsOf(TaskId Handler) const;
  void finish(WaitSet &Found) const;
  bool isNotifiedBy(EventId Id, const WaitSet &Whom) const;
  bool servesQueue(EventId Id) const;
  bool isDeadline(EventId Sleep) const;
  bool onlyEmpties(const Event &E, const WaitSet &Whom) const;

  // WaitsInDoubt.cpp
  Doubt asBlindWait(EventId Id, double EnoughSleep) const;
  bool mayJoin(EventId Join, TaskId Thread) const;
  void addHandovers(WaitSet &Found, llvm::ArrayRef<PlaceId> Objects) const;

  /// How one task changes a cell.
  struct Changer {
    TaskId Task;
    bool Adjusts = false;
    bool Pushes = false;
    bool Removes = false;
    unsigned Stores = 0;
  };
  llvm::ArrayRef<Changer> changersOf(PlaceId Cell) const;

  const Lifecycle &Life;
  mutable llvm::DenseMap<PlaceId, std::vector<Changer>> Changers;
  mutable llvm::DenseMap<TaskId, llvm::SetVector<EventId>> Sights;
  /// The events that may wait for something.
  std::vector<EventId> Candidates;
  /// The loops that take from a queue, and those of them that never pause.
  llvm::BitVector Taking;
  llvm::BitVector Emptying;
  /// The joins that are of no known thread.
  std::vector<EventId> BlindJoins;
  /// Ahead of the first stop, where a sleep only lets traffic move away.
  EventSet BeforeStop;
  EventSet AfterStop;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_ORDER_WAITS_H
