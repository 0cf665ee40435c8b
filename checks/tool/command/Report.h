//===- Report.h - The result of a run, in each format -----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_REPORT_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_REPORT_H

#include "rules/Deployment.h"
#include "rules/Standing.h"
#include "tool/command/Sources.h"

namespace shutdown_tidy::command {

/// A finding or a remark.
struct Reported : rules::Finding {
  /// It fails the run.
  bool Blocks = false;
  /// Stays the same when lines move, and differs between a run's findings.
  std::string Fingerprint;
};

/// What is said of one program and of the containers that it runs in.
struct ProgramReport {
  /// Among the programs that were judged.
  size_t Index = 0;
  const rules::Verdict *Judged = nullptr;
  std::vector<const deploy::Container *> Containers;
  /// All of its files were analysed, and no work limit was reached.
  bool Complete = true;
  /// Indices into `Report::Findings`.
  std::vector<size_t> Shown;
  /// These count what the run does not show too.
  size_t Faults = 0;
  size_t Doubts = 0;
  /// The findings and doubts that NOLINT or the baseline accepts.
  size_t Accepted = 0;

  rules::Standing standing() const {
    using rules::Standing;
    if (Faults != 0)
      return Standing::Faulty;
    if (Doubts != 0 || !Complete)
      return Standing::Unverified;
    return Judged->Shutdown.Servers != 0 ? Standing::Verified
                                         : Standing::ServesNothing;
  }
};

struct Report {
  /// With the remarks, sorted by place.
  std::vector<Reported> Findings;
  /// Those that have a `main`.
  std::vector<ProgramReport> Programs;
  /// What kept the analysis from being complete.
  std::vector<facts::Problem> Problems;
  /// What CI systems resolve paths against.
  std::string Checkout;
};

/// The name that CI formats give a problem, as the plugin does.
inline constexpr llvm::StringLiteral ProblemName =
    "shutdown-incomplete-analysis";

/// The findings in Clang's form, with their source lines and notes.
void printText(llvm::raw_ostream &OS, const Report &R, Sources &Text);
void printProblems(llvm::raw_ostream &OS, const Report &R, Sources &Text);
void printWarning(llvm::raw_ostream &OS, const facts::Problem &P,
                  Sources &Text);
void printNote(llvm::raw_ostream &OS, const facts::Problem &P, Sources &Text);

/// These have the problems too, so that an incomplete run never looks clean.
void printJson(llvm::raw_ostream &OS, const Report &R);
void printSarif(llvm::raw_ostream &OS, const Report &R, Sources &Text);
void printGitHub(llvm::raw_ostream &OS, const Report &R, Sources &Text);
void printGitLab(llvm::raw_ostream &OS, const Report &R);

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_REPORT_H
