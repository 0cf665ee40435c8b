//===- OverBudget.cpp - shutdown-over-budget ------------------------------===//

#include "rules/Budget.h"
#include <fmt/format.h>

namespace shutdown_tidy::rules {

using lifecycle::StepKind;

static const char *termName(StepKind Kind) {
  if (Kind == StepKind::Drain)
    return "drain";
  return Kind == StepKind::Workers ? "workers" : "wait";
}

std::optional<Finding> checkOverBudget(const Budget &B,
                                       const Options & /*Settings*/) {
  const deploy::Container &C = B.Container;
  if (!C.Grace || !B.isExceeded())
    return std::nullopt;

  std::vector<std::string> Terms;
  std::vector<Note> Notes;
  auto AddTerm = [&](double Seconds, const char *Name,
                     const facts::Location &Where, const std::string &Text) {
    if (Seconds <= 0)
      return;
    Terms.push_back(fmt::format("{} {}", Name, formatSeconds(Seconds)));
    Notes.push_back(
        {Where, fmt::format("{}: {}", formatSeconds(Seconds), Text)});
  };

  const deploy::HookTime Hook = B.hook();
  // What a hook does after it has signalled the program overlaps the rest.
  const bool ProgramEndsLast =
      B.Shutdown && Hook.BeforeSignal + B.Shutdown->Total >= Hook.Seconds;
  AddTerm(ProgramEndsLast ? Hook.BeforeSignal : Hook.Seconds, "preStop",
          C.HookWhere,
          Hook.Known ? "the preStop hook runs first, inside the grace period"
                     : "the preStop hook takes at least this long");
  if (ProgramEndsLast)
    for (const lifecycle::Step &S : B.Shutdown->Steps)
      if (S.Counted)
        AddTerm(S.Seconds, termName(S.Kind), S.Where, S.Text);

  const bool InPod = C.From == deploy::Container::Pod;
  const std::string Grace = formatSeconds(*C.Grace);
  std::string Sum = fmt::format("{}", fmt::join(Terms, " + "));
  if (Terms.size() > 1)
    Sum += " = " + formatSeconds(B.total());
  Finding F = B.report(
      C.GraceWhere ? C.GraceWhere : C.HookWhere,
      Terms.empty()
          ? fmt::format("{} has a grace period of 0 s, which leaves no time to "
                        "drain; raise terminationGracePeriodSeconds",
                        C.describe())
          : fmt::format("{} can be killed before it has shut down: {}, and the "
                        "{}grace period is {}; raise {} or wait less",
                        C.describe(), Sum,
                        InPod && !C.GraceWhere ? "default " : "", Grace,
                        InPod ? "terminationGracePeriodSeconds" : "it"));
  F.Notes = std::move(Notes);
  return F;
}

} // namespace shutdown_tidy::rules
