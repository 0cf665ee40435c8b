//===- Triage.cpp - From verdicts to a report -----------------------------===//

#include "tool/command/Triage.h"
#include "llvm/Support/xxhash.h"
#include <fmt/format.h>

namespace shutdown_tidy::command {

using rules::Finding;

/// The index of what has the cause of \p F in \p Sorted.
template <class List>
static std::optional<size_t> findCause(const List &Sorted, const Finding &F) {
  auto At = llvm::partition_point(
      Sorted, [&](const Finding &Other) { return Other.Where < F.Where; });
  for (; At != Sorted.end() && At->Where == F.Where; ++At)
    if (rules::haveSameCause(*At, F))
      return At - Sorted.begin();
  return std::nullopt;
}

static void addAll(std::vector<Finding> &To, const rules::Verdict &V) {
  llvm::append_range(To, V.Findings);
  llvm::append_range(To, V.Remarks);
}

void Triage::collect(llvm::ArrayRef<rules::Verdict> Verdicts,
                     const rules::DeploymentVerdict &Deployment,
                     Sources &Text) {
  Programs = Verdicts;
  Pairings = Deployment.Pairings;
  for (const rules::Pairing &P : Pairings)
    llvm::append_range(Open, P.Findings);
  for (const rules::Verdict &V : Programs)
    addAll(Open, V);
  Select.keepEnabled(Open);
  llvm::erase_if(Open, [&](const Finding &F) {
    // A manifest's comments were read with it.
    bool Suppressed =
        !Given.isManifest(F.Where.File) && Text.isSuppressed(F, Out.Problems);
    Rest.Suppressed += Suppressed;
    return Suppressed;
  });
}

bool Triage::isOpen(const Finding &F) const {
  return findCause(Open, F).has_value();
}

Baseline Triage::accept(const Baseline &Entries) {
  size_t Before = Open.size();
  Baseline Stale = applyBaseline(Entries, Open, Given.Root.Project);
  Rest.Accepted = Before - Open.size();
  return Stale;
}

void Triage::reportFindings() {
  llvm::StringMap<unsigned> Occurrences;
  for (const Finding &F : Open) {
    std::string Identity = fmt::format(
        "{}\n{}\n{}", F.Check, relativePath(F.Where.File, Given.Root.Checkout),
        rules::identityOf(F));
    Identity += fmt::format("\n{}", Occurrences[Identity]++);
    bool NamedManifest = !R.Manifests.empty() && Given.isManifest(F.Where.File);
    if (!NamedManifest && !Select.isAskedFor(F))
      ++Rest.Elsewhere;
    else if (!Select.isShown(F))
      ++Rest.Muted;
    else
      Out.Findings.push_back(
          {F, F.isRemark() ? R.RequireVerified : Select.blocks(F),
           fmt::format("{:016x}", llvm::xxh3_64bits(Identity))});
  }
}

void Triage::count(std::vector<Finding> Own, ProgramReport &P) const {
  Select.keepEnabled(Own);
  for (const Finding &F : Own) {
    ++(!isOpen(F) ? P.Accepted : F.isRemark() ? P.Doubts : P.Faults);
    if (std::optional<size_t> Index = findCause(Out.Findings, F))
      P.Shown.push_back(*Index);
  }
}

void Triage::report(llvm::function_ref<bool(size_t)> IsComplete) {
  reportFindings();
  std::vector<std::vector<const rules::Pairing *>> RunsIn(Programs.size());
  for (const rules::Pairing &P : Pairings)
    if (P.Program)
      RunsIn[*P.Program].push_back(&P);

  for (const auto &[I, V] : llvm::enumerate(Programs)) {
    if (!V.Shutdown.Main)
      continue;
    ProgramReport &P = Out.Programs.emplace_back();
    P.Judged = &V;
    P.Complete = IsComplete(I);
    std::vector<Finding> Own;
    addAll(Own, V);
    for (const rules::Pairing *Pair : RunsIn[I]) {
      P.Containers.push_back(Pair->Container);
      llvm::append_range(Own, Pair->Findings);
    }
    count(std::move(Own), P);
  }
}

} // namespace shutdown_tidy::command
