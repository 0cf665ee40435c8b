//===- Termination.h - How the kubelet would stop it ------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_DRILL_TERMINATION_H
#define SHUTDOWN_TIDY_TOOL_DRILL_TERMINATION_H

#include "deploy/Signals.h"
#include "llvm/Support/Error.h"
#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace shutdown_tidy::drill {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// What the user gave. Each value overrides that of the container.
struct TerminationOptions {
  std::vector<std::string> Manifests;
  /// "[WORKLOAD/]NAME"; empty if the manifests leave no choice.
  std::string Container;
  std::optional<int> Signal;
  std::optional<Seconds> Pause;
  std::optional<Seconds> Grace;
};

struct Termination {
  int Signal;
  /// From the pod's deletion to the signal. The server cannot tell that this
  /// time passes, so the drill subtracts it and does not wait for it.
  Seconds Pause;
  /// From the signal to SIGKILL.
  Seconds KillAfter;
};

llvm::Expected<Termination> resolve(const TerminationOptions &Options);

using deploy::parseSignal, deploy::signalName;

} // namespace shutdown_tidy::drill

#endif // SHUTDOWN_TIDY_TOOL_DRILL_TERMINATION_H
