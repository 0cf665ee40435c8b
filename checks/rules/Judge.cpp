//===- Judge.cpp - Runs the code checks on a program ----------------------===//

#include "rules/Judge.h"
#include "lifecycle/narrate/Story.h"
#include "lifecycle/pointsto/Solve.h"
#include "rules/Rule.h"

namespace shutdown_tidy::rules {

using lifecycle::ShutdownPath;

static void run(Context &C, llvm::StringRef Name, void (*Check)(Context &)) {
  size_t Earlier = C.Reports.size();
  C.Check = Name;
  Check(C);
  for (Report &New : llvm::drop_begin(C.Reports, Earlier))
    New.Result.Check = Name;
}

/// Says which checks each finding gives way to.
static void settleCauses(std::deque<Report> &Reports) {
  // By cause, the checks that found it, the earliest first.
  std::map<std::pair<Cause::KindType, uint32_t>,
           llvm::SmallSetVector<llvm::StringRef, 2>>
      Finders;
  for (const Report &R : Reports)
    for (Cause Found : R.Causes)
      Finders[{Found.Kind, Found.Id}].insert(R.Result.Check);
  for (Report &R : Reports) {
    for (Cause Found : R.Causes)
      for (llvm::StringRef Check : Finders[{Found.Kind, Found.Id}]) {
        if (Check == R.Result.Check)
          break;
        R.Result.YieldsTo.emplace_back(Check);
      }
    for (Cause Other : R.MootIf)
      for (llvm::StringRef Check : Finders[{Other.Kind, Other.Id}])
        if (Check != R.Result.Check)
          R.Result.YieldsTo.emplace_back(Check);
  }
}

/// What every rule rests on: that the signal's way and the handlers were found.
static void checkSubjects(Context &C) {
  const Lifecycle &Life = C.Life;
  const ShutdownPath &Path = Life.Shutdown;
  C.Check = {};
  bool IsUnhandled = C.Ledger.hasDoubtFor("shutdown-unhandled-sigterm") ||
                     llvm::any_of(C.Reports, [](const Report &R) {
                       return llvm::any_of(R.Causes, [](Cause Found) {
                         return Found.Kind == Cause::UnreachedStop ||
                                Found.Kind == Cause::NoShutdown;
                       });
                     });
  for (const auto &[Id, Server] : Life.Hosts.entries()) {
    if (!Server.Serves)
      continue;
    EventId Start = Server.Starts.front();
    lifecycle::Doubt Lost = Path.MayBeHandled;
    if (!Lost)
      Lost = {DoubtKind::UntracedSignal,
              C.G[Path.Triggers.empty() ? Start : Path.Triggers[0].Call].At};
    bool LeadsNowhere = C.Reports.empty() && C.exits().empty() &&
                        llvm::none_of(Server.Stops, [&](EventId Stop) {
                          return Life.isOnShutdown(Stop);
                        });
    if (!IsUnhandled && (!Path.Traced || LeadsNowhere ||
                         Path.Cause != ShutdownPath::StopSignal))
      C.isBroken(Answer::unknown(Lost), Start,
                 "the stop signal leads to a shutdown");
    // A completion queue's calls are handled by the threads that poll it.
    bool HasHandlers =
        Server.AcceptsOnly || !C.G.all(Role::Receive).empty() ||
        llvm::any_of(Life.Duties,
                     [&, Id = Id](const lifecycle::Duty &D) {
                       return llvm::is_contained(D.Handles, Id);
                     }) ||
        llvm::any_of(C.G.all(Role::Accept), [&, Id = Id](EventId Accept) {
          return llvm::is_contained(Life.hostsAt(C.G[Accept].Objects), Id);
        });
    if (!HasHandlers)
      C.isBroken(Answer::unknown({DoubtKind::NoHandlers, C.G[Start].At}), Start,
                 "what the requests use outlives them");
  }
}

/// The limits that hide a step of the shutdown from every rule.
static void checkLimits(Context &C) {
  const Lifecycle &Life = C.Life;
  C.Check = {};
  for (EventId Id : C.G.all(Role::Drain, Role::Cut, Role::Close, Role::Join))
    if (const Event &E = C.G[Id];
        E.Uncertain && E.Why.Kind == DoubtKind::Limit &&
        Life.isOnShutdown(Id) && Life.controls(E.Task))
      C.isBroken(Answer::unknown(E.Why), Id,
                 "the steps come in the right order");
  for (EventId Id : C.Flags.findLostOrders())
    C.isBroken(Answer::unknown({DoubtKind::Limit, C.G[Id].At}), Id,
               "the order to stop reaches those who wait for it");
  for (EventId Id : C.G.all(Role::Close, Act::Destroy))
    if (Life.Run.TooDeep && C.G[Id].Objects.empty() && Life.isShutdownStep(Id))
      C.isBroken(Answer::unknown(Life.Run.TooDeep), Id,
                 "the users of an object are done before its end");
}

std::unique_ptr<const lifecycle::Execution>
solve(const lifecycle::Program &P, const models::ModelSet &Models) {
  std::vector<models::Annotation> Annotations;
  for (const facts::Unit *U : P.Units)
    llvm::append_range(Annotations, U->Annotations);
  return lifecycle::solve(P, Models.withAnnotations(Annotations));
}

Verdict judge(const lifecycle::Program &P, const models::ModelSet &Models,
              const Options &Settings, Workings *Kept) {
  struct Stages {
    std::unique_ptr<const lifecycle::Execution> Run;
    std::optional<Lifecycle> Life;
  };
  auto Made = std::make_shared<Stages>();
  if (Kept)
    *Kept = Made;
  const auto &Run = Made->Run = rules::solve(P, Models);
  Obligations Ledger(*Run);
  Verdict Result;
  Result.Size = Run->Size;
  if (Run->Truncated) {
    if (auto Main = P.Definitions->main())
      Result.Shutdown.Main = Main->Where;
    Result.Shutdown.PauseKnown = false;
    Ledger.record(Answer::unknown(Run->Truncated), {}, {},
                  "any part of the shutdown is right");
    Result.Remarks = Ledger.takeRemarks();
    return Result;
  }

  const Lifecycle &Life = Made->Life.emplace(*Run, Settings.StopSignal);
  Context C(Life, Settings, Ledger);
#define CODE_CHECK(Rule, Name, Advisory, Summary) run(C, Name, check##Rule);
#define DEPLOY_CHECK(Rule, Name, Advisory, Summary)
#include "rules/Checks.def"
  checkSubjects(C);
  checkLimits(C);
  settleCauses(C.Reports);
  for (Report &One : C.Reports)
    if (One.Result.Where)
      Result.Findings.push_back(std::move(One.Result));
  // A library or a tool has no shutdown of its own to verify.
  if (P.HasMain && (Life.serves() || !Life.Shutdown.Triggers.empty())) {
    Result.Remarks = Ledger.takeRemarks();
    Result.Holds = Ledger.held();
  }
  Result.Shutdown = describeShutdown(Life, C.Readiness, C.Endless);
  return Result;
}

} // namespace shutdown_tidy::rules
