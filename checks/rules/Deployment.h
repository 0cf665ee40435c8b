//===- Deployment.h - Runs the manifest checks ------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_RULES_DEPLOYMENT_H
#define SHUTDOWN_TIDY_RULES_DEPLOYMENT_H

#include "deploy/Manifests.h"
#include "rules/Judge.h"
#include <memory>
#include <optional>

namespace shutdown_tidy::rules {

/// A program that was judged.
struct Binary {
  Verdict Judged;
  /// What it was judged with.
  Options Settings;
  /// The names of the build targets that make it, where the database has them.
  std::vector<std::string> Targets;
  /// For the host, to find the program again.
  size_t Id = 0;
  /// False if the user left it out, so that only its `main` is known.
  bool IsChosen = true;

  /// Whether \p Name is one of its targets, or the end of the path of the file
  /// that has `main` or of its folder.
  bool isCalled(llvm::StringRef Name) const;
};

/// The name that the build gives \p Target, a `facts::Unit::Target`, if its
/// folder tells.
llvm::StringRef targetName(llvm::StringRef Target);

enum class ReportAt : uint8_t {
  /// For the command: findings sit in the YAML, and a container with no program
  /// is judged on its manifest alone.
  Manifest,
  /// For the plugin and the editor: only paired containers are judged, and
  /// findings sit at `Timeline::FirstStop` with a note in the YAML.
  Code,
};

struct Pairing {
  /// Points into the manifests that were judged, or into `Implied`.
  const deploy::Container *Container = nullptr;
  /// An index into the programs that were judged, if one runs in it.
  std::optional<size_t> Program;
  /// The findings of the manifest checks and the remarks, less those that a
  /// comment in the YAML suppresses; `select` leaves those to show.
  std::vector<Finding> Findings;
};

struct DeploymentVerdict {
  /// One for each container.
  std::vector<Pairing> Pairings;
  /// Pairs that are malformed, ambiguous or match nothing; they have no
  /// location. `Manifests::Problems` are not repeated here.
  std::vector<facts::Problem> Problems;
  /// One for each program that only `Options::GracePeriod` gives a budget.
  std::vector<std::unique_ptr<deploy::Container>> Implied;
};

// The three steps, in order.

/// Says which of \p Programs runs in each container. Pass every program that is
/// known, so that one of several is not taken for the only one. Unless
/// \p SeesAll, a pair may name a program that is not among them. The containers
/// of a program that is not chosen are left out.
///
/// Each of \p Pairs is the text of a `--pair` or of `shutdown.Pairs`: entries
/// `PROGRAM=[WORKLOAD/]CONTAINER` separated by `;`.
DeploymentVerdict pairContainers(const deploy::Manifests &Manifests,
                                 llvm::ArrayRef<Binary> Programs,
                                 llvm::ArrayRef<std::string> Pairs,
                                 bool SeesAll);

/// Gives each program the stop signal of its container, and copies one whose
/// containers differ in it. \p JudgeAgain renews the verdicts at some indices.
void followStopSignals(
    DeploymentVerdict &Deployment, std::vector<Binary> &Programs,
    llvm::function_ref<void(llvm::ArrayRef<size_t>)> JudgeAgain);

/// Fills in the findings of each container.
void judgeDeployment(DeploymentVerdict &Deployment,
                     const deploy::Manifests &Manifests,
                     llvm::ArrayRef<Binary> Programs, const Options &Settings,
                     ReportAt Place);

} // namespace shutdown_tidy::rules

#endif // SHUTDOWN_TIDY_RULES_DEPLOYMENT_H
