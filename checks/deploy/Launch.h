//===- Launch.h - The stop signal's way to the program ----------*- C++ -*-===//
//
// The runtime signals only the container's first process. A shell passes
// nothing on, so the program gets the signal only if the shell has replaced
// itself with it. test/deploy/shells.test runs dash, bash and BusyBox against
// these answers.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_DEPLOY_LAUNCH_H
#define SHUTDOWN_TIDY_DEPLOY_LAUNCH_H

#include "deploy/ShellScript.h"
#include "facts/Location.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace shutdown_tidy::deploy {

enum class Shell : uint8_t { Unknown, Dash, Bash, BusyBox };

/// A script of an image.
struct Script {
  /// Of its first line.
  facts::Location Where;
  std::string Text;
};

/// What is known of the image that a command runs in.
struct ImageView {
  /// What `/bin/sh` is.
  Shell DefaultShell = Shell::Unknown;
  /// The file that a command names, if it can be read.
  llvm::function_ref<std::optional<Script>(llvm::StringRef Path)> Read;
};

struct Launch {
  enum Outcome : uint8_t {
    /// Nothing in view stands between the runtime and the program.
    Reaches,
    /// A shell certainly does.
    Kept,
    Doubtful,
  };

  Outcome Signal = Reaches;
  /// The file name of the program, if it is known.
  std::string Program;
  /// Lower-case phrases, unless the signal reaches it.
  std::string Cause;
  std::string Remedy;
  /// The kind of a doubt.
  std::string Doubt;
  /// The command.
  facts::Location Where;
  /// The line that starts the program, if a script file has it.
  facts::Location InScript;
};

/// Follows a container's command through shells, scripts and wrappers. It
/// leaves `Where` to the caller.
Launch followLaunch(llvm::ArrayRef<Word> Command, const Variables &Environment,
                    const ImageView &Image);

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_LAUNCH_H
