//===- Execution.h - A program unfolded into tasks and frames ---*- C++ -*-===//
//
// What the points-to analysis finds. A task is code that starts by itself: the
// main thread, another thread, a handler, a callback. A frame is a function as
// one call within one task runs it, with the values of its registers.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_EXECUTION_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_EXECUTION_H

#include "lifecycle/link/Program.h"
#include "lifecycle/pointsto/ControlFlow.h"
#include "llvm/ADT/StringMap.h"
#include <deque>

namespace shutdown_tidy::lifecycle {

/// The numbers that Linux gives the signals which ask a process to end.
enum TerminationSignal { SigInt = 2, SigTerm = 15 };

enum class TaskKind : uint8_t {
  Main,
  /// Static destructors and exit handlers.
  Cleanup,
  Thread,
  Request,
  Middleware,
  Stream,
  /// On an event loop or an executor.
  Callback,
  SignalHandler,
  /// Given to code that we know nothing about.
  Unknown,
};

struct Task {
  TaskKind Kind = TaskKind::Main;
  FrameId Root = None;
  TaskId Parent = None;
  /// The calls that start or register it.
  llvm::SmallVector<Site, 1> Launches;
  /// Why it runs: a call's model, or else an override's.
  const models::CallModel *Model = nullptr;
  const models::OverrideModel *Override = nullptr;
  /// The thread's handle, or what it was registered with.
  PlaceList Owners;
};

struct Callee {
  FrameId Frame;
  /// Callees of one step are alternatives; steps follow one another.
  uint32_t Step;
};

/// What one instruction runs.
struct Targets {
  facts::Register Call = facts::NoRegister;
  /// It may run a function whose body is out of view.
  bool Unseen = false;
  llvm::SmallVector<Callee, 1> Callees;
  llvm::SmallVector<TaskId, 1> Launched;
};

/// What a function may do, directly or through its direct calls.
struct Outline {
  /// The number of instructions if all its calls were inlined, up to a cap.
  size_t Size = 0;
  bool Starts = false;
  bool Stops = false;
  bool Waits = false;
  bool Sleeps = false;
  /// It has some part in synchronisation or in shutdown.
  bool Matters = false;

  /// Its calls must be told apart, because their order is what we judge.
  bool steers() const { return Starts || Stops || Waits; }
};

/// What the frames of one function have in common.
struct Routine {
  /// Each is found when it is first asked for.
  std::optional<Outline> Shape;
  std::optional<bool> MayReturn;
  const ControlFlow *Flow = nullptr;

  unsigned Frames = 0;
  /// How many of those its calls have been given, by task.
  llvm::SmallDenseMap<TaskId, unsigned, 2> Copies;
};

struct Frame {
  Frame(FunctionRef Fn, Routine &Common, Storage &From)
      : Fn(Fn), Common(Common), Arguments(Fn->Parameters.size(), &From),
        Values(Fn->Code.size(), &From) {}

  FunctionRef Fn;
  Routine &Common;
  TaskId Task = 0;
  /// The first call that needed it; nowhere for a task's root.
  Site Caller;
  unsigned Depth = 0;
  /// It stands for several calls, so nothing in it is ordered with what follows
  /// any of them.
  bool Merged = false;
  /// The object, if it is a destructor.
  PlaceId Destroys = None;
  std::pmr::vector<ValueSet> Arguments;
  std::pmr::vector<ValueSet> Values;
  ValueSet Result;
  llvm::SmallSetVector<FrameId, 1> Callers;
  /// In the order of the instructions.
  llvm::SmallVector<Targets, 1> Calls;
};

struct Execution {
  static constexpr TaskId MainTask = 0;
  static constexpr TaskId CleanupTask = 1;

  Execution(const Program &Linked, models::ModelSet Models)
      : Linked(Linked), Models(std::move(Models)) {}

  const Program &Linked;
  models::ModelSet Models;
  /// For this, and for what is derived from it.
  mutable Storage Kept;
  Memory Places{Kept};
  Arena<Frame> Frames{Kept};
  Arena<Task> Tasks{Kept};
  /// The code that stands for the C++ runtime, or for a library's users.
  facts::Function Entry;
  facts::Function Cleanup;
  /// Callers for the library functions that are themselves used as callbacks.
  std::deque<facts::Function> Thunks;
  std::vector<facts::Problem> Problems;
  /// Of all the frames.
  size_t Registers = 0;
  /// A work limit cut the analysis short.
  bool Truncated = false;

  const facts::Instruction &instruction(Site At) const {
    return Frames[At.Frame].Fn->Code[At.Reg];
  }
  const facts::CallDetails &detailsOf(Site At) const {
    return Frames[At.Frame].Fn->detailsOf(instruction(At));
  }
  const ValueSet &operand(Site At, size_t Index) const {
    return Frames[At.Frame].Values[instruction(At).Operands[Index]];
  }
  /// \p At, or the call in \p Frame that leads to it; nowhere if there is none.
  Site seenFrom(FrameId Frame, Site At) const {
    while (At && At.Frame != Frame)
      At = Frames[At.Frame].Caller;
    return At;
  }
  /// Whether \p A comes before \p B in their task's text.
  bool isWrittenBefore(Site A, Site B) const;
  /// The function that a task begins with.
  const facts::Function *codeOf(TaskId Id) const {
    return Frames[Tasks[Id].Root].Fn.What;
  }
  /// Null if the instruction runs nothing.
  const Targets *targets(Site At) const;
  Targets &addTargets(Site At);
  Routine &routineOf(FunctionRef F);
  const ControlFlow &flowOf(FrameId Id) const;
  /// Gives up on the program, which \p Limit says the rest of a sentence about.
  void stopShort(FrameId Where, llvm::StringRef Limit);
  const Outline &outline(FunctionRef F, unsigned Depth = 0);
  llvm::ArrayRef<const models::CallModel *>
  entries(const facts::Symbol &Name) const;
  models::TypeKind kindOf(llvm::StringRef Class) const;

private:
  mutable Arena<ControlFlow> Flows{Kept};
  Arena<Routine> Routines{Kept};
  llvm::DenseMap<const facts::Function *, Routine *> RoutineOf;
  mutable llvm::StringMap<models::TypeKind> Kinds;
  mutable llvm::DenseMap<uint64_t,
                         llvm::SmallVector<const models::CallModel *, 0>>
      Entries;
};

/// Resolves the program's objects and calls together.
void solve(Execution &Run);

/// Writes `Entry` and `Cleanup`.
void writeRuntime(Execution &Run);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_EXECUTION_H
