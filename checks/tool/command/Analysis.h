//===- Analysis.h - From compile commands to verdicts -----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_ANALYSIS_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_ANALYSIS_H

#include "tool/command/Parser.h"
#include <deque>

namespace shutdown_tidy::command {

/// The phases, in the order of their calls. What goes wrong adds to `Problems`,
/// and the rest goes on.
class Analysis {
public:
  /// An empty \p CacheDirectory is no cache.
  Analysis(const Request &R, Configurations &Configs,
           std::string CacheDirectory)
      : R(R), Configs(Configs), CacheDirectory(std::move(CacheDirectory)) {}

  /// Takes the facts of each compilation from the cache, or parses it.
  void extract(const Database &Code);
  /// Links the facts into programs and runs the code checks on each.
  void judge();
  /// Leaves the programs in the cache for the plugin and the editor.
  void storeSummaries();

  /// One for each file, set of flags and build target.
  std::deque<ParsedFile> Units;
  std::vector<lifecycle::Program> Programs;
  /// One for each program.
  std::vector<rules::Verdict> Verdicts;

  unsigned Parsed = 0;
  unsigned Cached = 0;
  /// The compilations that gave no facts, or only some.
  unsigned Failed = 0;
  std::vector<facts::Problem> Problems;
  /// Why the cache could not be written, if it could not.
  std::string CacheFailure;

private:
  void add(const Compilation &C, ParsedFile File);

  const Request &R;
  Configurations &Configs;
  std::string CacheDirectory;
  /// A file of the database gave no facts at all.
  bool LacksFacts = false;
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_ANALYSIS_H
