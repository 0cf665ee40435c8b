//===- Workers.h - Runs a phase on every core -------------------*- C++ -*-===//
//
// Workers are processes. A thread that overflows its stack, or that the kernel
// kills for its memory, would take the whole run with it.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_WORKERS_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_WORKERS_H

#include "tool/command/Request.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace shutdown_tidy::command {

/// Jobs go by their index.
struct Phase {
  /// "parsing"
  llvm::StringRef Verb;
  llvm::ArrayRef<size_t> Jobs;
  /// The file that a message names the job by.
  llvm::function_ref<std::string(size_t)> NameOf;
  /// Runs in a worker, so its result is all that comes back.
  llvm::function_ref<std::string(size_t)> Work;
  /// Gets that result, or else the cause of the worker's end and the remedy.
  llvm::function_ref<void(size_t, llvm::Expected<std::string>)> Take;
};

size_t countWorkers(const Request &R);

/// No other thread may be running.
void runInWorkers(const Phase &P, const Request &R);

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_WORKERS_H
