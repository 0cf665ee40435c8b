//===- Analysis.h - From compile commands to verdicts -----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_ANALYSIS_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_ANALYSIS_H

#include "tool/command/Parser.h"
#include "tool/command/VerdictCache.h"
#include "llvm/ADT/DenseSet.h"
#include <deque>

namespace shutdown_tidy::command {

/// The phases, in the order of their calls. What goes wrong adds to `Problems`,
/// and the rest goes on.
class Analysis {
public:
  /// An empty \p CacheDirectory is no cache.
  Analysis(const Request &R, Configurations &Configs,
           std::string CacheDirectory)
      : R(R), Configs(Configs), CacheDirectory(std::move(CacheDirectory)),
        Verdicts(this->CacheDirectory) {}

  /// Takes the facts of each compilation from the cache, or parses it. \p Code
  /// must outlive this.
  void extract(const Database &Code);
  /// Links the facts into programs, and runs the code checks on the chosen.
  void linkAndJudge();
  /// Gives those of \p All at \p Indices, copies of `Binaries`, a verdict for
  /// their settings: from the cache, if nothing that goes into it has changed.
  void judge(llvm::MutableArrayRef<rules::Binary> All,
             llvm::ArrayRef<size_t> Indices);
  /// Leaves the verdicts in the cache, and the programs for the plugin and the
  /// editor.
  void store();

  const Compilation &originOf(const facts::Unit &U) const {
    return *Origins.lookup(&U).From;
  }

  /// One for each file, set of flags and build target.
  std::deque<ParsedFile> Units;
  std::vector<lifecycle::Program> Programs;
  /// One for each program, whose index is its `Id`.
  std::vector<rules::Binary> Binaries;

  unsigned Parsed = 0;
  /// Those of them that started with precompiled headers.
  unsigned Shared = 0;
  unsigned Cached = 0;
  /// The compilations that gave no facts, or only some.
  unsigned Failed = 0;
  /// The verdicts that did not come from the cache.
  unsigned Judged = 0;
  /// Those of the verdicts are not repeated here.
  std::vector<facts::Problem> Problems;
  /// Why the cache could not be written, if it could not.
  std::string CacheFailure;

private:
  struct Origin {
    const ParsedFile *File = nullptr;
    const Compilation *From = nullptr;
  };

  void add(const Compilation &C, ParsedFile File);
  void choose();
  const Configuration &configurationOf(const lifecycle::Program &P);
  uint64_t keyOf(const rules::Binary &B);
  void noteCacheFailure(llvm::Error Failure);

  const Request &R;
  Configurations &Configs;
  std::string CacheDirectory;
  llvm::DenseMap<const facts::Unit *, Origin> Origins;
  VerdictKeys Keys;
  VerdictCache Verdicts;
  /// The programs whose worker died.
  llvm::DenseSet<size_t> Unjudged;
  /// A file of the database gave no facts at all.
  bool LacksFacts = false;
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_ANALYSIS_H
