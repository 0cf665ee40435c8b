//===- Process.h - A command of the user's, running -------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_DRILL_PROCESS_H
#define SHUTDOWN_TIDY_TOOL_DRILL_PROCESS_H

#include "tool/drill/Descriptor.h"
#include "llvm/ADT/ArrayRef.h"
#include <memory>
#include <optional>

namespace shutdown_tidy::drill {

struct Exit {
  bool BySignal;
  /// The signal, or else the exit status.
  int Number;

  bool isSuccess() const { return !BySignal && Number == 0; }
  /// "exited with status 1", "died of SIGTERM"
  std::string describe() const;
};

/// Nothing that the command started outlives the command, or this object.
class Process {
public:
  /// All of its output goes to \p Log too.
  static llvm::Expected<std::unique_ptr<Process>>
  start(llvm::ArrayRef<std::string> Command, llvm::raw_ostream &Log);
  ~Process();

  /// To the command alone, not to its children.
  void signal(int Signal);

  /// Call `update` when one of these can be read.
  std::vector<int> descriptors() const;
  llvm::Error update();

  /// Nothing while it runs.
  const std::optional<Exit> &exit() const { return Ended; }
  /// The last lines of both streams.
  std::string lastOutput() const;

private:
  Process(pid_t Keeper, Descriptor Channel, Descriptor Output,
          llvm::raw_ostream &Log)
      : Keeper(Keeper), Channel(std::move(Channel)), Output(std::move(Output)),
        Log(Log) {}

  /// Returns whether there was any.
  bool readOutput();

  pid_t Keeper;
  Descriptor Channel;
  Descriptor Output;
  llvm::raw_ostream &Log;
  std::string Tail;
  std::optional<Exit> Ended;
};

} // namespace shutdown_tidy::drill

#endif // SHUTDOWN_TIDY_TOOL_DRILL_PROCESS_H
