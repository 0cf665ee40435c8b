//===- Manifests.h - Kubernetes manifests, read -----------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_DEPLOY_MANIFESTS_H
#define SHUTDOWN_TIDY_DEPLOY_MANIFESTS_H

#include "deploy/Container.h"
#include "deploy/TextFile.h"
#include "facts/Facts.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <map>
#include <set>

namespace shutdown_tidy::deploy {

struct Manifests {
  /// Those of pods by file and line, and then those of Dockerfiles.
  std::vector<Container> Containers;
  /// What could not be read. A problem with a whole file or folder has no
  /// location, and names it in its message.
  std::vector<facts::Problem> Problems;
  /// What was left unjudged on purpose, such as kustomize patches. It is worth
  /// a note, and does not fail a run.
  std::vector<facts::Problem> Skipped;
  /// The text that locations refer to, by `Location::File`. Snippets should
  /// come from here: standard input cannot be read again.
  std::map<std::string, TextFile> Texts;
  /// The files among them that bear on the result. A folder may hold others.
  std::set<std::string> Inputs;
};

/// Reads manifests and Dockerfiles, the manifests below folders, and "-" for
/// standard input. A file that is named twice is read once. Give all paths in
/// one call: a kustomization in one changes what the files of another mean.
/// \p IsLeftOut picks what to pass over in folders.
Manifests
readManifests(llvm::ArrayRef<std::string> Paths,
              llvm::function_ref<bool(llvm::StringRef)> IsLeftOut = nullptr);

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_MANIFESTS_H
