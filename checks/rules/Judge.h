//===- Judge.h - Runs the code checks on a program --------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_RULES_JUDGE_H
#define SHUTDOWN_TIDY_RULES_JUDGE_H

#include "lifecycle/link/Program.h"
#include "lifecycle/narrate/Timeline.h"
#include "rules/Checks.h"
#include "rules/Finding.h"

namespace shutdown_tidy::rules {

struct Verdict {
  /// Of every code check; `select` leaves those to show.
  std::vector<Finding> Findings;
  /// One for each cause of doubt.
  std::vector<Finding> Remarks;
  /// The number of obligations that hold.
  unsigned Holds = 0;
  lifecycle::Timeline Shutdown;
  /// Work limits that the program reached, beside those of its units.
  std::vector<facts::Problem> Problems;
  /// What it took, as the number of instructions with all calls unfolded.
  uint64_t Size = 0;

  template <class Archive> void fields(Archive &A) {
    A(Findings, Remarks, Holds, Shutdown, Problems, Size);
  }
};

/// What a verdict was made from, which for a large program is slow to free.
using Workings = std::shared_ptr<const void>;

/// May be called from several threads at once.
/// The workings replace \p Kept, if that is given.
Verdict judge(const lifecycle::Program &P, const models::ModelSet &Models,
              const Options &Settings, Workings *Kept = nullptr);

} // namespace shutdown_tidy::rules

#endif // SHUTDOWN_TIDY_RULES_JUDGE_H
