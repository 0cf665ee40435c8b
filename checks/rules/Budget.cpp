//===- Budget.cpp - What the manifest checks ask of a container -----------===//

#include "rules/Budget.h"
#include <cmath>
#include <fmt/core.h>

namespace shutdown_tidy::rules {

/// Ten waits of 0.1 s are a second, whatever their sum rounds to.
static double toMicroseconds(double Seconds) {
  return std::round(Seconds * 1e6) / 1e6;
}

std::string formatSeconds(double Seconds) {
  return std::isinf(Seconds) ? "an endless time"
                             : fmt::format("{} s", toMicroseconds(Seconds));
}

double minimumPause(const Options &Settings) {
  if (Settings.ClusterNodes >= 1000)
    return 20;
  return Settings.RequireHook ? 10 : 5;
}

double advisedPause(const Options &Settings) {
  return std::max(minimumPause(Settings), 10.0);
}

bool Budget::serves() const {
  return Container.Serves ||
         (Container.MayServe && Shutdown && Shutdown->Servers != 0);
}

deploy::HookTime Budget::hook() const {
  return Container.Grace == 0.0
             ? deploy::HookTime::exactly(
                   0, "a grace period of 0 skips the preStop hook")
             : Container.Hook;
}

double Budget::total() const {
  const deploy::HookTime Hook = hook();
  // A hook that signals the program runs on beside its shutdown.
  return toMicroseconds(std::max(
      Hook.Seconds, Hook.BeforeSignal + (Shutdown ? Shutdown->Total : 0)));
}

bool Budget::isExceeded() const {
  return Container.Grace && total() >= *Container.Grace &&
         (total() > 0 || serves());
}

std::optional<double> Budget::pause(const Options &Settings) const {
  const deploy::HookTime Hook = hook();
  const bool ProgramCounts = Shutdown && !Settings.RequireHook;
  if (!Hook.BeforeSignalKnown || (ProgramCounts && !Shutdown->PauseKnown))
    return std::nullopt;
  return toMicroseconds(Hook.BeforeSignal +
                        (ProgramCounts ? Shutdown->Pause : 0));
}

void Budget::notePause(Finding &F, const Options &Settings) const {
  const deploy::HookTime Hook = hook();
  // No hook helps until the grace period is raised.
  if (Container.Grace == 0.0)
    F.YieldsTo.emplace_back("shutdown-over-budget");
  if (Container.HookWhere)
    F.Notes.push_back(
        {Container.HookWhere,
         Hook.Remark.empty()
             ? "the preStop hook waits " + formatSeconds(Hook.BeforeSignal)
             : Hook.Remark});
  if (!Shutdown)
    return;
  for (const lifecycle::Step &S : Shutdown->Steps)
    if (S.Kind != lifecycle::StepKind::Drain && S.Seconds > 0 &&
        S.Start < Shutdown->Pause)
      F.Notes.push_back(
          {S.Where,
           fmt::format("the program waits {}{}", formatSeconds(S.Seconds),
                       Settings.RequireHook ? ", but only the hook counts"
                                            : "")});
  if (Shutdown->FirstStop)
    F.Notes.push_back({Shutdown->FirstStop, "the server stops accepting here"});
}

Finding Budget::report(const facts::Location &Where,
                       std::string Message) const {
  Finding F;
  F.Where = Where ? Where : Container.Where;
  F.Message = std::move(Message);
  if (!Shutdown)
    F.Message += " (judged on the manifest alone)";
  F.Subject = Container.id();
  return F;
}

Finding Budget::remark(const facts::Location &Where, llvm::StringRef Doubt,
                       std::string Message) const {
  Finding F = report(Where, "");
  F.Check = Unverified;
  F.Message = std::move(Message);
  F.Doubt = Doubt;
  return F;
}

} // namespace shutdown_tidy::rules
