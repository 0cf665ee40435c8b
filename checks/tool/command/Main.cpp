//===- Main.cpp - The shutdown-tidy command -------------------------------===//

#include "tool/drill/Main.h"
#include "tool/command/Run.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/TargetSelect.h"

using namespace shutdown_tidy::command;

int main(int Argc, const char **Argv) {
  llvm::InitLLVM Process(Argc, Argv);
  llvm::setBugReportMsg("shutdown-tidy crashed; please report this, with the "
                        "backtrace below.\n");
  if (Argc > 1 && llvm::StringRef(Argv[1]) == "drill")
    return shutdown_tidy::drill::drillMain(Argc, Argv);

  const llvm::cl::extrahelp Drill(
      "\nTo run a server through a shutdown: shutdown-tidy drill --help\n");
  // A cross-compiler's name gives its target only if LLVM knows that target.
  llvm::InitializeAllTargetInfos();
  std::optional<Request> R = parseCommandLine(Argc, Argv);
  // After a crash in a worker, LLVM's globals may be unfit to shut down.
  std::exit(static_cast<int>(R ? run(*R) : ExitStatus::Incomplete));
}
