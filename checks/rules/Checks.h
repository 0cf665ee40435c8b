//===- Checks.h - The checks and their options ------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_RULES_CHECKS_H
#define SHUTDOWN_TIDY_RULES_CHECKS_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace shutdown_tidy::rules {

struct CheckInfo {
  llvm::StringLiteral Name;
  /// It warns, and fails a run only with `--strict`.
  bool Advisory;
  llvm::StringLiteral Summary;
};

inline constexpr CheckInfo AllChecks[] = {
#define CHECK(Rule, Name, Advisory, Summary) {Name, Advisory, Summary},
#include "rules/Checks.def"
};

/// Each member is named as in `CheckOptions`, after the check in its comment.
struct Options {
  /// long-handler
  double MaxSeconds = 10;
  /// missing-idempotency-key
  std::string HeaderName = "Idempotency-Key";
  /// unbounded-drain: waits for workers need a bound too. Set by `--strict`.
  bool IncludeWorkerWaits = false;
  /// missing-prestop and short-prestop: only the hook counts, and it must last
  /// 10 s. Set by `--strict`.
  bool RequireHook = false;
  /// short-prestop
  unsigned ClusterNodes = 0;
  /// The number of the signal that asks the program to stop.
  int StopSignal = 15;
  /// over-budget: the seconds from that signal to SIGKILL, for a program in no
  /// pod; 0 if they are not given.
  double GracePeriod = 0;

  template <class Archive> void fields(Archive &A) {
    A(MaxSeconds, HeaderName, IncludeWorkerWaits, RequireHook, ClusterNodes,
      StopSignal, GracePeriod);
  }
};

} // namespace shutdown_tidy::rules

#endif // SHUTDOWN_TIDY_RULES_CHECKS_H
