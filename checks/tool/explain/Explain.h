//===- Explain.h - Shows the shutdown that was understood -------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_EXPLAIN_EXPLAIN_H
#define SHUTDOWN_TIDY_TOOL_EXPLAIN_EXPLAIN_H

#include "rules/Deployment.h"
#include "rules/Standing.h"
#include "llvm/Support/raw_ostream.h"

namespace shutdown_tidy::explain {

enum class Format : uint8_t { Text, Json, Svg };

struct Program {
  rules::Verdict Judged;
  rules::Standing Is = rules::Standing::ServesNothing;
  int StopSignal = rules::Options().StopSignal;
};

/// Prints the shutdown of each program that has a `main`, once for each
/// container that it runs in, and of each serving container with no program.
///
/// \p Programs are those that \p Deployment was judged with; it may be empty.
/// The findings and remarks of both are shown, so `select` them first. Paths
/// below the absolute \p BaseFolder are shown relative to it.
void print(llvm::raw_ostream &OS, Format As, llvm::ArrayRef<Program> Programs,
           const rules::DeploymentVerdict &Deployment,
           llvm::StringRef BaseFolder);

} // namespace shutdown_tidy::explain

#endif // SHUTDOWN_TIDY_TOOL_EXPLAIN_EXPLAIN_H
