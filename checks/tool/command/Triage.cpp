//===- Triage.cpp - From verdicts to a report -----------------------------===//

#include "tool/command/Triage.h"
#include "deploy/Helm.h"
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

void Triage::collect(llvm::ArrayRef<rules::Binary> Binaries,
                     const rules::DeploymentVerdict &Deployment,
                     Sources &Text) {
  Programs = Binaries;
  Pairings = Deployment.Pairings;
  for (const rules::Pairing &P : Pairings)
    llvm::append_range(Open, P.Findings);
  for (const rules::Binary &Program : Programs)
    addAll(Open, Program.Judged);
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

  for (const auto &[I, Program] : llvm::enumerate(Programs)) {
    const rules::Verdict &V = Program.Judged;
    if (!V.Shutdown.Main || !Program.IsChosen)
      continue;
    ProgramReport &P = Out.Programs.emplace_back();
    P.Index = I;
    P.Judged = &V;
    P.Complete = IsComplete(I);
    std::vector<Finding> Own;
    addAll(Own, V);
    for (const rules::Pairing *Pair : RunsIn[I]) {
      if (Pair->Container->From != deploy::Container::Option)
        P.Containers.push_back(Pair->Container);
      llvm::append_range(Own, Pair->Findings);
    }
    count(std::move(Own), P);
  }
  moveToTemplates();
}

/// It comes last, so that baselines and fingerprints go by the rendered text.
void Triage::moveToTemplates() {
  if (!Given.Manifests)
    return;
  deploy::Charts Charts(*Given.Manifests, absolutePath("."));
  auto Move = [&](facts::Location &Where) {
    facts::Location Template = Charts.templateOf(Where);
    if (Template)
      Where = Template;
    return bool(Template);
  };
  for (Reported &F : Out.Findings) {
    // The next rendering would undo a fix.
    if (Move(F.Where))
      F.Fix.clear();
    for (rules::Note &Note : F.Notes)
      Move(Note.Where);
  }
}

} // namespace shutdown_tidy::command
