//===- Dump.cpp - A stage of the analysis as text -------------------------===//

#include "rules/Dump.h"
#include "facts/Print.h"
#include "lifecycle/narrate/Print.h"
#include "rules/Rule.h"
#include "llvm/ADT/StringExtras.h"

namespace shutdown_tidy::rules {

void print(llvm::raw_ostream &OS, const Verdict &Judged) {
  OS << "servers " << Judged.Shutdown.Servers << "\nholds " << Judged.Holds
     << '\n';
  for (const Finding &F : Judged.Findings)
    OS << "broken @" << F.Where.At.Line << ' ' << F.Check << '\n';
  for (const Finding &F : Judged.Remarks)
    OS << "unknown @" << F.Where.At.Line << ' ' << F.Doubt << " ["
       << llvm::join(F.Affects, ", ") << "]\n";
}

void dump(llvm::raw_ostream &OS, Stage Which, const lifecycle::Program &P,
          const models::ModelSet &Models, const Options &Settings) {
  OS << "program " << P.Root->MainFile << '\n';
  if (Which == Stage::Facts) {
    for (const facts::Unit *U : P.Units)
      print(OS, *U);
    return;
  }
  if (Which == Stage::Doubts)
    return print(OS, judge(P, Models, Settings));
  std::unique_ptr<const lifecycle::Execution> Run = rules::solve(P, Models);
  if (Which == Stage::Objects)
    printObjects(OS, *Run);
  else if (!Run->Truncated)
    printGraph(OS, Lifecycle(*Run, Settings.StopSignal));
}

} // namespace shutdown_tidy::rules
