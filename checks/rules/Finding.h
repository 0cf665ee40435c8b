//===- Finding.h - What a rule reports --------------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_RULES_FINDING_H
#define SHUTDOWN_TIDY_RULES_FINDING_H

#include "facts/Facts.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace shutdown_tidy::rules {

struct Note {
  facts::Location Where;
  std::string Message;

  template <class Archive> void fields(Archive &A) { A(Where, Message); }
};

/// The `Check` of a remark: a finding that reports no fault, but says what
/// could not be verified, and why.
inline constexpr llvm::StringLiteral Unverified = "shutdown-unverified";

struct Finding {
  /// The check's full name.
  std::string Check;
  facts::Location Where;
  std::string Message;
  /// From the signal, or the thread's start, to the fault.
  std::vector<Note> Notes;
  std::vector<facts::Edit> Fix;
  /// The standard header that each file in `Fix` needs, without brackets.
  std::string FixInclude;
  /// Tells findings of one check and file apart without a line or a path.
  std::string Subject;
  /// The checks that report the same cause better.
  std::vector<std::string> YieldsTo;
  /// For a remark: the kind of its cause, such as "undefined-call".
  std::string Doubt;
  /// For a remark: the checks whose obligations it leaves open.
  std::vector<std::string> Affects;

  bool isRemark() const { return Check == Unverified; }
  template <class Archive> void fields(Archive &A) {
    A(Check, Where, Message, Notes, Fix, FixInclude, Subject, YieldsTo, Doubt,
      Affects);
  }
};

/// Whether two reports, perhaps from different programs, say the same.
bool haveSameCause(const Finding &A, const Finding &B);

/// Tells \p F from the others of its check and file, without a line or a path.
std::string identityOf(const Finding &F);

/// Leaves the findings to show: those whose check is enabled for them and that
/// yield to no enabled check, each once, sorted by place. A remark also needs
/// one of the checks that it affects, if it names any.
void select(
    std::vector<Finding> &Findings,
    llvm::function_ref<bool(llvm::StringRef Check, const Finding &)> IsEnabled);

} // namespace shutdown_tidy::rules

#endif // SHUTDOWN_TIDY_RULES_FINDING_H
