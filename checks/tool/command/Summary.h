//===- Summary.h - The closing words of a run -------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_SUMMARY_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_SUMMARY_H

#include "tool/command/Triage.h"

namespace shutdown_tidy::command {

/// "1 file", "2 files".
std::string count(size_t Number, llvm::StringRef Noun);

/// "3 files (1 parsed, 2 from the cache)".
std::string describeFiles(const Database &Given, const Analysis &Done);

/// A line for each program, except that many that serve nothing share one.
void printVerdicts(llvm::raw_ostream &OS, const Report &R);

/// Says what was understood, so that "no findings" cannot be mistaken for
/// "recognised nothing". \p Programs are the distinct ones.
void printUnderstood(llvm::raw_ostream &OS, const Database &Given,
                     const Analysis &Done,
                     llvm::ArrayRef<rules::Binary> Programs,
                     const rules::DeploymentVerdict *Deployment);

void printOutcome(llvm::raw_ostream &OS, const Report &R, const Tally &Rest);

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_SUMMARY_H
