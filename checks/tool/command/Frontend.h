//===- Frontend.h - Clang, set up for one file ------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_FRONTEND_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_FRONTEND_H

#include "tool/command/Configuration.h"
#include "tool/command/Database.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace clang {
class CompilerInvocation;
class DiagnosticConsumer;
class FrontendAction;
} // namespace clang

namespace shutdown_tidy::command {

struct Frontend {
  /// Flags that Clang does not know are dropped. An error is the cause and the
  /// remedy, without the file's name.
  static llvm::Expected<Frontend>
  create(const Compilation &C, const clang::tidy::ClangTidyOptions &Tidy);

  /// One whose invocation may be changed, and which reads through \p Through.
  Frontend copy(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Through) const;

  /// Adds a file that is not on the disk. \p Bytes must outlive this.
  void mapFile(llvm::StringRef Path, llvm::StringRef Bytes);

  /// Equal for two files that are compiled alike.
  uint64_t hashFlags() const;

  /// False if there was an error.
  bool run(std::unique_ptr<clang::FrontendAction> Action,
           clang::DiagnosticConsumer &Diagnostics) const;

  std::shared_ptr<clang::CompilerInvocation> Invocation;
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk;
  std::string Directory;
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_FRONTEND_H
