//===- MissingPrestop.cpp - shutdown-missing-prestop ----------------------===//

#include "rules/Budget.h"
#include <fmt/core.h>

namespace shutdown_tidy::rules {

std::optional<Finding> checkMissingPrestop(const Budget &B,
                                           const Options &Settings) {
  const deploy::Container &C = B.Container;
  if (!B.serves() || B.pause(Settings) != 0.0)
    return std::nullopt;
  Finding F = B.report(
      C.HookWhere,
      fmt::format("{} has no pause before its drain, so requests still routed "
                  "to it are refused; {} {}",
                  C.describe(),
                  C.HookWhere ? "make its preStop hook sleep"
                              : "add a preStop hook that sleeps",
                  formatSeconds(advisedPause(Settings))));
  B.notePause(F, Settings);
  // A hook that does not fit the grace period would trade one fault for
  // another.
  const double Pause = advisedPause(Settings);
  if (const deploy::HookInsertion &New = C.NewHook;
      New.At && !C.HookWhere && B.total() + Pause < C.Grace.value_or(0))
    F.Fix.push_back({C.Where.File,
                     {New.At, New.At},
                     fmt::format("{}{}{}", New.Before, Pause, New.After)});
  return F;
}

} // namespace shutdown_tidy::rules
