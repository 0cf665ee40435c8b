//===- Kustomize.h - What patches may change --------------------*- C++ -*-===//
//
// Patches are not applied: one base may have many overlays, and `kustomize
// build` already does it. What a patch may change becomes unknown.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_DEPLOY_KUSTOMIZE_H
#define SHUTDOWN_TIDY_DEPLOY_KUSTOMIZE_H

#include "deploy/Manifests.h"
#include "deploy/Yaml.h"

namespace shutdown_tidy::deploy {

bool isKustomization(const Node &Document, llvm::StringRef File);
bool isJsonPatch(const Node &Document);

class PatchSet {
public:
  /// Notes the patches that a kustomization lists. Call it before `add`.
  void addKustomization(const Node &Document, const std::string &File);
  bool namesFile(const std::string &File) const { return Targets.count(File); }

  /// Notes a patch of \p Workload, or of any if that is empty.
  void add(const Node &Content, const facts::Location &Where,
           const std::string &Workload);

  /// Forgets the hooks, grace periods and commands that a patch may replace.
  void blur(Manifests &Result) const;

private:
  struct Patch {
    facts::Location Where;
    /// A regular expression; empty for every workload.
    std::string Target;
    bool SetsHook;
    bool SetsGrace;
    bool SetsCommand;
  };

  std::vector<Patch> Patches;
  /// The files listed as patches, and the `target` given with each, if any.
  std::multimap<std::string, std::optional<std::string>> Targets;
};

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_KUSTOMIZE_H
