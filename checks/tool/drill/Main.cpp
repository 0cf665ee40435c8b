//===- Main.cpp - shutdown-tidy drill -------------------------------------===//

#include "tool/drill/Main.h"
#include "tool/drill/Drill.h"
#include "llvm/Support/WithColor.h"

namespace shutdown_tidy::drill {

static Verdict runAndPrint(const Plan &P) {
  const Result R = run(P);
  llvm::raw_fd_ostream &OS = llvm::outs();
  (P.As == Format::Json ? printJson : printText)(R, OS);
  OS.flush();
  if (!OS.has_error())
    return judge(R).Is;
  llvm::WithColor::error(llvm::errs(), "shutdown-tidy")
      << "cannot write the result: " << OS.error().message() << '\n';
  OS.clear_error();
  return Verdict::Incomplete;
}

int drillMain(int Argc, const char **Argv) {
  const std::optional<Plan> P = parseCommandLine(Argc, Argv);
  return static_cast<int>(P ? runAndPrint(*P) : Verdict::Incomplete);
}

} // namespace shutdown_tidy::drill
