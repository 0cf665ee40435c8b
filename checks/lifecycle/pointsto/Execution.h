//===- Execution.h - A program unfolded into tasks and frames ---*- C++ -*-===//
//
// The result of the points-to stage. A task is code that starts by itself: the
// main thread, another thread, a handler, a callback. A context is a function
// with the values that its registers have for some arguments; calls that pass
// the same share one. A frame is a context as one call in one task runs it.
//
// Invariants, which `verify` asserts:
//  - The first frame of a context stands for the context. All its frames have
//    that one as `Original`, and share its values.
//  - The unfolded frames of a task form a tree, by their `Caller`.
//  - A callee that is not unfolded is `Summarized`, and is an original.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_EXECUTION_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_EXECUTION_H

#include "lifecycle/link/Program.h"
#include "lifecycle/pointsto/ControlFlow.h"
#include "lifecycle/pointsto/Memory.h"
#include "lifecycle/pointsto/ModelIndex.h"
#include "lifecycle/support/Doubt.h"
#include <map>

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
  /// The first task that launches it, which has a lower id.
  TaskId Parent = None;
  /// The calls that start or register it.
  llvm::SmallVector<Site, 1> Launches;
  /// Why it runs: a call's model, or else an override's.
  const models::CallModel *Model = nullptr;
  const models::OverrideModel *Override = nullptr;
  /// The thread's handle, or what it was registered with.
  PlaceList Owners;

  bool startsBy(models::Role Does) const {
    return Model && Model->Does == Does;
  }
};

struct Callee {
  FrameId Frame;
  /// Callees of one step are alternatives; steps follow one another.
  uint32_t Step = 0;
  /// The object, if this is its destructor.
  PlaceId Destroys = None;
  /// It is one event, and is not unfolded.
  bool Summarized = false;
  /// It would be unfolded but for a limit.
  bool Omitted = false;
};

/// What one instruction runs.
struct Targets {
  facts::Register Call = facts::NoRegister;
  /// Why it may also run code that is out of view.
  std::optional<DoubtKind> Unseen;
  /// It runs a library's function that has no model.
  bool Opaque = false;
  llvm::SmallVector<Callee, 1> Callees;
  llvm::SmallVector<TaskId, 1> Launched;
};

/// What a context may do, with all that it calls.
enum Activity : unsigned {
  /// It starts, stops, closes, waits or exits.
  Steers = 1U << 0,
  /// It wakes or launches a task, sleeps, or touches what a wait tests.
  Synchronizes = 1U << 1,
  /// It does something else that a rule reads, such as a write to a store.
  Notable = 1U << 2,
  TakesLock = 1U << 3,
  ReleasesLock = 1U << 4,
  CallsUnmodelled = 1U << 5,
  CallsUnseen = 1U << 6,
  /// It waits for something, or lets time pass.
  Blocks = 1U << 7,
};

struct Frame {
  FunctionRef Fn;
  llvm::MutableArrayRef<ValueSet> Arguments;
  llvm::MutableArrayRef<ValueSet> Values;
  /// In the order of the instructions.
  llvm::SmallVector<Targets, 1> Calls;
  FrameId Original = None;

  TaskId Task = {};
  /// Nowhere for a task's root.
  Site Caller;
  unsigned Depth = 0;
  /// The object, if it is a destructor.
  PlaceId Destroys = None;
  /// `Caller` is its only call. Otherwise that is just one of them.
  bool Unfolded = false;

  // Of the context.
  /// A limit made it stand for calls whose arguments differ.
  bool Merged = false;
  /// Some task runs it.
  bool Reached = false;
  bool InSeveralTasks = false;
  unsigned Does = 0;
};

struct Execution {
  static constexpr TaskId MainTask{0};
  static constexpr TaskId CleanupTask{1};
  /// Past this `Size`, effort goes only to what bears on the shutdown.
  static constexpr size_t Crowded = 50'000;

  Execution(const Program &Linked, models::ModelSet Models)
      : Linked(Linked), Models(std::move(Models)) {}
  Execution(const Execution &) = delete;

  const Program &Linked;
  ModelIndex Models;
  Memory Places;
  Table<FrameId, Frame> Frames;
  Table<TaskId, Task> Tasks;
  /// The arguments and the registers of each context.
  std::deque<std::vector<ValueSet>> Registers;
  /// The code that stands for the C++ runtime, or for a library's users.
  facts::Function Entry;
  facts::Function Cleanup;
  /// Callers for the library functions that are themselves used as callbacks.
  std::deque<facts::Function> Thunks;
  /// The number of registers in all contexts.
  size_t Size = 0;
  /// The solver gave up here, so no set of values is complete.
  Doubt Truncated;
  /// The first field that nests too deeply to be followed.
  Doubt TooDeep;

  const facts::Instruction &instruction(Site At) const {
    return Frames[At.Frame].Fn->Code[At.Reg];
  }
  const facts::CallDetails &detailsOf(Site At) const {
    return Frames[At.Frame].Fn->detailsOf(instruction(At));
  }
  const ValueSet &result(Site At) const {
    return Frames[At.Frame].Values[At.Reg];
  }
  const ValueSet &operand(Site At, size_t Index) const {
    return Frames[At.Frame].Values[instruction(At).Operands[Index]];
  }
  const facts::Unit &unitOf(Site At) const { return *Frames[At.Frame].Fn.In; }
  TaskId taskAt(Site At) const { return Frames[At.Frame].Task; }
  /// The task that makes the object which \p Id is a part of; none for a
  /// global.
  TaskId makerOf(PlaceId Id) const;
  /// \p At, or the call in \p Frame that leads to it; nowhere if there is none.
  Site seenFrom(FrameId Frame, Site At) const;
  /// \p At in that frame of its context which is \p Frame or calls it, if any.
  Site inCallersOf(FrameId Frame, Site At) const;
  /// Whether \p A comes before \p B in their task's text.
  bool isWrittenBefore(Site A, Site B) const;
  /// The function that a task begins with.
  const facts::Function *codeOf(TaskId Id) const {
    return Frames[Tasks[Id].Root].Fn.What;
  }
  /// Null if the instruction runs nothing.
  const Targets *targets(Site At) const;
  Targets &addTargets(Site At);
  const ControlFlow &flowOf(FrameId Id) const;
  /// The objects whose lives the `Destroy` \p At ends.
  PlaceList destroyedAt(Site At) const;

  /// What the facts know of the variable or field \p Id, or null.
  const facts::Variable *variableOf(PlaceId Id) const;
  bool isImplicitDestruction(Site At) const;

  llvm::ArrayRef<const models::CallModel *>
  entries(const facts::Symbol &Name) const {
    return Models.entries(Name);
  }
  /// The kind of the first of \p Objects that has one.
  models::TypeKind kindOf(llvm::ArrayRef<PlaceId> Objects) const;

  void verify() const;

private:
  mutable llvm::DenseMap<const facts::Function *, std::unique_ptr<ControlFlow>>
      Flows;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_EXECUTION_H
