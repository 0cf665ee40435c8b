//===- Conditions.h - What is known on each side of a branch ----*- C++ -*-===//
//
// Traces a branch's condition back through locals, parameters and the results
// of calls, to the state that it rests on.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_GRAPH_CONDITIONS_H
#define SHUTDOWN_TIDY_LIFECYCLE_GRAPH_CONDITIONS_H

#include "lifecycle/pointsto/Accesses.h"
#include "lifecycle/pointsto/LibraryCall.h"

namespace shutdown_tidy::lifecycle {

/// The outcomes of a comparison that a relation allows.
enum Relation : uint8_t {
  Less = 1,
  Equal = 2,
  Greater = 4,
  Unequal = Less | Greater,
  Anything = Less | Equal | Greater,
};

/// A subject, and how it compares with `Value`.
struct Test {
  enum KindType : uint8_t {
    /// What `Places` hold.
    Cell,
    /// The number of items in `Places`.
    Size,
    /// What the library call `At` gave.
    Result,
    /// Whether a stop was requested of the token in `Places`.
    Token,
    /// The time, against the deadline `Time`.
    Clock,
    /// The number of the signal that has arrived.
    Signal,
    Other,
  };
  KindType Kind = Other;
  Relation Is = Anything;
  double Value = 0;
  /// The text or the enumerator that the subject equals.
  llvm::StringRef Label;
  /// Where the subject is read.
  Site At;
  PlaceList Places;
  TimeLimit Time;
  /// It was read into a local, and so possibly long before the branch.
  bool Snapshot = false;
  /// It is compared with another variable, and is found not to be equal.
  bool Differs = false;
  /// A limit has left out other tests, which the branch rests on too.
  bool Truncated = false;

  bool admits(double Number) const {
    return Is & (Number < Value ? Less : Number > Value ? Greater : Equal);
  }
  /// Whether the two cannot both hold, if their subjects are the same. Subjects
  /// that are no places may always be.
  bool mayContradict(const Test &That) const;
  /// A count that this holds for is zero.
  bool meansZero() const {
    return admits(0) && !admits(1) && !admits(Value + 1);
  }
};

/// Tests that hold together.
using Alternative = llvm::SmallVector<Test, 1>;
/// One of these holds. With none, the branch is never taken.
using Condition = llvm::SmallVector<Alternative, 1>;

bool anyTest(const Condition &When, llvm::function_ref<bool(const Test &)> Is);
/// Whether each alternative has such a test.
bool implies(const Condition &When, llvm::function_ref<bool(const Test &)> Is);

class Conditions {
public:
  Conditions(const Execution &Run, const Accesses &Touched)
      : Run(Run), Touched(Touched) {}

  /// What is known if the register \p At is true, and if it is false. At least
  /// one can happen, or the rest of the task would be lost without a word.
  std::array<Condition, 2> sidesOf(Site At);
  /// What is known if the predicate that the call \p At runs gives true.
  Condition whenPredicateHolds(Site At);
  /// That the token which \p Entry names has been asked to stop.
  Test stopOf(Site At, const ValueSet &Token) const;

private:
  /// The comparison that is asked about; only its subject is still open.
  struct Question {
    Relation Is;
    double Value = 0;
    llvm::StringRef Label = {};
    /// Zero means an empty optional or pointer, which an item never is.
    bool Presence = false;
    /// The subject is an optional, so a number in it is an item too.
    bool IsOptional = false;
  };
  static Question truth(bool Truth) { return {Truth ? Unequal : Equal}; }

  Condition withinBudget(llvm::function_ref<Condition()> Explain);
  Condition explain(Site At, Question Asked);
  Condition explainComparison(Site At, bool Truth);
  Condition explainOperands(Site At, bool Differ);
  Condition explainPlace(Site At, const ValueSet &Pointers, Question Asked);
  Condition explainSignal(Site At, const ValueSet &Values, Question Asked);
  Condition explainWrite(Site Write, Site Read, Question Asked);
  Condition explainParameter(Site At, Question Asked);
  Condition explainResults(Site At, Question Asked);
  Condition explainLibraryCall(Site At, Question Asked);
  Condition guard(FrameId Frame, BlockId Block, BlockId Since);
  static Test ask(Test::KindType Kind, Site At, Question Asked);
  Site operand(Site At, size_t Index) const {
    return {At.Frame, Run.instruction(At).Operands[Index]};
  }

  const Execution &Run;
  const Accesses &Touched;
  /// What is left of the work that one branch may take.
  int Budget = 0;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_GRAPH_CONDITIONS_H
