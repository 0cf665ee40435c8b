//===- Baseline.h - The findings that a project has accepted ----*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_BASELINE_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_BASELINE_H

#include "rules/Finding.h"
#include "llvm/Support/Error.h"

namespace shutdown_tidy::command {

/// Names a finding without its line or the path of the checkout.
struct BaselineEntry {
  /// The end of the file's path.
  std::string File;
  std::string Check;
  std::string Subject;
};

using Baseline = std::vector<BaselineEntry>;

inline constexpr size_t MaxBaselineMebibytes = 16;

llvm::Expected<Baseline> parseBaseline(llvm::StringRef Text);
void printBaseline(llvm::raw_ostream &OS, const Baseline &Entries);

/// \p Root is `Roots::Project`.
Baseline makeBaseline(llvm::ArrayRef<rules::Finding> Findings,
                      llvm::StringRef Root);

/// Removes one finding for each entry that has one, and returns the entries
/// that have none.
Baseline applyBaseline(Baseline Entries, std::vector<rules::Finding> &Findings,
                       llvm::StringRef Root);

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_BASELINE_H
