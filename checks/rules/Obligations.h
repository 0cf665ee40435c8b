//===- Obligations.h - Counts what holds, and reports doubt -----*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_RULES_OBLIGATIONS_H
#define SHUTDOWN_TIDY_RULES_OBLIGATIONS_H

#include "lifecycle/tasks/Lifecycle.h"
#include "rules/Finding.h"
#include "llvm/ADT/MapVector.h"

namespace shutdown_tidy::rules {

/// Takes the answer to each obligation of each rule.
class Obligations {
public:
  explicit Obligations(const lifecycle::Execution &Run) : Run(Run) {}

  /// \p What completes "cannot verify that", and is needed at \p Where. \p
  /// Check is empty for what all checks rest on.
  void record(lifecycle::Answer Given, llvm::StringRef Check,
              facts::Location Where, llvm::StringRef What);

  unsigned held() const { return Held; }
  bool hasDoubtFor(llvm::StringRef Check) const;
  /// One for each cause.
  std::vector<Finding> takeRemarks();

private:
  const lifecycle::Execution &Run;
  unsigned Held = 0;
  /// By kind and subject.
  llvm::MapVector<std::string, Finding, std::map<std::string, unsigned>>
      Remarks;
};

} // namespace shutdown_tidy::rules

#endif // SHUTDOWN_TIDY_RULES_OBLIGATIONS_H
