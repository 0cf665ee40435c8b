//===- Signals.h - The names of signals -------------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_DEPLOY_SIGNALS_H
#define SHUTDOWN_TIDY_DEPLOY_SIGNALS_H

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace shutdown_tidy::deploy {

/// The signal that \p Text names as Docker and systemd do: "SIGINT", "INT",
/// "2" or "SIGRTMIN+3".
std::optional<int> parseSignal(llvm::StringRef Text);

/// "SIGINT"
std::string signalName(int Signal);

/// Whether a program can handle it at all.
bool canBeHandled(int Signal);

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_SIGNALS_H
