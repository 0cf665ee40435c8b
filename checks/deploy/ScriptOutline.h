//===- ScriptOutline.h - How a script starts its program --------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_DEPLOY_SCRIPTOUTLINE_H
#define SHUTDOWN_TIDY_DEPLOY_SCRIPTOUTLINE_H

#include "deploy/ShellScript.h"

namespace shutdown_tidy::deploy {

struct ScriptOutline {
  enum Ending : uint8_t {
    /// Every way through the script ends in an `exec`.
    Exec,
    /// The program is the last command, which some shells run as if by `exec`.
    Last,
    Pipeline,
    Background,
    /// Another command, or another turn of a loop, comes after it.
    Followed,
    /// It runs in the foreground of a shell that has a trap.
    Trapped,
    Unclear,
  };

  Ending Ends = Last;
  /// The last command that is no everyday utility, if there is one.
  std::optional<SimpleCommand> Program;
  /// For `Unclear`.
  std::string Why;

  /// The program is inside a compound command.
  bool IsNested = false;
  bool HasBackgroundJob = false;
  /// It ends a line like `a; b && program`.
  bool EndsMixedList = false;
};

/// Leaves in \p Scope the variables as the program sees them.
ScriptOutline outlineScript(llvm::StringRef Text, Variables &Scope);

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_SCRIPTOUTLINE_H
