//===- Workloads.h - Finds the containers in Kubernetes objects -*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_DEPLOY_WORKLOADS_H
#define SHUTDOWN_TIDY_DEPLOY_WORKLOADS_H

#include "deploy/Kustomize.h"
#include "deploy/Manifests.h"
#include "deploy/Services.h"

namespace shutdown_tidy::deploy {

/// Adds the containers of \p Document to \p Result, unless it is a patch or a
/// kustomization, which go to \p Patches. Pods and Services go to \p Routes.
/// Returns whether it is any kind of Kubernetes object or patch.
bool readDocument(const Node &Document, const std::string &File,
                  Manifests &Result, PatchSet &Patches, Routing &Routes);

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_WORKLOADS_H
