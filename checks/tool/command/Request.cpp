//===- Request.cpp - What the command line asks for -----------------------===//

#include "tool/command/Request.h"
#include "deploy/Signals.h"
#include "tool/command/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/WithColor.h"
#include <cmath>
#include <csignal>

using llvm::StringRef;
namespace cl = llvm::cl;

namespace shutdown_tidy::command {
namespace {

constexpr llvm::StringLiteral Overview =
    R"(finds the shutdown bugs of C++ services, across files

  shutdown-tidy -p build                    judge every program in the database
  shutdown-tidy -p build --manifest k8s     ... and its Kubernetes manifests
  shutdown-tidy -p build src/server.cpp     report only on that file
  shutdown-tidy explain -p build            show the shutdown that was understood
  shutdown-tidy main.cpp -- -std=c++17      go without a database

Checks and their options come from .clang-tidy, and NOLINT comments apply. Where
no configuration mentions "shutdown-", every check runs.

A program that serves is faulty, verified or unverified. A remark says what could
not be verified, and why; it fails a run only with --require-verified.

Exit status: 0 nothing blocks, 1 blocking findings, 2 the analysis could not be
done in full.)";

std::optional<Shard> parseShard(StringRef Text) {
  auto [Index, Count] = Text.split('/');
  Shard Part;
  if (Index.getAsInteger(10, Part.Index) ||
      Count.getAsInteger(10, Part.Count) || Part.Index == 0 ||
      Part.Index > Part.Count)
    return std::nullopt;
  return Part;
}

/// Nothing if the options go together.
StringRef conflictIn(const Request &R) {
  bool Explains = R.Do == Action::Explain;
  bool Gates = R.Fix || R.RequireVerified || !R.Baseline.empty() ||
               !R.WriteBaseline.empty();
  if (R.As == Format::Svg && !Explains)
    return "--format=svg is for 'shutdown-tidy explain'";
  if (Explains &&
      !llvm::is_contained({Format::Text, Format::Json, Format::Svg}, R.As))
    return "explain takes --format=text, --format=json or --format=svg";
  if (Explains && (Gates || R.Part))
    return "explain takes no --fix, --require-verified, --shard or baseline";
  if (R.Part && R.NoCache)
    return "--shard fills the cache, so it cannot go with --no-cache";
  if (R.Part && (R.Fix || !R.WriteBaseline.empty()))
    return "--shard judges nothing; give --fix or --write-baseline to the run "
           "over the merged caches";
  if (!R.Baseline.empty() && !R.WriteBaseline.empty())
    return "give either --baseline or --write-baseline";
  if (!R.Output.empty() && !R.WriteBaseline.empty() &&
      realPath(absolutePath(R.Output)) ==
          realPath(absolutePath(R.WriteBaseline)))
    return "--output and --write-baseline name the same file";
  if (double Seconds = 0;
      !R.GracePeriod.empty() && (!llvm::to_float(R.GracePeriod, Seconds) ||
                                 !std::isfinite(Seconds) || Seconds <= 0))
    return "--grace-period takes a positive number of seconds";
  if (!R.StopSignal.empty() &&
      !deploy::canBeHandled(
          deploy::parseSignal(R.StopSignal).value_or(SIGKILL)))
    return "--stop-signal takes a signal that can be handled, such as SIGINT";
  if (R.CompilerFlags && (R.Files.empty() || !R.Database.empty()))
    return "flags after '--' stand in for -p, and need the files to compile";
  if (R.CompilerFlags && R.Part && R.CacheDirectory.empty())
    return "without a database, --shard needs --cache-dir";
  return "";
}

} // namespace

std::optional<Request> parseCommandLine(int Argc, const char **Argv) {
  using Text = cl::opt<std::string, true>;
  using Texts = cl::list<std::string, std::vector<std::string>>;
  using Flag = cl::opt<bool, true>;
  using cl::desc, cl::location, cl::value_desc;
  Request R;

  cl::OptionCategory Input("Input options");
  Texts Files(cl::Positional, desc("[explain] [FILE]... [-- FLAGS]"),
              location(R.Files), cl::cat(Input));
  Text Database("p", value_desc("BUILD_DIR"), location(R.Database),
                desc("The folder of compile_commands.json (default: . or "
                     "build)"),
                cl::cat(Input));
  Texts ExtraArgs("extra-arg", value_desc("FLAG"), location(R.ExtraArgs),
                  desc("Add a flag to every compile command"), cl::cat(Input));
  Texts Manifests("manifest", value_desc("PATH"), location(R.Manifests),
                  desc("Kubernetes manifests or a Dockerfile: a file, a\n"
                       "folder, or - for standard input"),
                  cl::cat(Input));
  Texts Pairs("pair", value_desc("PROGRAM=CONTAINER"), location(R.Pairs),
              desc("Say which program runs in a container"), cl::cat(Input));
  Texts Programs("program", value_desc("NAME"), location(R.Programs),
                 desc("Judge only this program: a target, or the file\n"
                      "or folder of its main"),
                 cl::cat(Input));
  Texts Excluded("exclude", value_desc("PATH"), location(R.Excluded),
                 desc("Leave out this file or folder"), cl::cat(Input));
  Text StopSignal("stop-signal", value_desc("NAME"), location(R.StopSignal),
                  desc("The signal that stops a program, unless its\n"
                       "container names one (default: SIGTERM)"),
                  cl::cat(Input));
  Text GracePeriod(
      "grace-period", value_desc("SECONDS"), location(R.GracePeriod),
      desc("The time until SIGKILL, for a program in no pod"), cl::cat(Input));

  cl::OptionCategory Gate("Gate options");
  Text Checks("checks", value_desc("GLOBS"), location(R.Checks),
              desc("Append to the Checks of .clang-tidy"), cl::cat(Gate));
  Text ConfigFile("config-file", value_desc("FILE"), location(R.ConfigFile),
                  desc("Read this file in place of .clang-tidy"),
                  cl::cat(Gate));
  cl::opt<bool> ListChecks("list-checks", desc("List the checks and exit"),
                           cl::cat(Gate));
  Flag Strict("strict", location(R.Strict),
              desc("Advisory findings block, waits for workers need a\n"
                   "bound, and a preStop hook must last 10 s"),
              cl::cat(Gate));
  Flag RequireVerified("require-verified", location(R.RequireVerified),
                       desc("Exit with 2 if a doubt remains, or if no server\n"
                            "was recognised"),
                       cl::cat(Gate));
  Text Baseline("baseline", value_desc("FILE"), location(R.Baseline),
                desc("Leave out the findings that FILE accepts"),
                cl::cat(Gate));
  Text WriteBaseline("write-baseline", value_desc("FILE"),
                     location(R.WriteBaseline),
                     desc("Accept today's findings into FILE"), cl::cat(Gate));
  Flag Fix("fix", location(R.Fix), desc("Apply the mechanical repairs"),
           cl::cat(Gate));

  cl::OptionCategory Output("Output options");
  cl::opt<rules::Stage, true> Dump(
      "dump", location(R.Dump),
      desc("Print a stage of the analysis to standard error, for developers"),
      cl::values(
          clEnumValN(rules::Stage::Facts, "facts",
                     "Each function's instructions"),
          clEnumValN(rules::Stage::Objects, "objects",
                     "Tasks, frames and values"),
          clEnumValN(rules::Stage::Graph, "graph", "Events and their edges"),
          clEnumValN(rules::Stage::Doubts, "doubts",
                     "Each obligation's answer")),
      cl::cat(Output));
  cl::opt<Format, true> As(
      "format", location(R.As), desc("How to print the result"),
      cl::values(
          clEnumValN(Format::Text, "text", "As Clang does (default)"),
          clEnumValN(Format::Json, "json", "With each program's verdict"),
          clEnumValN(Format::Sarif, "sarif", "SARIF 2.1.0"),
          clEnumValN(Format::GitHub, "github", "GitHub annotations"),
          clEnumValN(Format::GitLab, "gitlab", "GitLab Code Quality"),
          clEnumValN(Format::Svg, "svg", "A timeline, for explain")),
      cl::cat(Output));
  Text OutputFile("output", value_desc("FILE"), location(R.Output),
                  desc("Write that format to FILE; findings still print as "
                       "text"),
                  cl::cat(Output));

  cl::OptionCategory Speed("Speed options");
  cl::opt<unsigned, true> Threads(
      "j", cl::Prefix, value_desc("N"), location(R.Threads),
      desc("Use N workers (default: one per core)"), cl::cat(Speed));
  Text CacheDirectory("cache-dir", value_desc("DIR"),
                      location(R.CacheDirectory),
                      desc("Keep the cache here (default: "
                           "BUILD_DIR/.cache/shutdown-tidy)"),
                      cl::cat(Speed));
  Flag NoCache("no-cache", location(R.NoCache),
               desc("Neither read nor write the cache"), cl::cat(Speed));
  cl::opt<std::string> Part(
      "shard", value_desc("I/N"),
      desc("Only fill the cache, with part I of N of the files"),
      cl::cat(Speed));
  Flag FullParse(
      "full-parse", location(R.FullParse),
      desc("Parse every file on its own, with the bodies of library functions"),
      cl::cat(Speed));
  Flag Timings("timings", location(R.Timings),
               desc("Print how long each phase took"), cl::cat(Speed));
  cl::opt<unsigned, true> Progress(
      "progress", value_desc("SECONDS"), location(R.ProgressSeconds),
      desc("Log the progress this often (default: 30; 0: never)"),
      cl::cat(Speed));

  cl::HideUnrelatedOptions({&Input, &Gate, &Output, &Speed});
  cl::SetVersionPrinter([](llvm::raw_ostream &OS) {
    OS << "shutdown-tidy " SHUTDOWN_TIDY_VERSION " (LLVM " LLVM_VERSION_STRING
          ")\n";
  });

  const char **End = Argv + Argc;
  const char **Dashes = std::find(Argv, End, StringRef("--"));
  if (Dashes != End)
    R.CompilerFlags.emplace(Dashes + 1, End);
  if (!cl::ParseCommandLineOptions(static_cast<int>(Dashes - Argv), Argv,
                                   Overview, &llvm::errs()))
    return std::nullopt;

  if (!R.Files.empty() && R.Files.front() == "explain") {
    R.Files.erase(R.Files.begin());
    R.Do = Action::Explain;
  }
  if (ListChecks)
    R.Do = Action::ListChecks;
  R.Part = parseShard(Part);
  StringRef Mistake = Part.getNumOccurrences() != 0 && !R.Part
                          ? "--shard takes I/N, with I from 1 to N"
                          : conflictIn(R);
  if (Mistake.empty())
    return R;
  llvm::WithColor::error(llvm::errs(), "shutdown-tidy") << Mistake << '\n';
  return std::nullopt;
}

} // namespace shutdown_tidy::command
