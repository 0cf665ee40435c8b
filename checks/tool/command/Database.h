//===- Database.h - Compile databases as they come --------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_DATABASE_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_DATABASE_H

#include "facts/Facts.h"
#include "llvm/Support/Error.h"

namespace shutdown_tidy::command {

/// One way to compile one file. Paths are absolute.
struct Compilation {
  std::string File;
  std::string Directory;
  /// The compiler and its flags, without launchers, response files or outputs.
  std::vector<std::string> Arguments;
  /// The build targets that compile it so; see `facts::Unit::Target`.
  std::vector<std::string> Targets;
  /// `File` or, for a unity file, the sources that it includes. The first one's
  /// configuration is that of the compilation.
  std::vector<std::string> Sources;
};

struct Database {
  /// Empty if the flags came from the command line.
  std::string Folder;
  /// Each once, in an order that does not depend on the database's.
  std::vector<Compilation> Compilations;
  /// The entries for assembly, Fortran and the like.
  unsigned OtherLanguages = 0;
  /// Those that the user left out.
  unsigned Excluded = 0;
  /// The entries that had to be left out.
  std::vector<facts::Problem> Problems;
  /// The database itself, and its response files.
  std::vector<std::string> Inputs;
};

using PathFilter = llvm::function_ref<bool(llvm::StringRef Path)>;

/// The `compile_commands.json` in the working directory or its `build`, or else
/// in such a place above \p File. Nothing if there is none.
std::string findDatabase(llvm::StringRef File);

/// \p Path is the database or its folder. One with no C or C++ is an error.
llvm::Expected<Database> readDatabase(llvm::StringRef Path,
                                      PathFilter IsExcluded);

/// Compiles each of \p Files with \p Flags, in the working directory.
Database makeDatabase(llvm::ArrayRef<std::string> Files,
                      llvm::ArrayRef<std::string> Flags, PathFilter IsExcluded);

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_DATABASE_H
