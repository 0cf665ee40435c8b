//===- Keeper.h - The process that cleans up --------------------*- C++ -*-===//
//
// A keeper stands between the drill and a command, as a container's runtime
// would. It adopts whatever the command leaves behind, and kills it when the
// command ends or the drill goes away, even by SIGKILL. Its children are all of
// the command's making, which is not true of the drill's own.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_TOOL_DRILL_KEEPER_H
#define SHUTDOWN_TIDY_TOOL_DRILL_KEEPER_H

#include "llvm/ADT/ArrayRef.h"
#include <optional>
#include <string>

namespace shutdown_tidy::drill {

/// Call it in a new child. Runs \p Command with both its streams on \p Output.
///
/// On \p Channel, it says 0 or the `errno` of a failed start, and at the end
/// the command's wait status. Each number that it hears is a signal to send.
[[noreturn]] void becomeKeeper(llvm::ArrayRef<std::string> Command, int Channel,
                               int Output);

void sendNumber(int Channel, int Number);
/// Blocks. Nothing if the other side is gone.
std::optional<int> receiveNumber(int Channel);

} // namespace shutdown_tidy::drill

#endif // SHUTDOWN_TIDY_TOOL_DRILL_KEEPER_H
