//===- Run.cpp - One run of the command -----------------------------------===//

#include "tool/command/Run.h"
#include "facts/Archive.h"
#include "tool/command/ApplyFixes.h"
#include "tool/command/Output.h"
#include "tool/command/Project.h"
#include "tool/command/Summary.h"
#include "tool/explain/Explain.h"
#include "llvm/Support/Timer.h"
#include "llvm/Support/WithColor.h"
#include <fmt/format.h>
#include <set>

using llvm::errs;
using llvm::outs;
using llvm::StringRef;

namespace shutdown_tidy::command {
namespace {

llvm::raw_ostream &warn() {
  return llvm::WithColor::warning(errs(), "shutdown-tidy");
}

class Run {
public:
  explicit Run(const Request &R) : R(R), Configs(R) {}

  ExitStatus run() {
    if (R.Do == Action::ListChecks)
      return listChecks();
    if (!readInputs())
      return finish();
    if (R.Part)
      return fillCache(*R.Part);

    Analysis Done(R, Configs, Given.CacheDirectory);
    timed("extract", [&] { Done.extract(Given.Code); });
    timed("link and judge", [&] { Done.judge(); });
    timed("store summaries", [&] { Done.storeSummaries(); });
    llvm::append_range(Out.Problems, Done.Problems);
    if (!Done.CacheFailure.empty())
      warn() << "cannot write the cache: " << Done.CacheFailure
             << "; choose another folder with --cache-dir\n";

    takeDistinctPrograms(Done);
    if (Given.Manifests)
      judgeManifests(*Given.Manifests);
    Selection Select(Done, Configs);
    llvm::append_range(Out.Problems, Select.narrow(R.Files, Given));
    Triage Sorted(R, Given, Select, Out, Rest);
    Sorted.collect(Programs, Deployment, Text);
    useBaseline(Sorted);
    Sorted.report([&](size_t I) { return isComplete(I); });
    if (R.Do == Action::Explain)
      prepareExplanation(Sorted, Select);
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
    llvm::TimeRecord Start = llvm::TimeRecord::getCurrentTime();
    Work();
    llvm::TimeRecord Taken = llvm::TimeRecord::getCurrentTime();
    Taken -= Start;
    if (R.Timings)
      errs() << fmt::format("shutdown-tidy: {}: {:.4f} s, {:.4f} s of CPU\n",
                            Phase.str(), Taken.getWallTime(),
                            Taken.getProcessTime());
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
    bool Sound = Out.Problems.empty();
    llvm::append_range(Out.Problems, Given.Code.Problems);
    return Sound;
  }

  void readBaseline() {
    if (R.Baseline.empty())
      return;
    auto Bytes = llvm::MemoryBuffer::getFile(R.Baseline);
    llvm::Error Bad =
        Bytes ? parseBaseline((*Bytes)->getBuffer()).moveInto(Accepted)
              : llvm::errorCodeToError(Bytes.getError());
    if (Bad)
      fail("cannot read the baseline '" + R.Baseline +
           "': " + llvm::toString(std::move(Bad)) +
           "; write one with --write-baseline");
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

  /// A file that is compiled twice often gives the same program twice.
  void takeDistinctPrograms(const Analysis &Done) {
    llvm::StringSet<> Seen;
    for (auto [P, V] : llvm::zip_equal(Done.Programs, Done.Verdicts))
      if (Seen.insert(facts::encode(V)).second) {
        Linked.push_back(&P);
        Programs.push_back(V);
      }
  }

  bool isComplete(size_t Program) const {
    return Programs[Program].Problems.empty() &&
           llvm::none_of(Linked[Program]->Units, [](const facts::Unit *U) {
             return U->Broken || !U->Problems.empty();
           });
  }

  void judgeManifests(const deploy::Manifests &Manifests) {
    for (const auto &[File, Content] : Manifests.Texts)
      Text.add(File, Content);
    for (const facts::Problem &Skipped : Manifests.Skipped)
      printNote(errs(), Skipped, Text);
    Deployment =
        rules::judgeDeployment(Manifests, Programs, Given.Pairs,
                               Given.ClusterOptions, rules::ReportAt::Manifest);
    llvm::append_range(Out.Problems, Manifests.Problems);
    llvm::append_range(Out.Problems, Deployment.Problems);
  }

  void prepareExplanation(const Triage &Sorted, Selection &Select) {
    auto KeepShown = [&](std::vector<rules::Finding> &Findings) {
      Select.keepEnabled(Findings);
      llvm::erase_if(Findings, [&](const rules::Finding &F) {
        return !Sorted.isOpen(F) || !Select.isShown(F);
      });
    };
    Explained.resize(Programs.size());
    for (const ProgramReport &P : Out.Programs) {
      size_t I = P.Judged - Programs.data();
      if (llvm::none_of(Linked[I]->Units, [&](const facts::Unit *U) {
            return Select.isAskedFor(U->MainFile);
          }))
        continue;
      Explained[I] = {*P.Judged, P.standing()};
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
      warn() << "no fix is applied while a source or a configuration fails to "
                "parse\n";
    else
      Rest.Fixed = applyFixes(Out, Done.Units, Text);
  }

  void useBaseline(Triage &Sorted) {
    bool Complete = Out.Problems.empty() && Configs.problems().empty();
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
    for (const BaselineEntry &Entry : Sorted.accept(Accepted)) {
      if (Complete && Given.couldFind(Entry.Check, Entry.File))
        warn() << "stale entry in '" << R.Baseline << "': " << Entry.Check
               << " in '" << Entry.File << "' (" << Entry.Subject
               << ") is no longer found; remove it, or run --write-baseline\n";
    }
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
    if (HasResult && R.Output.empty()) {
      print(outs(), R.As);
    } else if (HasResult) {
      if (llvm::Error Bad =
              writeFile(R.Output, [&](auto &OS) { print(OS, R.As); }))
        fail(llvm::toString(std::move(Bad)));
      printText(outs(), Out, Text);
    }
    outs().flush();
    if (outs().has_error()) {
      fail("cannot write to standard output: " + outs().error().message());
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

  Project Given;
  Baseline Accepted;

  std::vector<rules::Verdict> Programs;
  /// One for each of `Programs`.
  std::vector<const lifecycle::Program *> Linked;
  std::vector<explain::Program> Explained;
  rules::DeploymentVerdict Deployment;

  Report Out;
  Tally Rest;
};

} // namespace

ExitStatus run(const Request &R) { return Run(R).run(); }

} // namespace shutdown_tidy::command
