//===- LibraryCall.h - A call as a model sees it ----------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_LIBRARYCALL_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_LIBRARYCALL_H

#include "lifecycle/narrate/Timeline.h"
#include "lifecycle/pointsto/Execution.h"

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

/// The fields in which the analysis keeps a library object's state.
constexpr llvm::StringLiteral SignalsField = "(signals)";
constexpr llvm::StringLiteral DelayField = "(delay)";
/// The field in which the facts keep a smart pointer's deleter.
constexpr llvm::StringLiteral DeleterField = "(deleter)";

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

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_LIBRARYCALL_H
