//===- Loopback.h - Where the drill may send requests -----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_DRILL_LOOPBACK_H
#define SHUTDOWN_TIDY_TOOL_DRILL_LOOPBACK_H

#include "llvm/Support/Error.h"
#include <string>

namespace shutdown_tidy::drill {

/// Fails unless \p Url is HTTP or HTTPS on a loopback address or "localhost".
/// It asks no resolver, and sends nothing.
llvm::Error requireLoopback(const std::string &Url);

} // namespace shutdown_tidy::drill

#endif // SHUTDOWN_TIDY_TOOL_DRILL_LOOPBACK_H
