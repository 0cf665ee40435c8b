//===- Dockerfile.h - What a Dockerfile's last stage starts -----*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_DEPLOY_DOCKERFILE_H
#define SHUTDOWN_TIDY_DEPLOY_DOCKERFILE_H

#include "deploy/Container.h"
#include "deploy/TextFile.h"
#include <memory>

namespace shutdown_tidy::deploy {

struct Stage {
  struct Copy {
    /// In the build context, or in the stage `From`.
    std::string Source;
    std::shared_ptr<const Stage> From;
    /// In place of a source.
    std::optional<Script> HereDocument;
    /// Absolute.
    std::string Destination;
  };

  /// Of its `FROM`.
  facts::Location Where;
  /// The image from outside the Dockerfile that it builds on.
  std::string Base;
  Process Runs;
  /// What runs an instruction that is not in JSON.
  std::vector<Word> ShellForm = {"/bin/sh", "-c"};
  std::string WorkingDirectory = "/";
  std::vector<Copy> Copies;
};

/// Goes by the name of \p Path, or else by the first instruction.
bool isDockerfile(llvm::StringRef Path, const TextFile &File);

/// The last stage, with what it inherits from earlier ones; nothing if there is
/// no `FROM`.
std::optional<Stage> readDockerfile(const std::string &Path,
                                    const TextFile &File);

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_DOCKERFILE_H
