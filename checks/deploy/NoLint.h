//===- NoLint.h - Comments that suppress findings ---------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_DEPLOY_NOLINT_H
#define SHUTDOWN_TIDY_DEPLOY_NOLINT_H

#include "deploy/TextFile.h"
#include "facts/Location.h"
#include <map>

namespace shutdown_tidy::deploy {

/// The `# NOLINT` comments of some files, which must outlive it.
class NoLintComments {
public:
  explicit NoLintComments(const std::map<std::string, TextFile> &Files)
      : Files(Files) {}

  /// Whether a comment covers \p Check on the line of \p Where.
  bool cover(llvm::StringRef Check, const facts::Location &Where);

private:
  const std::map<std::string, TextFile> &Files;
  /// For a file and a check, whether each line is covered.
  std::map<std::pair<std::string, std::string>, std::vector<bool>> Covered;
};

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_NOLINT_H
