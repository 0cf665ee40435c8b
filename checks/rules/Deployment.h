//===- Deployment.h - Runs the manifest checks ------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_RULES_DEPLOYMENT_H
#define SHUTDOWN_TIDY_RULES_DEPLOYMENT_H

#include "deploy/Manifests.h"
#include "rules/Judge.h"
#include <optional>

namespace shutdown_tidy::rules {

enum class ReportAt : uint8_t {
  /// For the command, which sees every program: findings sit in the YAML, and
  /// a container with no program is judged on its manifest alone.
  Manifest,
  /// For the plugin and the editor, which may not: only paired containers are
  /// judged, and findings sit at `Timeline::FirstStop` with a note in the YAML.
  /// Pass every program that is known, so that one of several is not taken for
  /// the only one.
  Code,
};

struct Pairing {
  /// Points into the manifests that were judged.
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
};

/// Pairs containers with \p Programs, of which it reads only `Shutdown`, and
/// judges each container.
///
/// Each of \p Pairs is the text of a `--pair` or of `shutdown.Pairs`: entries
/// `PROGRAM=[WORKLOAD/]CONTAINER` separated by `;`. PROGRAM is the end of the
/// path of the file that has `main`, or of its folder.
DeploymentVerdict judgeDeployment(const deploy::Manifests &Manifests,
                                  llvm::ArrayRef<Verdict> Programs,
                                  llvm::ArrayRef<std::string> Pairs,
                                  const Options &Settings, ReportAt Place);

} // namespace shutdown_tidy::rules

#endif // SHUTDOWN_TIDY_RULES_DEPLOYMENT_H
