//===- Story.cpp - One shutdown, worded and ready to show -----------------===//

#include "tool/explain/Story.h"
#include "deploy/Signals.h"
#include "rules/Budget.h"
#include "tool/Printable.h"
#include "llvm/ADT/STLExtras.h"
#include <csignal>
#include <fmt/core.h>

namespace shutdown_tidy::explain {
namespace {

using lifecycle::Bound;
using lifecycle::StepKind;
using llvm::StringRef;
using rules::formatSeconds;
using tool::printable, tool::printablePath;

const char *phaseName(StepKind Kind) {
  switch (Kind) {
  case StepKind::Signal:
    return "signal";
  case StepKind::Readiness:
    return "readiness";
  case StepKind::Pause:
    return "pause";
  case StepKind::StopAccepting:
    return "stop";
  case StepKind::Drain:
    return "drain";
  case StepKind::Cut:
    return "cut";
  case StepKind::CloseQueue:
    return "queue";
  case StepKind::Workers:
    return "workers";
  case StepKind::ClosePool:
    return "pool";
  case StepKind::Unknown:
    return "unseen";
  case StepKind::Exit:
    return "exit";
  }
  llvm_unreachable("every kind has a name");
}

std::string describeBound(const Row &R) {
  if (R.Limit == Bound::None)
    return "no limit";
  if (R.Limit == Bound::Unknown)
    return R.Seconds > 0 ? formatSeconds(R.Seconds) + " or more" : "unknown";
  return R.Limit == Bound::Known ? formatSeconds(R.Seconds) : "";
}

/// Tells of a program, of a container, or of the one in the other.
class Teller {
public:
  Teller(const explain::Program *Code, const deploy::Container *Container,
         StringRef BaseFolder)
      : Program(Code ? &Code->Judged : nullptr), Container(Container),
        BaseFolder(BaseFolder) {
    if (Code) {
      Result.Verdict = Code->Is;
      Signal = deploy::signalName(Code->StopSignal);
    }
  }

  Story tell(llvm::ArrayRef<rules::Finding> ManifestFindings) {
    deploy::Container Default;
    Default.Grace = deploy::DefaultGraceSeconds;
    const rules::Budget B = {Container ? *Container : Default,
                             Program ? &Program->Shutdown : nullptr};
    addTitle();
    if (Container)
      addContainer(B.hook(), ManifestFindings);
    if (Program)
      addProgram(B.hook().BeforeSignal);
    if (!Result.Rows.empty())
      conclude(B);
    return std::move(Result);
  }

private:
  std::string path(StringRef File) const {
    StringRef Rest = File;
    const bool Below = !BaseFolder.empty() &&
                       Rest.consume_front(BaseFolder.rtrim('/')) &&
                       Rest.consume_front("/");
    return printablePath(Below ? Rest : File);
  }

  Place place(const facts::Location &Where) const {
    return {path(Where.File), Where.At.Line};
  }

  Fault fault(const rules::Finding &F) const {
    return {F.Check, place(F.Where), printable(F.Message), F.Doubt};
  }

  void addTitle() {
    const std::string Box = Container ? printable(Container->describe()) : "";
    if (!Program)
      Result.Title = Box + ", judged on the manifest alone";
    else
      Result.Title = path(Program->Shutdown.Main.File) +
                     (Container && Container->From != deploy::Container::Option
                          ? " in " + Box
                          : ", paired with no container");
  }

  void addRow(const lifecycle::Step &S, double Delay, size_t FirstLane) {
    Row R;
    R.MayBeLater = !Result.Rows.empty() && (Result.Rows.back().MayBeLater ||
                                            Result.Rows.back().isOpenEnded());
    R.Kind = S.Kind;
    R.Limit = S.Kind == StepKind::Unknown ? Bound::Unknown : S.Limit;
    R.Start = Delay + S.Start;
    R.Seconds = S.Seconds;
    R.Lane = FirstLane + S.Lane;
    R.Phase = phaseName(S.Kind);
    R.Takes = describeBound(R);
    R.Where = place(S.Where);
    R.Text = printable(S.Text);
    Result.Rows.push_back(std::move(R));
  }

  void addContainer(const deploy::HookTime &Hook,
                    llvm::ArrayRef<rules::Finding> Findings) {
    if (Container->From != deploy::Container::Option)
      Result.Container = printable(Container->id());
    if (Container->From == deploy::Container::Pod)
      addHook(Hook);
    for (const rules::Finding &F : Findings) {
      bool IsAboutPause = F.Check == "shutdown-missing-prestop" ||
                          F.Check == "shutdown-short-prestop";
      (F.isRemark()   ? Result.Doubts
       : IsAboutPause ? Result.Rows.back().Faults
                      : Result.Faults)
          .push_back(fault(F));
    }
    const deploy::Process &Runs = Container->Runs;
    if (Runs.Signal && Runs.Signal != SIGTERM)
      Result.Caveats.push_back(fmt::format(
          "{}: the container is sent {}, not SIGTERM",
          place(Runs.SignalWhere).str(), deploy::signalName(*Runs.Signal)));
  }

  void addHook(const deploy::HookTime &Hook) {
    lifecycle::Step S;
    S.Kind = StepKind::Pause;
    S.Where = Container->HookWhere ? Container->HookWhere : Container->Where;
    S.Seconds = Hook.Seconds;
    S.Text = Hook.Remark;
    if (!Hook.Known)
      S.Limit = Bound::Unknown;
    else if (Container->HookWhere)
      S.Limit = Bound::Known;
    if (S.Text.empty())
      S.Text = Container->HookWhere ? "the preStop hook waits"
                                    : "there is no preStop hook";
    Result.Lanes.emplace_back("kubelet");
    addRow(S, 0, 0);
    Result.Rows.back().Phase = "preStop";
  }

  void addProgram(double Delay) {
    const lifecycle::Timeline &T = Program->Shutdown;
    const size_t FirstLane = Result.Lanes.size();
    const size_t FirstRow = Result.Rows.size();
    for (const std::string &Lane : T.Lanes)
      Result.Lanes.push_back(printable(Lane));
    for (const lifecycle::Step &S : T.Steps)
      addRow(S, Delay, FirstLane);
    if (T.Steps.empty())
      Result.Caveats.push_back(
          T.Servers ? "found no way from " + Signal + " to a shutdown"
                    : "found no server and no shutdown in this program");
    else if (T.SignalPaths == 0)
      Result.Caveats.push_back("the stop signal is " + Signal +
                               ", which does not start these steps");

    auto Rows = llvm::drop_begin(Result.Rows, FirstRow);
    auto RowAt = [&](const facts::Location &Where) {
      return llvm::find_if(Rows, [&](const Row &R) {
        return R.Where.str() == place(Where).str() &&
               R.Kind != StepKind::Signal;
      });
    };
    for (const rules::Finding &F : Program->Findings) {
      // A fault in a handler or a worker is noted at the step that causes it.
      auto At = RowAt(F.Where);
      for (const rules::Note &N : llvm::reverse(F.Notes))
        if (At == Rows.end())
          At = RowAt(N.Where);
      (At == Rows.end() ? Result.Faults : At->Faults).push_back(fault(F));
    }
    for (const rules::Finding &F : Program->Remarks)
      Result.Doubts.push_back(fault(F));
    Result.Main = place(T.Main);
    Result.Holds = Program->Holds;
  }

  void conclude(const rules::Budget &B) {
    const auto Open = llvm::count_if(
        Result.Rows, [](const Row &R) { return R.isOpenEnded(); });
    std::string &Text = Result.Conclusion;
    Result.Total = B.total();
    Text = formatSeconds(B.total());
    if (Open)
      Text += fmt::format(" and {} step{} of unknown length", Open,
                          Open == 1 ? "" : "s");
    if (!Program)
      Text += " before the program's own time";

    Result.Grace = B.Container.Grace;
    if (!Result.Grace) {
      Text += "; the grace period is unknown";
      return;
    }
    Text += fmt::format(", against {} grace period of {}",
                        B.Container.GraceWhere ||
                                B.Container.From == deploy::Container::Option
                            ? "a"
                            : "the default",
                        formatSeconds(*Result.Grace));
    Result.OverBudget = B.isExceeded();
    if (Result.OverBudget)
      Text += ": SIGKILL can come first";
    else
      Text += fmt::format(": {}{} to spare", Open || !Program ? "at most " : "",
                          formatSeconds(*Result.Grace - B.total()));
  }

  const rules::Verdict *Program;
  const deploy::Container *Container;
  StringRef BaseFolder;
  std::string Signal;
  Story Result;
};

} // namespace

std::vector<Story> tellStories(llvm::ArrayRef<Program> Programs,
                               const rules::DeploymentVerdict &Deployment,
                               StringRef BaseFolder) {
  std::vector<Story> Stories;
  auto Tell = [&](const Program *Code, const rules::Pairing *P) {
    Stories.push_back(
        Teller(Code, P ? P->Container : nullptr, BaseFolder)
            .tell(P ? P->Findings : std::vector<rules::Finding>()));
  };
  for (const auto &[I, Code] : llvm::enumerate(Programs)) {
    if (!Code.Judged.Shutdown.Main)
      continue;
    const size_t Before = Stories.size();
    for (const rules::Pairing &P : Deployment.Pairings)
      if (P.Program == I)
        Tell(&Code, &P);
    if (Stories.size() == Before)
      Tell(&Code, nullptr);
  }
  for (const rules::Pairing &P : Deployment.Pairings)
    if (!P.Program &&
        (P.Container->Serves || P.Container->HookWhere || !P.Findings.empty()))
      Tell(nullptr, &P);
  return Stories;
}

} // namespace shutdown_tidy::explain
