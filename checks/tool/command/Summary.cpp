//===- Summary.cpp - The closing words of a run ---------------------------===//

#include "tool/command/Summary.h"
#include "tool/Printable.h"
#include "llvm/ADT/StringExtras.h"
#include <fmt/format.h>

using llvm::StringRef;

namespace shutdown_tidy::command {

std::string count(size_t Number, StringRef Noun) {
  return fmt::format("{} {}{}", Number, Noun.str(), Number == 1 ? "" : "s");
}

/// Nothing for none.
static std::string aside(size_t Number, StringRef What) {
  return Number == 0 ? "" : fmt::format(", {} {}", Number, What.str());
}

std::string describeFiles(const Database &Given, const Analysis &Done) {
  return fmt::format(
      "{} ({} parsed, {} from the cache{}{}{})",
      count(Given.Compilations.size() + Given.Problems.size(), "file"),
      Done.Parsed, Done.Cached,
      aside(Done.Failed + Given.Problems.size(), "failed"),
      aside(Given.OtherLanguages, "more not C or C++"),
      aside(Given.Excluded, "more left out"));
}

static std::string describeVerdict(const ProgramReport &P) {
  if (P.standing() == rules::Standing::ServesNothing)
    return "serves nothing" + aside(P.Accepted, "accepted");
  std::vector<std::string> Parts;
  if (P.Faults != 0)
    Parts.push_back(count(P.Faults, "finding"));
  if (P.Doubts != 0)
    Parts.push_back(count(P.Doubts, "doubt"));
  if (!P.Complete)
    Parts.emplace_back("not all of it was analysed");
  unsigned Holds = P.Judged->Holds;
  Parts.push_back(count(Holds, "obligation") +
                  (Holds == 1 ? " holds" : " hold"));
  return fmt::format("is {}: {}{}", nameOf(P.standing()).str(),
                     llvm::join(Parts, ", "), aside(P.Accepted, "accepted"));
}

void printVerdicts(llvm::raw_ostream &OS, const Report &R) {
  constexpr size_t MaxIdleListed = 3;
  auto IsIdle = [](const ProgramReport &P) {
    return P.standing() == rules::Standing::ServesNothing;
  };
  size_t Idle = llvm::count_if(R.Programs, IsIdle);
  for (const ProgramReport &P : R.Programs)
    if (!IsIdle(P) || Idle <= MaxIdleListed)
      OS << "shutdown-tidy: "
         << tool::printable(displayPath(P.Judged->Shutdown.Main.File)) << ' '
         << describeVerdict(P) << '\n';
  if (Idle > MaxIdleListed)
    OS << "shutdown-tidy: " << Idle << " programs serve nothing\n";
}

void printUnderstood(llvm::raw_ostream &OS, const Database &Given,
                     const Analysis &Done,
                     llvm::ArrayRef<rules::Binary> Programs,
                     const rules::DeploymentVerdict *Deployment) {
  size_t Mains = 0;
  size_t Others = 0;
  for (const rules::Binary &Program : Programs)
    if (Program.Judged.Shutdown.Main)
      ++(Program.IsChosen ? Mains : Others);
  size_t Servers = 0;
  size_t SignalPaths = 0;
  for (const rules::Binary &Program : Programs) {
    const rules::Verdict &V = Program.Judged;
    // A server that no program reaches has a shutdown that nobody judged.
    if (Mains != 0 && !V.Shutdown.Main)
      continue;
    Servers += V.Shutdown.Servers;
    SignalPaths += V.Shutdown.SignalPaths;
  }
  if (!Given.Compilations.empty()) {
    OS << "shutdown-tidy: understood " << count(Mains, "program") << ", "
       << count(Servers, "server") << " and "
       << count(SignalPaths, "signal path") << " in "
       << describeFiles(Given, Done) << '\n';
    if (Others != 0)
      OS << "shutdown-tidy: --program leaves out " << count(Others, "program")
         << '\n';
    if (Mains + Others == 0)
      OS << "shutdown-tidy: no 'main' was found, so only the checks that need "
            "none ran\n";
    else if (Servers == 0)
      OS << "shutdown-tidy: no server was recognised; if there is one, "
            "describe its library in a model file (shutdown.ModelFiles)\n";
  }
  if (!Deployment)
    return;
  // Those that an option implies are paired, and were not read.
  size_t Implied = Deployment->Implied.size();
  size_t Paired = llvm::count_if(Deployment->Pairings,
                                 [](const rules::Pairing &P) {
                                   return P.Program.has_value();
                                 }) -
                  Implied;
  size_t Alone =
      llvm::count_if(Deployment->Pairings, [](const rules::Pairing &P) {
        return !P.Program && P.Container->Serves;
      });
  OS << "shutdown-tidy: read "
     << count(Deployment->Pairings.size() - Implied, "container") << " ("
     << Paired << " paired with a program"
     << aside(Alone, "judged on the manifest alone") << ")\n";
}

void printOutcome(llvm::raw_ostream &OS, const Report &R, const Tally &Rest) {
  size_t Remarks = llvm::count_if(
      R.Findings, [](const Reported &F) { return F.isRemark(); });
  size_t All = R.Findings.size() - Remarks;
  size_t Blocking = llvm::count_if(
      R.Findings, [](const Reported &F) { return F.Blocks && !F.isRemark(); });
  OS << "shutdown-tidy: ";
  if (!R.Problems.empty())
    OS << "the analysis is incomplete (" << count(R.Problems.size(), "error")
       << "); ";
  if (All == 0)
    OS << "no findings" << (R.Problems.empty() ? "" : " in the rest");
  else
    OS << count(All, "finding") << " (" << Blocking << " blocking"
       << aside(All - Blocking, "advisory") << aside(Rest.Fixed, "fixed")
       << ')';
  if (Remarks != 0)
    OS << ", " << count(Remarks, "remark");
  if (Rest.Muted != 0)
    OS << ", " << count(Rest.Muted, "remark") << " turned off";
  OS << aside(Rest.Suppressed, "suppressed by NOLINT")
     << aside(Rest.Accepted, "in the baseline")
     << aside(Rest.Elsewhere, "in other files") << '\n';
}

} // namespace shutdown_tidy::command
