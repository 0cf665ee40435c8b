//===- Helm.h - From rendered output back to the chart ----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_DEPLOY_HELM_H
#define SHUTDOWN_TIDY_DEPLOY_HELM_H

#include "deploy/Manifests.h"

namespace shutdown_tidy::deploy {

/// `helm template` starts each document with `# Source: CHART/templates/FILE`.
class Charts {
public:
  /// Charts are looked for in and below \p Folder.
  Charts(const Manifests &Read, std::string Folder);

  /// The line of the template that \p Where was rendered from, or the nearest
  /// before it that the template spells out; line 1 if the template is not
  /// found. Nowhere if \p Where is not Helm's output.
  facts::Location templateOf(const facts::Location &Where);

private:
  std::string locate(llvm::StringRef Source);
  void findCharts();

  std::map<std::string, const TextFile *> Rendered;
  std::string Folder;
  /// The folders of the charts, by the names in their `Chart.yaml`.
  std::optional<std::multimap<std::string, std::string>> Folders;
  std::map<std::string, TextFile> Templates;
};

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_HELM_H
