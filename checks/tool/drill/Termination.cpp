//===- Termination.cpp - How the kubelet would stop the server ------------===//

#include "tool/drill/Termination.h"
#include "deploy/Manifests.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <csignal>

using llvm::createStringError;
using llvm::Expected;
using llvm::StringRef;

namespace shutdown_tidy::drill {

/// What the kubelet leaves after the signal, however long the hook took.
constexpr Seconds KubeletFloor{2};

static Expected<deploy::Container>
findContainer(const TerminationOptions &Options) {
  const deploy::Manifests Read = deploy::readManifests(Options.Manifests);
  if (!Read.Problems.empty()) {
    const facts::Problem &First = Read.Problems.front();
    const std::string &File = First.Where.File;
    return createStringError((File.empty() ? "" : File + ": ") + First.Message);
  }
  if (Read.Containers.empty())
    return createStringError("the manifests have no container");

  std::vector<std::string> Names;
  std::vector<deploy::Container> Matches;
  for (const deploy::Container &C : Read.Containers) {
    Names.push_back(C.id());
    if (Options.Container.empty()
            ? C.Serves || Read.Containers.size() == 1
            : StringRef("/" + C.id()).ends_with("/" + Options.Container))
      Matches.push_back(C);
  }
  if (Matches.size() != 1)
    return createStringError("choose one container with --container: " +
                             llvm::join(Names, ", "));
  return Matches.front();
}

/// Fills in what \p Options leave open.
static llvm::Error takeFrom(const deploy::Container &C,
                            TerminationOptions &Options) {
  if (!Options.Grace) {
    if (!C.Grace)
      return createStringError("the grace period of " + C.describe() +
                               " is not known; give --grace");
    Options.Grace = Seconds(*C.Grace);
  }
  if (!Options.Pause) {
    if (!C.Hook.BeforeSignalKnown)
      return createStringError("the pause of " + C.describe() +
                               " is not known (" + C.Hook.Remark +
                               "); give --pause");
    Options.Pause = Seconds(C.Hook.BeforeSignal);
  }
  if (!Options.Signal && C.Start.Signal != deploy::Launch::Reaches)
    return createStringError("the signal may not reach the program of " +
                             C.describe() + " (" + C.Start.Cause +
                             "); give --signal");
  if (!Options.Signal && C.Runs.SignalWhere && !C.Runs.Signal)
    return createStringError("the stop signal of " + C.describe() +
                             " is not known; give --signal");
  if (!Options.Signal)
    Options.Signal = C.Runs.Signal;
  return llvm::Error::success();
}

Expected<Termination> resolve(const TerminationOptions &Given) {
  TerminationOptions Options = Given;
  if (!Options.Manifests.empty()) {
    Expected<deploy::Container> C = findContainer(Options);
    if (!C)
      return C.takeError();
    if (llvm::Error Failed = takeFrom(*C, Options))
      return Failed;
  }
  const Seconds Grace =
      Options.Grace.value_or(Seconds(deploy::DefaultGraceSeconds));
  // The kubelet gives up on a hook at the end of the grace period.
  const Seconds Pause = std::min(Options.Pause.value_or(Seconds(0)), Grace);
  const Seconds Floor =
      std::min(KubeletFloor, Given.Grace.value_or(KubeletFloor));
  return Termination{Options.Signal.value_or(SIGTERM), Pause,
                     std::max(Grace - Pause, Floor)};
}

} // namespace shutdown_tidy::drill
