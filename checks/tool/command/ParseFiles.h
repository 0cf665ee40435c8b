//===- ParseFiles.h - Parses many files, sharing their headers --*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_PARSEFILES_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_PARSEFILES_H

#include "tool/command/Cache.h"
#include "tool/command/Request.h"

namespace shutdown_tidy::command {

struct FileToParse {
  const Compilation *From = nullptr;
  const Configuration *Config = nullptr;
};

/// \p Take gets an index of \p Files with its encoded `CacheEntry`, or else
/// with the cause of its worker's end. The entry of a file that cannot even be
/// parsed has no key.
void parseFiles(
    llvm::ArrayRef<FileToParse> Files, const Request &R,
    llvm::function_ref<void(size_t, llvm::Expected<std::string>)> Take);

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_PARSEFILES_H
