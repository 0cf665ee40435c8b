//===- Triage.h - From verdicts to a report ---------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_TRIAGE_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_TRIAGE_H

#include "tool/command/Baseline.h"
#include "tool/command/Report.h"
#include "tool/command/Selection.h"

namespace shutdown_tidy::command {

/// What a run has found and does not show, and what it repaired.
struct Tally {
  size_t Suppressed = 0;
  size_t Accepted = 0;
  size_t Elsewhere = 0;
  /// The remarks that `Checks` turns off.
  size_t Muted = 0;
  size_t Fixed = 0;
};

/// Decides what becomes of each finding and remark. The steps come in the order
/// of their calls.
class Triage {
public:
  Triage(const Request &R, const Project &Given, Selection &Select, Report &Out,
         Tally &Rest)
      : R(R), Given(Given), Select(Select), Out(Out), Rest(Rest) {}

  /// Takes what is enabled and not suppressed, once for each cause. Both
  /// arguments must outlive the report.
  void collect(llvm::ArrayRef<rules::Binary> Programs,
               const rules::DeploymentVerdict &Deployment, Sources &Text);
  /// What nobody has accepted so far, sorted by place.
  llvm::ArrayRef<rules::Finding> open() const { return Open; }
  bool isOpen(const rules::Finding &F) const;

  /// Returns the entries that accepted nothing.
  Baseline accept(const Baseline &Entries);

  /// Fills in the findings and the programs of the report. \p IsComplete says
  /// whether all of a program was analysed.
  void report(llvm::function_ref<bool(size_t Program)> IsComplete);

private:
  void reportFindings();
  void moveToTemplates();
  void count(std::vector<rules::Finding> Own, ProgramReport &P) const;

  const Request &R;
  const Project &Given;
  Selection &Select;
  Report &Out;
  Tally &Rest;

  llvm::ArrayRef<rules::Binary> Programs;
  llvm::ArrayRef<rules::Pairing> Pairings;
  std::vector<rules::Finding> Open;
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_TRIAGE_H
