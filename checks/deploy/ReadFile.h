//===- ReadFile.h - Reads a user's file, up to a limit ----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_DEPLOY_READFILE_H
#define SHUTDOWN_TIDY_DEPLOY_READFILE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace shutdown_tidy::deploy {

/// The `Location::File` of what was read from standard input.
inline constexpr llvm::StringLiteral StandardInput = "<stdin>";
inline constexpr llvm::StringLiteral ByteOrderMark = "\xEF\xBB\xBF";

/// The bytes of \p File, which may be a pipe or `StandardInput`. An error is
/// the cause, without the file's name.
llvm::Expected<std::string> readFile(llvm::StringRef File, size_t MaxMebibytes);

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_READFILE_H
