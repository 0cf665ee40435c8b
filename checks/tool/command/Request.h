//===- Request.h - What the command line asks for ---------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_REQUEST_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_REQUEST_H

#include "rules/Stage.h"
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace shutdown_tidy::command {

enum class Action : uint8_t { Check, Explain, ListChecks };
enum class Format : uint8_t { Text, Json, Sarif, GitHub, GitLab, Svg };

/// Part `Index` of `Count`, from 1.
struct Shard {
  unsigned Index = 1;
  unsigned Count = 1;
};

struct Request {
  Action Do = Action::Check;

  std::string Database;
  std::vector<std::string> Files;
  /// What follows `--`, which stands in for a database.
  std::optional<std::vector<std::string>> CompilerFlags;
  std::vector<std::string> ExtraArgs;
  std::vector<std::string> Manifests;
  std::vector<std::string> Pairs;
  std::vector<std::string> Programs;
  std::vector<std::string> Excluded;
  /// As in `CheckOptions`; empty if not given.
  std::string StopSignal;
  std::string GracePeriod;

  std::string Checks;
  std::string ConfigFile;
  bool Strict = false;
  bool RequireVerified = false;
  std::string Baseline;
  std::string WriteBaseline;
  bool Fix = false;

  Format As = Format::Text;
  std::string Output;

  /// 0 for one worker per core.
  unsigned Threads = 0;
  std::string CacheDirectory;
  bool NoCache = false;
  bool FullParse = false;
  std::optional<Shard> Part;
  bool Timings = false;
  rules::Stage Dump = rules::Stage::None;
  unsigned ProgressSeconds = 30;
};

/// Nothing, after a message, if the command line is wrong. Exits on `--help`
/// and `--version`.
std::optional<Request> parseCommandLine(int Argc, const char **Argv);

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_REQUEST_H
