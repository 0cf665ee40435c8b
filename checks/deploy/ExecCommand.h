//===- ExecCommand.h - What an exec command does ----------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_DEPLOY_EXECCOMMAND_H
#define SHUTDOWN_TIDY_DEPLOY_EXECCOMMAND_H

#include "deploy/Container.h"

namespace shutdown_tidy::deploy {

/// How long the `preStop.exec.command` \p Arguments run. The kubelet passes
/// them on as they are, so only a shell among them reads \p Environment.
HookTime timeCommand(llvm::ArrayRef<std::string> Arguments,
                     const Variables &Environment);

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_EXECCOMMAND_H
