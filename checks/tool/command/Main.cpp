//===- Main.cpp - The shutdown-tidy command -------------------------------===//

#include "tool/drill/Main.h"
#include "tool/command/Run.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/TargetSelect.h"
#include <csignal>

using namespace shutdown_tidy::command;

int main(int Argc, const char **Argv) {
  // The first file to be opened would stand in for a closed stream.
  if (llvm::sys::Process::FixupStandardFileDescriptors())
    return static_cast<int>(ExitStatus::Incomplete);
  llvm::InitLLVM Process(Argc, Argv);
  llvm::setBugReportMsg("shutdown-tidy crashed; please report this, with the "
                        "backtrace below.\n");
  if (Argc > 1 && llvm::StringRef(Argv[1]) == "drill")
    return shutdown_tidy::drill::drillMain(Argc, Argv);

  const llvm::cl::extrahelp Drill(
      "\nTo run a server through a shutdown: shutdown-tidy drill --help\n");
  // A cross-compiler's name gives its target only if LLVM knows that target.
  llvm::InitializeAllTargetInfos();
  // A write that fails then gives an error, and not the end of the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::optional<Request> R = parseCommandLine(Argc, Argv);
  const ExitStatus Status = R ? run(*R) : ExitStatus::Incomplete;
  // LLVM would make a message that was lost the exit status.
  llvm::errs().clear_error();
  return static_cast<int>(Status);
}
