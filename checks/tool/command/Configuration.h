//===- Configuration.h - The .clang-tidy in force for each file -*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_CONFIGURATION_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_CONFIGURATION_H

#include "facts/Facts.h"
#include "tool/Settings.h"
#include "tool/command/ModelNames.h"
#include "tool/command/Request.h"
#include "llvm/ADT/StringSet.h"

namespace shutdown_tidy::command {

struct Configuration {
  clang::tidy::ClangTidyOptions Tidy;
  /// With what `--strict` turns on.
  tool::Settings Settings;
  models::ModelSet Models;
  /// Those of the user's model files.
  llvm::ArrayRef<ModelEntry> ModelEntries;
  llvm::StringSet<> Enabled;
  /// The checks whose findings fail the run.
  llvm::StringSet<> Blocking;
  /// False if `Checks` turns remarks off by name.
  bool ShowsRemarks = true;
  /// Whether a file, and not only the defaults, went into it.
  bool FromFile = false;
};

/// For one thread at a time; what it returns may be shared.
class Configurations {
public:
  explicit Configurations(const Request &R);

  /// \p File is absolute. A mistake in its configuration adds to `problems`.
  const Configuration &of(llvm::StringRef File);
  const Configuration &ofWorkingDirectory();
  /// Rendered manifests often lie outside the project, and go by its settings.
  const Configuration &ofManifest(llvm::StringRef File);

  llvm::ArrayRef<facts::Problem> problems() const { return Problems; }
  /// The configurations and model files that were read so far.
  llvm::ArrayRef<std::string> inputs() const { return Inputs; }

private:
  clang::tidy::ClangTidyOptions parse(llvm::MemoryBufferRef Text);
  void chooseChecks(Configuration &C);
  void complain(std::string Message);

  bool Strict;
  std::unique_ptr<clang::tidy::ClangTidyOptionsProvider> Provider;
  llvm::StringMap<Configuration> ByFolder;
  struct LoadedModels {
    models::ModelSet Set = models::ModelSet::builtin();
    std::vector<ModelEntry> Entries;
  };
  /// By the paths of their files.
  llvm::StringMap<LoadedModels> ModelSets;
  std::vector<facts::Problem> Problems;
  std::vector<std::string> Inputs;
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_CONFIGURATION_H
