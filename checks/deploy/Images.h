//===- Images.h - Joins containers with their images ------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_DEPLOY_IMAGES_H
#define SHUTDOWN_TIDY_DEPLOY_IMAGES_H

#include "deploy/Dockerfile.h"
#include "deploy/Manifests.h"

namespace shutdown_tidy::deploy {

/// "orders" for "registry.example:5000/shop/orders:1.2".
std::string imageName(llvm::StringRef Reference);

/// What `/bin/sh` is, if the name or the tag gives the distribution away.
Shell shellOfImage(llvm::StringRef Reference);

/// \p Name without what differs between a file's, a target's and an image's
/// spelling of it.
std::string comparableName(llvm::StringRef Name);

/// Gives each container of \p Result what its image adds, and follows its
/// command. One of \p Images that no container runs becomes a container itself.
void launchContainers(llvm::ArrayRef<Stage> Images, Manifests &Result);

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_IMAGES_H
