//===- Settings.h - What .clang-tidy says to our checks ---------*- C++ -*-===//
//
// The plugin, the command and the editor all read their options here.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_TOOL_SETTINGS_H
#define SHUTDOWN_TIDY_TOOL_SETTINGS_H

#include "clang-tidy/ClangTidyOptions.h"
#include "models/ModelSet.h"
#include "rules/Checks.h"

namespace shutdown_tidy::tool {

inline constexpr llvm::StringLiteral StopSignalKey = "shutdown.StopSignal";
inline constexpr llvm::StringLiteral GracePeriodKey = "shutdown.GracePeriod";
inline constexpr size_t MaxConfigurationMebibytes = 1;

/// Why the text of a `.clang-tidy` must not get to clang-tidy's parser, which
/// has no limits; empty if it may.
std::string limitBrokenBy(llvm::StringRef Configuration);

/// Paths are absolute.
struct Settings {
  rules::Options Rules;
  std::vector<std::string> ModelFiles;
  std::vector<std::string> Manifests;
  /// As `rules::pairContainers` takes them.
  std::vector<std::string> Pairs;
  /// Empty for the default, which depends on the compile database.
  std::string CacheDirectory;
  /// The plugin and the editor show remarks too.
  bool ReportUnverified = false;
  /// The plugin prints what it made of each program, for tests.
  bool PrintVerdicts = false;
};

/// Reads \p Options, which are those in force for \p File. A relative path
/// starts at the `.clang-tidy` above \p File that names it or, if none does, at
/// the working directory. A bad value or an unknown option of ours is an error.
llvm::Expected<Settings>
readSettings(const clang::tidy::ClangTidyOptions &Options,
             llvm::StringRef File);

/// Adds each of our options to \p Stored, as \p Options spells it or else with
/// its default.
void storeSettings(const clang::tidy::ClangTidyOptions &Options,
                   clang::tidy::ClangTidyOptions::OptionMap &Stored);

/// The built-in models and the user's.
llvm::Expected<models::ModelSet> loadModels(const Settings &S);

} // namespace shutdown_tidy::tool

#endif // SHUTDOWN_TIDY_TOOL_SETTINGS_H
