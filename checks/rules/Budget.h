//===- Budget.h - What the manifest checks ask of a container ---*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_RULES_BUDGET_H
#define SHUTDOWN_TIDY_RULES_BUDGET_H

#include "deploy/Container.h"
#include "lifecycle/narrate/Timeline.h"
#include "rules/Checks.h"
#include "rules/Finding.h"

namespace shutdown_tidy::rules {

/// "10 s", "0.25 s".
std::string formatSeconds(double Seconds);

/// A container, and the shutdown of its program if one is paired with it.
struct Budget {
  const deploy::Container &Container;
  const lifecycle::Timeline *Shutdown;

  /// Whether requests are routed to it, so that it needs a pause.
  bool serves() const;

  /// The hook as it runs: a grace period of 0 skips it.
  deploy::HookTime hook() const;

  /// The time that certainly passes between the pod's deletion and the exit,
  /// if every wait runs to its limit.
  double total() const;
  /// Whether `total` leaves no time to exit before SIGKILL.
  bool isExceeded() const;

  /// The time that traffic gets to move away, if it is known.
  std::optional<double> pause(const Options &Settings) const;
  /// Notes at the parts of `pause`, and at the call that ends it.
  void notePause(Finding &F, const Options &Settings) const;

  /// A finding on this container that says so if it has no program.
  Finding report(const facts::Location &Where, std::string Message) const;
  Finding remark(const facts::Location &Where, llvm::StringRef Doubt,
                 std::string Message) const;
};

/// The shortest pause that passes, and the one to advise.
double minimumPause(const Options &Settings);
double advisedPause(const Options &Settings);

/// Each gives a finding, or a remark that leaves it open.
#define CODE_CHECK(Rule, Name, Advisory, Summary)
#define DEPLOY_CHECK(Rule, Name, Advisory, Summary)                            \
  std::optional<Finding> check##Rule(const Budget &B, const Options &Settings);
#include "rules/Checks.def"

} // namespace shutdown_tidy::rules

#endif // SHUTDOWN_TIDY_RULES_BUDGET_H
