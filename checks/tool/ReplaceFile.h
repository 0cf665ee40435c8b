//===- ReplaceFile.h - Writes a file whole or not at all --------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_REPLACEFILE_H
#define SHUTDOWN_TIDY_TOOL_REPLACEFILE_H

#include "llvm/Support/Error.h"
#include "llvm/Support/FileUtilities.h"

namespace shutdown_tidy::tool {

enum class FileKind : uint8_t {
  /// It must survive a loss of power, and may be a link.
  Users,
  /// It has a checksum, and can be made again.
  Cached,
};

/// The new text of a file, kept beside it until `commit`. The file keeps its
/// mode, its owner where that is allowed, and the links that lead to it.
class PendingFile {
public:
  static llvm::Expected<PendingFile>
  write(llvm::StringRef Path, llvm::StringRef Bytes, FileKind Kind);
  llvm::Error commit();

private:
  std::string Target;
  std::string Temporary;
  std::unique_ptr<llvm::FileRemover> Remover;
};

/// An error is the cause, without the file's name.
llvm::Error replaceFile(llvm::StringRef Path, llvm::StringRef Bytes,
                        FileKind Kind);

} // namespace shutdown_tidy::tool

#endif // SHUTDOWN_TIDY_TOOL_REPLACEFILE_H
