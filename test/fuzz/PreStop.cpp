//===- PreStop.cpp - Fuzzes the reader of preStop commands ----------------===//

#include "deploy/ExecCommand.h"
#include "llvm/ADT/StringExtras.h"

using namespace shutdown_tidy::deploy;

static void read(llvm::ArrayRef<std::string> Command) {
  Variables Environment = {{"PAUSE", "7"}, {"SECRET", std::nullopt}};
  HookTime Time = timeCommand(Command, Environment);
  // NaN fails this too.
  bool InOrder = 0 <= Time.BeforeSignal && Time.BeforeSignal <= Time.Seconds;
  if (!InOrder)
    std::abort();
  const Launch Start = followLaunch(
      std::vector<Word>(Command.begin(), Command.end()), Environment,
      {Shell::Bash, [](llvm::StringRef) { return std::optional<Script>(); }});
  if (Start.Signal != Launch::Reaches && Start.Cause.empty())
    std::abort();
}

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  llvm::StringRef Input(Data, Size);
  read({"sh", "-c", Input.str()});
  std::vector<std::string> Words;
  for (llvm::StringRef Word : llvm::split(Input, ' '))
    Words.push_back(Word.str());
  read(Words);
  return 0;
}
