//===- SignalNotDelivered.cpp - shutdown-signal-not-delivered -------------===//

#include "deploy/Signals.h"
#include "rules/Budget.h"
#include <fmt/core.h>

namespace shutdown_tidy::rules {

std::optional<Finding> checkSignalNotDelivered(const Budget &B,
                                               const Options & /*Settings*/) {
  using deploy::Launch;
  const deploy::Container &C = B.Container;
  // Helpers and jobs are often shell scripts, with nothing to drain.
  if (!C.Serves && !B.Shutdown && C.From != deploy::Container::Dockerfile)
    return std::nullopt;
  const Launch &Start = C.Start;
  const std::string Program = fmt::format(
      "{} in {}",
      Start.Program.empty() ? "the program" : deploy::quoted(Start.Program),
      C.describe());
  auto Doubt = [&](const facts::Location &Where, llvm::StringRef Kind,
                   const std::string &Cause, const std::string &Remedy) {
    return B.remark(Where, Kind,
                    fmt::format("the stop signal's way to {} is unverified, "
                                "because {}; {}",
                                Program, Cause, Remedy));
  };
  // No program would change the answer, so none is missed.
  auto Fault = [&](const facts::Location &Where, std::string Message) {
    Finding F = B.report(Where, "");
    F.Message = std::move(Message);
    return F;
  };

  const deploy::Process &Runs = C.Runs;
  if (Runs.Signal && !deploy::canBeHandled(*Runs.Signal))
    return Fault(Runs.SignalWhere,
                 fmt::format("{} is stopped with {}, which no program can "
                             "handle, so it never drains; use SIGTERM",
                             Program, deploy::signalName(*Runs.Signal)));
  if (Start.Signal == Launch::Reaches) {
    if (Runs.SignalWhere && !Runs.Signal)
      return Doubt(Runs.SignalWhere, "stop-signal",
                   "this does not name a signal", "write its name, as SIGTERM");
    return std::nullopt;
  }

  Finding F =
      Start.Signal == Launch::Doubtful
          ? Doubt(Start.Where, Start.Doubt, Start.Cause, Start.Remedy)
      : B.hook().SignalsOthers
          ? Doubt(Start.Where, "hook-signal",
                  Start.Cause + ", and only the preStop hook may signal it",
                  Start.Remedy)
          : Fault(Start.Where,
                  fmt::format("the stop signal never reaches {}, so it is "
                              "killed with no drain: {}; {}",
                              Program, Start.Cause, Start.Remedy));
  if (Start.InScript)
    F.Notes.push_back({Start.InScript, "the script starts it here"});
  return F;
}

} // namespace shutdown_tidy::rules
