//===- Progress.h - Shows that a long phase is alive ------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_PROGRESS_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_PROGRESS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <chrono>
#include <string>

namespace shutdown_tidy::command {

/// A terminal gets a counter that is rewritten. A log gets a line at each
/// interval, with the jobs that have taken as long.
class Progress {
public:
  using Clock = std::chrono::steady_clock;
  struct Running {
    std::string Name;
    Clock::time_point Since;
  };

  /// An \p Interval of 0 seconds shows nothing.
  Progress(llvm::StringRef Verb, size_t Count, unsigned Interval);
  ~Progress();

  /// Call it after each job, and every `Tick`.
  void show(size_t Done, llvm::ArrayRef<Running> Jobs);
  static constexpr std::chrono::milliseconds Tick{500};

private:
  llvm::StringRef Verb;
  size_t Count;
  std::chrono::seconds Interval;
  bool OnTerminal;
  Clock::time_point LastLine = Clock::now();
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_PROGRESS_H
