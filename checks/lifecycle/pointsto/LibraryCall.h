//===- LibraryCall.h - A call as a model sees it ----------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_LIBRARYCALL_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_LIBRARYCALL_H

#include "lifecycle/pointsto/Execution.h"
#include "lifecycle/support/Bound.h"

namespace shutdown_tidy::lifecycle {

/// How long a sleep, a wait or a drain lasts at most.
struct TimeLimit {
  Bound Kind = Bound::None;
  double Seconds = 0;
  /// For a deadline: where the clock was read that `Seconds` count from.
  Site Origin;

  bool isKnown() const { return Kind == Bound::Known; }
};

/// The time that \p Values stand for; bare numbers count in \p Unit seconds.
TimeLimit timeOf(const ValueSet &Values, double Unit, const Execution &Run);

class LibraryCall {
public:
  LibraryCall(const Execution &Run, Site At);
  /// The destructor \p Name, run on \p Object.
  LibraryCall(const Execution &Run, Site At, const facts::Symbol &Name,
              PlaceId Object);

  llvm::StringRef name() const { return Name; }
  bool hasReceiver() const { return HasReceiver; }
  size_t size() const { return Operands.size(); }
  const ValueSet &operator[](size_t Index) const { return *Operands[Index]; }
  /// Whether the operand is a place that holds the argument.
  bool isPlace(size_t Index) const;

  /// The entries that apply.
  llvm::SmallVector<const models::CallModel *, 2> entries() const;

  /// The indices of the operands that \p Part names.
  llvm::SmallVector<size_t, 2> indices(models::Operand Part) const;
  ValueSet values(models::Operand Part) const;
  /// What the entry's role acts on.
  ValueSet object(const models::CallModel &Entry) const;
  TimeLimit time(const models::CallModel &Entry) const {
    return time(Entry, values(Entry.Time));
  }
  /// The time if the entry's operand is \p Given.
  TimeLimit time(const models::CallModel &Entry, const ValueSet &Given) const;
  /// The time that the entry's object, a timer, was set to.
  TimeLimit delay(const models::CallModel &Entry) const;
  /// The descriptors that a `Poll` waits for; `Unknown` if some are not known.
  ValueSet polled(const models::CallModel &Entry) const;
  /// Whether a call that the entry's handler interrupts is sure to go on.
  bool restartsCalls(const models::CallModel &Entry) const;
  /// The entry's signals, which may include `Unknown`.
  ValueSet signals(const models::CallModel &Entry) const;

private:
  bool applies(const models::CallModel &Entry) const;

  const Execution &Run;
  Site At;
  const facts::Symbol &Name;
  bool HasReceiver = false;
  ValueSet Destroyed;
  llvm::SmallVector<const ValueSet *, 4> Operands;
};

/// Calls \p Visit with each destructor of a library's that \p At runs.
void forEachLibraryDestructor(
    const Execution &Run, Site At,
    llvm::function_ref<void(const LibraryCall &)> Visit);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_LIBRARYCALL_H
