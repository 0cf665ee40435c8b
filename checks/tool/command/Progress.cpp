//===- Progress.cpp - Shows that a long phase is alive --------------------===//

#include "tool/command/Progress.h"
#include "tool/Printable.h"
#include "llvm/Support/raw_ostream.h"
#include <fmt/format.h>

using llvm::errs;

namespace shutdown_tidy::command {

constexpr const char *ClearLine = "\r\033[K";

Progress::Progress(llvm::StringRef Verb, size_t Count, unsigned Interval)
    : Verb(Verb), Count(Count), Interval(Interval),
      OnTerminal(Interval != 0 && errs().is_displayed() &&
                 errs().has_colors()) {}

Progress::~Progress() {
  if (OnTerminal)
    errs() << ClearLine;
}

void Progress::show(size_t Done, llvm::ArrayRef<Running> Jobs) {
  const std::string Counter = fmt::format("{} {}/{}", Verb.str(), Done, Count);
  const Clock::time_point Now = Clock::now();
  if (Interval.count() != 0 && Now - LastLine >= Interval) {
    LastLine = Now;
    std::string Slow;
    for (const Running &Job : Jobs)
      if (Now - Job.Since >= Interval)
        Slow += fmt::format("; '{}' has taken {} s", tool::printable(Job.Name),
                            (Now - Job.Since) / std::chrono::seconds(1));
    if (!OnTerminal || !Slow.empty())
      errs() << fmt::format("{}shutdown-tidy: {}{}\n",
                            OnTerminal ? ClearLine : "", Counter, Slow);
  }
  if (OnTerminal)
    errs() << ClearLine << Counter;
}

} // namespace shutdown_tidy::command
