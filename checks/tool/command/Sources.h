//===- Sources.h - The text that findings point into ------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_SOURCES_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_SOURCES_H

#include "rules/Finding.h"
#include "clang/Basic/SourceManager.h"

namespace shutdown_tidy::command {

/// Reads each file once, when it is first asked for.
class Sources {
public:
  /// For text that is not on disk, or not as it was read. The file has \p Mark
  /// before it, which locations do not count.
  void add(llvm::StringRef File, llvm::StringRef Text,
           llvm::StringRef Mark = "");

  std::optional<llvm::StringRef> text(llvm::StringRef File);
  llvm::StringRef markOf(llvm::StringRef File) { return open(File).Mark; }
  /// Invalid if the file cannot be read.
  clang::FullSourceLoc locate(const facts::Location &Where);
  /// The column of \p Where in Unicode characters, not in bytes.
  unsigned characterColumn(const facts::Location &Where);

  /// Whether NOLINT covers \p F. Unbalanced blocks add to \p Problems.
  bool isSuppressed(const rules::Finding &F,
                    std::vector<facts::Problem> &Problems);

private:
  struct File {
    std::string Name;
    std::string Text;
    std::string Mark;
    bool IsAscii = true;
    std::unique_ptr<clang::SourceManagerForFile> Manager;
  };
  const File &open(llvm::StringRef Path);

  llvm::StringMap<File> Files;
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_SOURCES_H
