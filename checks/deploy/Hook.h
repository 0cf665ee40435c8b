//===- Hook.h - A container's command, hook and stop signal -----*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_DEPLOY_HOOK_H
#define SHUTDOWN_TIDY_DEPLOY_HOOK_H

#include "deploy/Container.h"
#include "deploy/Yaml.h"

namespace shutdown_tidy::deploy {

/// The count of seconds in \p Value, if it is a whole number.
std::optional<double> readSeconds(const Node &Value);

/// Fills in the hook of \p Result, whose `Where` is set, from the container
/// \p Spec.
void readLifecycle(const Node &Spec, Container &Result);

/// What the container \p Spec of \p File starts.
Process readProcess(const Node &Spec, const std::string &File);

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_HOOK_H
