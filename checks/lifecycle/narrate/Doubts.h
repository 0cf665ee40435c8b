//===- Doubts.h - A doubt as a remark puts it -------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_NARRATE_DOUBTS_H
#define SHUTDOWN_TIDY_LIFECYCLE_NARRATE_DOUBTS_H

#include "lifecycle/pointsto/Execution.h"

namespace shutdown_tidy::lifecycle {

struct DoubtText {
  /// As JSON and the dumps spell the kind: "undefined-call".
  llvm::StringRef Kind;
  facts::Location Where;
  /// The function, the call or the object that it is about.
  std::string Subject;
  std::string Cause;
  /// A lower-case imperative phrase.
  std::string Remedy;
};

DoubtText describe(const Execution &Run, Doubt Why);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_NARRATE_DOUBTS_H
