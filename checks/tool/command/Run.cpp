//===- Run.cpp - One run of the command -----------------------------------===//

#include "tool/command/Run.h"
#include "facts/Archive.h"
#include "tool/command/ApplyFixes.h"
#include "tool/command/Output.h"
#include "tool/command/Project.h"
#include "tool/command/Summary.h"
#include "tool/explain/Explain.h"
#include <fmt/format.h>
#include <set>
#include <sys/resource.h>

using llvm::errs;
using llvm::outs;
using llvm::StringRef;

namespace shutdown_tidy::command {
namespace {

/// Of this process and of the workers that have ended.
double cpuSeconds() {
  double Sum = 0;
  for (auto Who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage Used{};
    getrusage(Who, &Used);
    for (const timeval &Time : {Used.ru_utime, Used.ru_stime})
      Sum += double(Time.tv_sec) + double(Time.tv_usec) / 1e6;
  }
  return Sum;
}

class Run {
public:
  explicit Run(const Request &R) : R(R), Configs(R), Output(R.Output) {}

  ExitStatus run() {
    if (R.Do == Action::ListChecks)
      return listChecks();
    if (!readInputs())
      return finish();
    if (R.Part)
      return fillCache(*R.Part);

    Analysis Done(R, Configs, Given.CacheDirectory);
    timed("extract", [&] { Done.extract(Given.Code); });
    for (const ParsedFile &Unit : Done.Units)
      for (const tool::FileDigest &File : Unit.Files)
        Inputs.insert(File.Path);
    checkModelNames(Done);
    timed("link and judge", [&] {
      Done.linkAndJudge();
      takeDistinctPrograms(Done);
      judgeDeployment(Done);
    });
    timed("store summaries", [&] { Done.store(); });
    if (R.Timings && Done.Shared != 0)
      errs() << "shutdown-tidy: shared library headers between "
             << count(Done.Shared, "file") << '\n';
    if (R.Timings)
      errs() << "shutdown-tidy: judged " << count(Done.Judged, "program")
             << " anew\n";
    llvm::append_range(Out.Problems, Done.Problems);
    for (const rules::Binary &Program : Programs)
      llvm::append_range(Out.Problems, Program.Judged.Problems);
    if (!Done.CacheFailure.empty())
      warn("cannot write the cache: " + Done.CacheFailure +
           "; choose another folder with --cache-dir");

    Selection Select(Done, Configs);
    llvm::append_range(Out.Problems, Select.narrow(R.Files, Given));
    Triage Sorted(R, Given, Select, Out, Rest);
    Sorted.collect(Programs, Deployment, Text);
    useBaseline(Sorted);
    Sorted.report([&](size_t I) { return isComplete(Programs[I], Done); });
    if (R.Do == Action::Explain)
      prepareExplanation(Done, Sorted, Select);
    if (R.Fix)
      fix(Done);
    if (R.RequireVerified && !hasBlockingFinding())
      requireVerified();

    ExitStatus Status = finish();
    printVerdicts(errs(), Out);
    printUnderstood(errs(), Given.Code, Done, Programs,
                    Given.Manifests ? &Deployment : nullptr);
    if (R.Do == Action::Check)
      printOutcome(errs(), Out, Rest);
    return Status;
  }

private:
  void fail(const llvm::Twine &Message) {
    Out.Problems.push_back({{}, Message.str()});
  }

  void timed(StringRef Phase, llvm::function_ref<void()> Work) const {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point Start = Clock::now();
    const double CpuBefore = cpuSeconds();
    Work();
    if (R.Timings)
      errs() << fmt::format(
          "shutdown-tidy: {}: {:.4f} s, {:.4f} s of CPU\n", Phase.str(),
          std::chrono::duration<double>(Clock::now() - Start).count(),
          cpuSeconds() - CpuBefore);
  }

  ExitStatus listChecks() {
    const Configuration &C = R.Files.empty()
                                 ? Configs.ofWorkingDirectory()
                                 : Configs.of(absolutePath(R.Files.front()));
    for (const rules::CheckInfo &Check : rules::AllChecks) {
      const char *State = !C.Enabled.contains(Check.Name)   ? "off"
                          : C.Blocking.contains(Check.Name) ? "blocking"
                                                            : "advisory";
      outs() << fmt::format("{:<34} {:<9} {}\n", Check.Name.str(), State,
                            Check.Summary.str());
    }
    return finish();
  }

  /// False if there is nothing sound to go on.
  bool readInputs() {
    if (llvm::Error Bad = openProject(R, Configs).moveInto(Given))
      fail(llvm::toString(std::move(Bad)));
    readBaseline();
    checkOutputs();
    bool Sound = Out.Problems.empty();
    llvm::append_range(Out.Problems, Given.Code.Problems);
    return Sound;
  }

  void readBaseline() {
    if (R.Baseline.empty())
      return;
    auto Bytes = deploy::readFile(R.Baseline, MaxBaselineMebibytes);
    llvm::Error Bad =
        Bytes ? parseBaseline(*Bytes).moveInto(Accepted) : Bytes.takeError();
    if (Bad)
      fail("cannot read the baseline '" + R.Baseline +
           "': " + llvm::toString(std::move(Bad)) +
           "; write one with --write-baseline");
  }

  /// Refuses an output that is one of the inputs known by now. False if that is
  /// the baseline.
  bool checkOutputs() {
    std::vector<std::string> All(Inputs.begin(), Inputs.end());
    All.insert(All.end(), {R.Baseline, R.ConfigFile, R.Database});
    for (llvm::ArrayRef<std::string> Some : {llvm::ArrayRef(R.Files),
                                             {R.Manifests},
                                             {Given.Code.Inputs},
                                             Configs.inputs()})
      llvm::append_range(All, Some);
    for (const Compilation &C : Given.Code.Compilations)
      All.push_back(C.File);
    if (Given.Manifests)
      llvm::append_range(All, Given.Manifests->Inputs);

    auto Allows = [&](StringRef Option, StringRef Path) {
      llvm::Error Refusal = refuseToOverwrite(Option, Path, All);
      if (!Refusal)
        return true;
      fail(llvm::toString(std::move(Refusal)));
      return false;
    };
    if (!Allows("--output", Output))
      Output.clear();
    return Allows("--write-baseline", R.WriteBaseline);
  }

  ExitStatus fillCache(Shard Part) {
    Analysis Done(R, Configs, Given.CacheDirectory);
    // Neighbours cost about the same, so dealing them out balances the shards.
    std::vector<Compilation> All = std::exchange(Given.Code.Compilations, {});
    for (size_t I = Part.Index - 1; I < All.size(); I += Part.Count)
      Given.Code.Compilations.push_back(std::move(All[I]));
    Done.extract(Given.Code);
    llvm::append_range(Out.Problems, Done.Problems);
    if (!Done.CacheFailure.empty())
      fail("cannot write the cache: " + Done.CacheFailure +
           "; choose another folder with --cache-dir");
    ExitStatus Status = finish();
    errs() << "shutdown-tidy: shard " << Part.Index << '/' << Part.Count
           << " has " << describeFiles(Given.Code, Done)
           << "; nothing is judged until a run without --shard\n";
    return Status;
  }

  void checkModelNames(const Analysis &Done) {
    // A file that was not read may be the one that declares a name.
    const bool SeesAll = Done.Failed == 0 && Given.Code.Problems.empty() &&
                         Given.Code.Excluded == 0 && !Given.Code.Folder.empty();
    DeclaredNames Names;
    llvm::SetVector<const Configuration *> Used;
    for (const ParsedFile &Unit : Done.Units) {
      Names.add(Unit.ModelNames);
      Used.insert(&Configs.of(Done.originOf(Unit.Facts).Sources.front()));
    }
    std::vector<ModelEntry> Entries;
    for (const Configuration *C : Used)
      llvm::append_range(Entries, C->ModelEntries);
    for (const facts::Problem &Warning : Names.check(Entries, SeesAll))
      printWarning(errs(), Warning, Text);
  }

  /// A file that is compiled twice often gives the same program twice.
  void takeDistinctPrograms(const Analysis &Done) {
    llvm::StringMap<size_t> Seen;
    for (const rules::Binary &B : Done.Binaries) {
      auto [Known, IsNew] = Seen.try_emplace(
          facts::encode(B.Judged, B.IsChosen), Programs.size());
      if (IsNew)
        Programs.push_back(B);
      else
        llvm::append_range(Programs[Known->second].Targets, B.Targets);
    }
  }

  static bool isComplete(const rules::Binary &B, const Analysis &Done) {
    return B.Judged.Problems.empty() &&
           llvm::none_of(Done.Programs[B.Id].Units, [](const facts::Unit *U) {
             return U->Broken || !U->Problems.empty();
           });
  }

  void judgeDeployment(Analysis &Done) {
    const deploy::Manifests None;
    const deploy::Manifests &Manifests =
        Given.Manifests ? *Given.Manifests : None;
    for (const auto &[File, Content] : Manifests.Texts)
      Text.add(File, Content.text(),
               Content.bytes().take_front(Content.markSize()));
    for (const facts::Problem &Skipped : Manifests.Skipped)
      printNote(errs(), Skipped, Text);
    Deployment = rules::pairContainers(Manifests, Programs, Given.Pairs,
                                       /*SeesAll=*/Given.Code.Excluded == 0);
    rules::followStopSignals(
        Deployment, Programs,
        [&](llvm::ArrayRef<size_t> Stale) { Done.judge(Programs, Stale); });
    rules::judgeDeployment(Deployment, Manifests, Programs,
                           Given.ClusterOptions, rules::ReportAt::Manifest);
    llvm::append_range(Out.Problems, Manifests.Problems);
    llvm::append_range(Out.Problems, Deployment.Problems);
  }

  void prepareExplanation(const Analysis &Done, const Triage &Sorted,
                          Selection &Select) {
    auto KeepShown = [&](std::vector<rules::Finding> &Findings) {
      Select.keepEnabled(Findings);
      llvm::erase_if(Findings, [&](const rules::Finding &F) {
        return !Sorted.isOpen(F) || !Select.isShown(F);
      });
    };
    Explained.resize(Programs.size());
    for (const ProgramReport &P : Out.Programs) {
      const size_t I = P.Index;
      if (llvm::none_of(Done.Programs[Programs[I].Id].Units,
                        [&](const facts::Unit *U) {
                          return llvm::any_of(Done.originOf(*U).Sources,
                                              [&](StringRef File) {
                                                return Select.isAskedFor(File);
                                              });
                        }))
        continue;
      Explained[I] = {*P.Judged, P.standing(), Programs[I].Settings.StopSignal};
      KeepShown(Explained[I].Judged.Findings);
      KeepShown(Explained[I].Judged.Remarks);
    }
    for (rules::Pairing &P : Deployment.Pairings)
      KeepShown(P.Findings);
    Out.Findings.clear();
  }

  bool hasBlockingFinding() const {
    return llvm::any_of(Out.Findings, [](const Reported &F) {
      return F.Blocks && !F.isRemark();
    });
  }

  void requireVerified() {
    size_t Doubts = Rest.Muted + llvm::count_if(Out.Findings, [](auto &F) {
                      return F.isRemark();
                    });
    if (Doubts != 0)
      fail("--require-verified is not met, because of " +
           count(Doubts, "doubt") +
           (Rest.Muted != 0
                ? "; take '-shutdown-unverified' out of Checks to see them all"
                : "; follow each remark's remedy, or accept it with NOLINT or "
                  "a baseline"));
    if (llvm::none_of(Out.Programs, [](const ProgramReport &P) {
          return P.Judged->Shutdown.Servers != 0;
        }))
      fail("--require-verified is not met, because no server was recognised; "
           "describe its library in a model file (shutdown.ModelFiles)");
  }

  void fix(const Analysis &Done) {
    // A file that was not understood may use what a fix changes, or forbid it.
    if (Done.Failed != 0 || !Given.Code.Problems.empty() ||
        !Configs.problems().empty())
      warn("no fix is applied while a source or a configuration fails to "
           "parse");
    else
      Rest.Fixed = applyFixes(Out, Done.Units, Text);
  }

  void useBaseline(Triage &Sorted) {
    bool Complete = Out.Problems.empty() && Configs.problems().empty();
    if (!checkOutputs())
      return;
    if (!R.WriteBaseline.empty()) {
      if (!Complete)
        return fail("the baseline was not written, because it would lack the "
                    "findings of what could not be analysed");
      Accepted = makeBaseline(Sorted.open(), Given.Root.Project);
      if (llvm::Error Bad = writeFile(
              R.WriteBaseline, [&](auto &OS) { printBaseline(OS, Accepted); }))
        return fail(llvm::toString(std::move(Bad)));
    }
    if (Accepted.empty())
      return;

    // An entry is not stale just because this run could not have found it.
    const bool SeesAll = Complete && R.Programs.empty() && R.Excluded.empty();
    for (const BaselineEntry &Entry : Sorted.accept(Accepted))
      if (SeesAll && Given.couldFind(Entry.Check, Entry.File))
        warn("stale entry in '" + R.Baseline + "': " + Entry.Check + " in '" +
             Entry.File + "' (" + Entry.Subject +
             ") is no longer found; remove it, or run --write-baseline");
  }

  void print(llvm::raw_ostream &OS, Format As) {
    if (R.Do == Action::Explain) {
      explain::print(OS,
                     As == Format::Svg    ? explain::Format::Svg
                     : As == Format::Json ? explain::Format::Json
                                          : explain::Format::Text,
                     Explained, Deployment, absolutePath("."));
    } else if (As == Format::Json) {
      printJson(OS, Out);
    } else if (As == Format::Sarif) {
      printSarif(OS, Out, Text);
    } else if (As == Format::GitHub) {
      printGitHub(OS, Out, Text);
    } else if (As == Format::GitLab) {
      printGitLab(OS, Out);
    } else {
      printText(OS, Out, Text);
    }
  }

  void sortProblems() {
    llvm::append_range(Out.Problems, Configs.problems());
    std::set<std::pair<facts::Location, std::string>> Distinct;
    for (facts::Problem &P : Out.Problems)
      Distinct.emplace(std::move(P.Where), std::move(P.Message));
    Out.Problems.clear();
    for (const auto &[Where, Message] : Distinct)
      Out.Problems.push_back({Where, Message});
  }

  /// Prints the result and the problems.
  ExitStatus finish() {
    sortProblems();
    Out.Checkout = Given.Root.Checkout;
    // A shard has no result, and an empty one would look clean.
    bool HasResult = R.Do == Action::Explain
                         ? !Explained.empty() || !Deployment.Pairings.empty()
                         : R.Do == Action::Check && !R.Part;
    if (HasResult && Output.empty()) {
      print(outs(), R.As);
    } else if (HasResult) {
      if (llvm::Error Bad =
              writeFile(Output, [&](auto &OS) { print(OS, R.As); }))
        fail(llvm::toString(std::move(Bad)));
      printText(outs(), Out, Text);
    }
    outs().flush();
    if (outs().has_error()) {
      const std::string Message =
          "cannot write to standard output: " + outs().error().message();
      // The status of a check is its result, whether or not anybody reads on.
      if (R.Do == Action::Check)
        warn(Message);
      else
        fail(Message);
      outs().clear_error();
    }
    printProblems(errs(), Out, Text);

    if (!Out.Problems.empty())
      return ExitStatus::Incomplete;
    return hasBlockingFinding() ? ExitStatus::Blocked : ExitStatus::Clean;
  }

  const Request &R;
  Configurations Configs;
  Sources Text;
  /// That of the request, unless it must not be written.
  std::string Output;
  /// What no output may replace.
  std::set<std::string> Inputs;

  Project Given;
  Baseline Accepted;

  std::vector<rules::Binary> Programs;
  std::vector<explain::Program> Explained;
  rules::DeploymentVerdict Deployment;

  Report Out;
  Tally Rest;
};

} // namespace

ExitStatus run(const Request &R) { return Run(R).run(); }

} // namespace shutdown_tidy::command
