//===- Project.h - What a run is given to judge -----------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_PROJECT_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_PROJECT_H

#include "deploy/Manifests.h"
#include "tool/command/Configuration.h"
#include "tool/command/Database.h"
#include "tool/command/Paths.h"

namespace shutdown_tidy::command {

/// The code, the manifests and the settings that hold for all of them, from the
/// command line or else from `.clang-tidy`.
struct Project {
  Database Code;
  /// Those of the sources or, with none, that of the working directory; then
  /// those of the manifests.
  std::vector<const Configuration *> InForce;
  /// Empty for no cache.
  std::string CacheDirectory;
  Roots Root = findRoots({});

  /// Nothing if none were named.
  std::optional<deploy::Manifests> Manifests;
  rules::Options ClusterOptions;
  std::vector<std::string> Pairs;

  bool isManifest(const std::string &File) const {
    return Manifests && Manifests->Texts.count(File) != 0;
  }
  /// Whether this run can report \p Check in the file that a baseline names.
  bool couldFind(llvm::StringRef Check, llvm::StringRef File) const;
};

/// An error means that there is nothing sound to go on.
llvm::Expected<Project> openProject(const Request &R, Configurations &Configs);

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_PROJECT_H
