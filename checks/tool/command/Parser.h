//===- Parser.h - Runs Clang on one file ------------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_PARSER_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_PARSER_H

#include "tool/Summaries.h"
#include "tool/command/Configuration.h"
#include "tool/command/Database.h"
#include "tool/command/Inputs.h"

namespace clang {
class CompilerInvocation;
} // namespace clang

namespace shutdown_tidy::command {

struct ParsedFile {
  facts::Unit Facts;
  /// The main file and the project's headers that it includes.
  std::vector<tool::FileDigest> Files;
  /// Clang's first error, if there was one, and what to do about it.
  facts::Problem Error;
  /// How near it comes to each name in the user's models.
  std::vector<Likeness> ModelNames;
  /// A hash of `Facts`.
  uint64_t Digest = 0;

  template <class Archive> void fields(Archive &A) {
    A(Facts, Files, Error, ModelNames, Digest);
  }
};

class Parser {
public:
  /// Flags that Clang does not know are dropped. An error is the cause and the
  /// remedy, without the file's name.
  static llvm::Expected<Parser>
  create(const Compilation &C, const Configuration &Config, bool FullParse);

  /// A hash of all that decides the result, except the files.
  uint64_t key() const;

  /// \p Inputs receives the files that decided it.
  ParsedFile parse(std::vector<Input> &Inputs) const;

private:
  Parser() = default;

  std::shared_ptr<clang::CompilerInvocation> Invocation;
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk;
  std::string Directory;
  models::ModelSet Models;
  llvm::ArrayRef<ModelEntry> ModelEntries;
  bool FullParse = false;
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_PARSER_H
