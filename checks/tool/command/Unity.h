//===- Unity.h - The sources behind a unity file ----------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_UNITY_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_UNITY_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace shutdown_tidy::command {

/// The sources that \p File includes, if it has nothing but directives; else
/// \p File itself. It is compiled in \p Directory, and all paths are absolute.
std::vector<std::string> sourcesOf(const std::string &File,
                                   llvm::StringRef Directory);

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_UNITY_H
