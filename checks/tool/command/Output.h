//===- Output.h - Writes the user's files -----------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_OUTPUT_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_OUTPUT_H

#include "llvm/Support/Error.h"
#include "llvm/Support/raw_ostream.h"

namespace shutdown_tidy::command {

/// Replaces a file whole or not at all. A device, a pipe, "-" and whatever a
/// standard stream is open on are written to as they are.
llvm::Error writeFile(llvm::StringRef Path,
                      llvm::function_ref<void(llvm::raw_ostream &)> Print);

/// An error if writing \p Path, which \p Option names, would destroy code or
/// one of \p Inputs, under whatever name.
llvm::Error refuseToOverwrite(llvm::StringRef Option, llvm::StringRef Path,
                              llvm::ArrayRef<std::string> Inputs);

/// A line on standard error that fails nothing.
void warn(const llvm::Twine &Message);

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_OUTPUT_H
