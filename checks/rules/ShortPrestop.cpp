//===- ShortPrestop.cpp - shutdown-short-prestop --------------------------===//

#include "rules/Budget.h"
#include <fmt/core.h>

namespace shutdown_tidy::rules {

std::optional<Finding> checkShortPrestop(const Budget &B,
                                         const Options &Settings) {
  const deploy::Container &C = B.Container;
  const std::optional<double> Pause = B.pause(Settings);
  if (!B.serves() || !Pause || *Pause == 0 || *Pause >= minimumPause(Settings))
    return std::nullopt;
  Finding F = B.report(
      C.HookWhere,
      fmt::format("{} pauses only {} before its drain, and traffic may need {} "
                  "to move away; pause for {}",
                  C.describe(), formatSeconds(*Pause),
                  formatSeconds(minimumPause(Settings)),
                  formatSeconds(advisedPause(Settings))));
  B.notePause(F, Settings);
  return F;
}

} // namespace shutdown_tidy::rules
