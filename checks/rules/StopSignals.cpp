//===- StopSignals.cpp - The signal that a program really gets ------------===//

#include "deploy/Signals.h"
#include "rules/Deployment.h"

namespace shutdown_tidy::rules {

/// The process whose stop signal holds in each container, if any sets one.
static std::vector<const deploy::Process *>
findSignalSetters(llvm::ArrayRef<Pairing> Pairings) {
  auto Sets = [](const Pairing &P) {
    const deploy::Process &Runs = P.Container->Runs;
    return P.Program && Runs.Signal && deploy::canBeHandled(*Runs.Signal);
  };
  // A pod that runs a program runs the image that has it.
  std::map<size_t, const deploy::Process *> Images;
  for (const Pairing &P : Pairings)
    if (Sets(P) && P.Container->From == deploy::Container::Dockerfile)
      Images.emplace(*P.Program, &P.Container->Runs);
  std::vector<const deploy::Process *> Setters;
  for (const Pairing &P : Pairings)
    Setters.push_back(Sets(P)     ? &P.Container->Runs
                      : P.Program ? Images[*P.Program]
                                  : nullptr);
  return Setters;
}

void followStopSignals(
    DeploymentVerdict &Deployment, std::vector<Binary> &Programs,
    llvm::function_ref<void(llvm::ArrayRef<size_t>)> JudgeAgain) {
  std::vector<int> Assumed;
  for (const Binary &Program : Programs)
    Assumed.push_back(Program.Settings.StopSignal);

  // By program, and then by signal.
  std::map<size_t, std::map<int, size_t>> Variants;
  std::map<size_t, facts::Location> Changed;
  for (auto [P, Setter] : llvm::zip_equal(
           Deployment.Pairings, findSignalSetters(Deployment.Pairings))) {
    if (!P.Program)
      continue;
    const size_t Original = *P.Program;
    const int Signal = Setter ? *Setter->Signal : Assumed[Original];
    std::map<int, size_t> &Known = Variants[Original];
    if (Known.count(Signal) == 0) {
      const size_t Index = Known.empty() ? Original : Programs.size();
      if (Index != Original)
        Programs.push_back(Binary(Programs[Original]));
      Known[Signal] = Index;
      Programs[Index].Settings.StopSignal = Signal;
      if (Signal != Assumed[Original])
        Changed[Index] = Setter->SignalWhere;
    }
    P.Program = Known[Signal];
  }
  if (Changed.empty())
    return;

  JudgeAgain(llvm::to_vector(llvm::make_first_range(Changed)));
  for (const auto &[Index, Where] : Changed)
    for (Finding &F : Programs[Index].Judged.Findings)
      if (F.Check == "shutdown-unhandled-sigterm")
        F.Notes.insert(F.Notes.begin(),
                       {Where, "the container is stopped with " +
                                   deploy::signalName(
                                       Programs[Index].Settings.StopSignal)});
}

} // namespace shutdown_tidy::rules
