//===- Deployment.cpp - Runs the manifest checks --------------------------===//

#include "rules/Deployment.h"
#include "deploy/NoLint.h"
#include "rules/Budget.h"
#include "llvm/Support/FileSystem.h"
#include <fmt/core.h>

namespace shutdown_tidy::rules {

/// Moves \p F from the manifest to the call that stops the server.
static void moveToCode(Finding &F, const Budget &B) {
  if (F.Where == B.Container.GraceWhere)
    F.Notes.push_back({F.Where, "the grace period is set here"});
  else if (F.Where == B.Container.Start.Where)
    F.Notes.insert(F.Notes.begin(), {F.Where, "the command is set here"});
  F.Where = B.Shutdown->FirstStop;
  // A term of the budget is worth a note even there.
  if (!F.Notes.empty() && F.Notes.back().Where == F.Where &&
      F.Check != "shutdown-over-budget")
    F.Notes.pop_back();
  F.Notes.insert(F.Notes.begin(),
                 {B.Container.Where, "the program runs in this container"});
}

/// What keeps the pause and the budget of a pod's container from being judged.
static std::optional<Finding> doubtBudget(const Budget &B) {
  const deploy::Container &C = B.Container;
  auto Remark = [&](const facts::Location &Where, llvm::StringRef Kind,
                    const std::string &Rest) {
    Finding F =
        B.remark(Where, Kind,
                 fmt::format("the shutdown of {} is unverified, because {}",
                             C.describe(), Rest));
    F.Affects = {"shutdown-over-budget"};
    if (Kind != "grace-period" && B.serves())
      F.Affects.insert(F.Affects.end(),
                       {"shutdown-missing-prestop", "shutdown-short-prestop"});
    return F;
  };
  if (!B.Shutdown && !C.Serves)
    return std::nullopt;
  if (!B.Shutdown)
    return Remark(C.Where, "unpaired-container",
                  fmt::format("no program is paired with it; name one with "
                              "--pair PROGRAM={}/{}, or accept this if it runs "
                              "another project's",
                              C.Workload, C.Name));
  if (C.Serves && B.Shutdown->Servers == 0)
    return Remark(C.Where, "unknown-server",
                  "it serves, and no server was recognised in its program; "
                  "describe the library in a model file (shutdown.ModelFiles)");
  if (!C.Grace)
    return Remark(C.GraceWhere, "grace-period",
                  "its grace period is not known; check the manifest that the "
                  "cluster gets");
  if (!B.hook().Known)
    return Remark(C.HookWhere, "hook-length",
                  B.hook().Remark +
                      "; pause with a 'sleep' action, or accept this");
  return std::nullopt;
}

/// Gives a container to each program that stops, has a grace period from the
/// options, and runs in no pod.
static void implyContainers(DeploymentVerdict &Deployment,
                            llvm::ArrayRef<Binary> Programs) {
  std::vector<bool> InPod(Programs.size());
  for (const Pairing &P : Deployment.Pairings)
    if (P.Program && P.Container->From == deploy::Container::Pod)
      InPod[*P.Program] = true;
  for (const auto &[I, Program] : llvm::enumerate(Programs)) {
    const lifecycle::Timeline &T = Program.Judged.Shutdown;
    if (InPod[I] || Program.Settings.GracePeriod == 0 || !T.Main ||
        T.Steps.empty())
      continue;
    deploy::Container &C =
        *Deployment.Implied.emplace_back(std::make_unique<deploy::Container>());
    C.From = deploy::Container::Option;
    C.Name = "grace period";
    C.Where = T.FirstStop ? T.FirstStop : T.Main;
    C.Grace = Program.Settings.GracePeriod;
    Deployment.Pairings.push_back({&C, I, {}});
  }
}

void judgeDeployment(DeploymentVerdict &Deployment,
                     const deploy::Manifests &Manifests,
                     llvm::ArrayRef<Binary> Programs, const Options &Settings,
                     ReportAt Place) {
  implyContainers(Deployment, Programs);
  deploy::NoLintComments Comments(Manifests.Texts);
  for (Pairing &P : Deployment.Pairings) {
    const deploy::Container &C = *P.Container;
    const Budget B = {C, P.Program ? &Programs[*P.Program].Judged.Shutdown
                                   : nullptr};
    const bool Moves =
        Place == ReportAt::Code && C.From != deploy::Container::Option;
    if (Moves && !(B.Shutdown && B.Shutdown->FirstStop))
      continue;
    const bool CanEdit = llvm::sys::fs::is_regular_file(C.Where.File);
    auto Keep = [&](llvm::StringRef Check, std::optional<Finding> F) {
      if (!F)
        return;
      if (F->isRemark() && F->Affects.empty())
        F->Affects = {Check.str()};
      else
        F->Check = Check.str();
      if (Comments.cover(F->Check, F->Where) ||
          Comments.cover(F->Check, C.Where))
        return;
      if (Moves || !CanEdit)
        F->Fix.clear();
      if (Moves)
        moveToCode(*F, B);
      P.Findings.push_back(std::move(*F));
    };
#define CODE_CHECK(Rule, Name, Advisory, Summary)
#define DEPLOY_CHECK(Rule, Name, Advisory, Summary)                            \
  Keep(Name, check##Rule(B, Settings));
#include "rules/Checks.def"
    // Without code, nobody expects more than the manifest can tell.
    if (!Programs.empty() && C.From == deploy::Container::Pod)
      Keep(Unverified, doubtBudget(B));
  }
}

} // namespace shutdown_tidy::rules
