//===- HookFix.h - Where a preStop hook can be added ------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_DEPLOY_HOOKFIX_H
#define SHUTDOWN_TIDY_DEPLOY_HOOKFIX_H

#include "deploy/Container.h"
#include "deploy/TextFile.h"
#include "deploy/Yaml.h"

namespace shutdown_tidy::deploy {

/// An insertion into the container \p Spec, which has no hook, in the style of
/// its neighbours. Nowhere if it could change anything else.
HookInsertion placeHook(const Node &Spec, const TextFile &File);

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_HOOKFIX_H
