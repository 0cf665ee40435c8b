//===- Selection.h - Which findings a run reports ---------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_SELECTION_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_SELECTION_H

#include "tool/command/Analysis.h"
#include "tool/command/Project.h"
#include "llvm/ADT/SetVector.h"

namespace shutdown_tidy::command {

/// Applies `.clang-tidy` as clang-tidy would if it were run on every source: a
/// header goes by the configurations of the files that include it. The
/// sources of a unity build count as compiled one by one.
class Selection {
public:
  Selection(const Analysis &Done, Configurations &Configs);

  /// Leaves those whose check is enabled, each once and sorted by place.
  void keepEnabled(std::vector<rules::Finding> &Findings);
  bool blocks(const rules::Finding &F);
  /// A remark that is not shown is a doubt all the same.
  bool isShown(const rules::Finding &F);

  /// Narrows `isAskedFor` to these files and folders. Returns a problem for
  /// each one that has neither code of the database nor a manifest.
  std::vector<facts::Problem> narrow(llvm::ArrayRef<std::string> Paths,
                                     const Project &Given);
  bool isAskedFor(llvm::StringRef File) const;
  bool isAskedFor(const rules::Finding &F) const;

private:
  using ConfigurationList = llvm::SmallSetVector<const Configuration *, 1>;
  const ConfigurationList &governing(llvm::StringRef File);
  bool passesHeaderFilter(const rules::Finding &F,
                          const Configuration &C) const;

  Configurations &Configs;
  llvm::StringSet<> MainFiles;
  llvm::StringSet<> Headers;
  llvm::StringMap<ConfigurationList> Governing;
  std::vector<std::string> AskedFor;
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_SELECTION_H
