//===- Summaries.h - Linked programs, kept between runs ---------*- C++ -*-===//
//
// The command stores each program that it judged. With them the plugin and the
// editor, which parse one file, see across files without linking the project.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_TOOL_SUMMARIES_H
#define SHUTDOWN_TIDY_TOOL_SUMMARIES_H

#include "rules/Deployment.h"

namespace shutdown_tidy::tool {

/// A file as it was when it was parsed.
struct FileDigest {
  /// As in `facts::Location`.
  std::string Path;
  /// `llvm::xxh3_64bits` of its text.
  uint64_t Hash = 0;

  template <class Archive> void fields(Archive &A) { A(Path, Hash); }
};

struct JudgedProgram {
  const lifecycle::Program *Linked = nullptr;
  /// As `rules::judge` returned it, before `rules::select`.
  const rules::Binary *Result = nullptr;
  /// A hash of all that went into the verdict.
  uint64_t Key = 0;
  /// The fingerprint of the models from `loadModels`.
  uint64_t Models = 0;
};

/// The cache of the compile database in \p DatabaseDirectory, unless
/// `Settings::CacheDirectory` names another. Summaries take only its subfolder
/// `programs`.
std::string defaultCacheDirectory(llvm::StringRef DatabaseDirectory);

/// The default cache of the database that \p File is compiled by, or nothing if
/// it has no summaries. Looks in \p CompileDirectory, the folders above both,
/// and the `build` folders of those above \p File.
std::string findCacheDirectory(llvm::StringRef File,
                               llvm::StringRef CompileDirectory);

/// Replaces the stored summaries by those of \p Programs, which are all of the
/// database's. Readers and other writers may be at work meanwhile. \p FilesOf
/// gives a unit's main file and the project's headers that it includes.
llvm::Error storeSummaries(
    llvm::StringRef CacheDirectory, llvm::ArrayRef<JudgedProgram> Programs,
    llvm::function_ref<llvm::ArrayRef<FileDigest>(const facts::Unit &)>
        FilesOf);

/// The file that a host has parsed.
struct OpenFile {
  facts::Unit Facts;
  /// What was parsed, which an editor may not have saved.
  llvm::StringRef Text;
  /// Somebody is typing in it, and waits for the answer.
  bool InEditor = false;
};

/// Judges the stored programs that \p Open is part of, with its facts in place
/// of the stored ones, or \p Open alone if there are none. What is stale,
/// damaged or missing counts as unknown. For pairing with containers, the
/// result also has a verdict without findings or steps for each other stored
/// program that has a `main`. The paths in \p Open take the stored spelling.
std::vector<rules::Binary> judgeWithSummaries(OpenFile &Open,
                                              llvm::StringRef CacheDirectory,
                                              const models::ModelSet &Models,
                                              const rules::Options &Options);

} // namespace shutdown_tidy::tool

#endif // SHUTDOWN_TIDY_TOOL_SUMMARIES_H
