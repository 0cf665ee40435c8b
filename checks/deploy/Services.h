//===- Services.h - Where Services send their traffic -----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_DEPLOY_SERVICES_H
#define SHUTDOWN_TIDY_DEPLOY_SERVICES_H

#include "deploy/Container.h"
#include "deploy/Yaml.h"

namespace shutdown_tidy::deploy {

/// A container's `ports` are only informational: a Service reaches whatever
/// listens. The nodes that are added must outlive this.
class Routing {
public:
  void addService(const Node &Object);
  /// The pod's `containers` have the indices from \p First on.
  void addPod(const Node &Template, size_t First);

  /// Sets `Serves` where traffic can only be meant for one container.
  void markServing(std::vector<Container> &Containers) const;

private:
  struct Pod {
    const Node *Template;
    size_t First;
  };

  std::vector<const Node *> Services;
  std::vector<Pod> Pods;
  /// Indices into `Pods`, by "key=value".
  llvm::StringMap<std::vector<size_t>> ByLabel;
};

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_SERVICES_H
