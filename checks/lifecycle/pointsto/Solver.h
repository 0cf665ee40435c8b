//===- Solver.h - The points-to analysis ------------------------*- C++ -*-===//
//
// Runs each frame's instructions, in no particular order, until nothing grows.
// Each call gets a frame of its own until a function has had its share within
// a task; further calls share one per receiver, and in the end one for all.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_SOLVER_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_SOLVER_H

#include "lifecycle/pointsto/LibraryCall.h"

namespace shutdown_tidy::lifecycle {

class Solver {
public:
  explicit Solver(Execution &Run)
      : Run(Run), Places(Run.Places), Definitions(*Run.Linked.Definitions) {}

  void solve();

private:
  struct Argument {
    ValueSet Values;
    /// `Values` point to the places that hold the argument.
    bool IsPlace = false;
    /// The library makes it up.
    bool Supplied = false;
  };
  using Arguments = llvm::SmallVector<Argument, 4>;

  /// How a function comes to run: called at a site, or as a new task.
  struct Invocation {
    Site At;
    uint32_t Step = 0;
    /// The object that a destructor runs on.
    PlaceId Destroyed = None;
    /// The description of the task; null for a plain call.
    const Task *As = nullptr;
  };

  // Solver.cpp: instructions and memory.
  void run(FrameId Id);
  ValueSet evaluate(Site At);
  ValueSet load(const ValueSet &Pointers, FrameId Reader);
  PlaceDescription describe(Site At) const;
  PlaceId allocate(Site At, unsigned Slot = 0, ClassRef Class = {});
  PlaceId global(Site At);
  ValueSet fields(Site At, const ValueSet &Objects, llvm::StringRef Name);
  ValueSet bind(Site At);
  void destroy(Site At);
  const facts::Unit &unit(Site At) const;

  // SolverCalls.cpp: frames and tasks.
  Arguments arguments(Site At, size_t First) const;
  ValueSet callDirect(const Invocation &How, FunctionRef Callee,
                      Arguments Args);
  FunctionRef soleImplementation(llvm::StringRef Signature);
  ValueSet callVirtual(const Invocation &How, llvm::StringRef Method,
                       const Arguments &Args, bool MayBeMissing = false);
  ValueSet callValue(const Invocation &How, const ValueSet &Callables,
                     const Arguments &Args, unsigned Depth = 0);
  ValueSet callBound(const Invocation &How, PlaceId Bound,
                     const Arguments &Args, unsigned Depth);
  ValueSet callLibraryPointer(const Invocation &How, const Atom &Function,
                              const Arguments &Args);
  ValueSet callUnseen(const Invocation &How, const Arguments &Args);
  FrameId createFrame(FunctionRef Fn, TaskId Task, Site Caller);
  bool isWornOut(const Invocation &How, FunctionRef Callee);
  FrameId calleeFrame(const Invocation &How, FunctionRef Callee,
                      const Arguments &Args);
  FrameId taskFrame(const Invocation &How, FunctionRef Callee);
  bool pass(const Invocation &How, FrameId Callee, const Arguments &Args);
  void release(Site At, const ValueSet &Values);

  // SolverLibrary.cpp: what models say.
  ValueSet callLibrary(Site At);
  ValueSet libraryResult(Site At, const LibraryCall &Call);
  Atom outputOf(Site At, const LibraryCall &Call, size_t Index);
  void applyRole(Site At, const LibraryCall &Call,
                 const models::CallModel &Entry);
  ValueSet loadLatest(PlaceId Field, Site At);
  void runCallback(Site At, const LibraryCall &Call,
                   const models::CallModel &Entry);

  // SolverMethods.cpp: the methods that a library calls.
  static TaskKind taskKind(models::Context Runs);
  void runParts(Invocation How, PlaceId Whole,
                const models::Callback &Callback);
  void runInherited(const Invocation &How, PlaceId Object,
                    llvm::StringRef Method);
  void runMethods(Invocation How, const models::Callback &Callback,
                  const Arguments &Args);
  void runOverrides();
  void runOverrides(PlaceId Object, const models::OverrideModel &Override);
  void createFrameworkObjects();

  Execution &Run;
  Memory &Places;
  const Symbols &Definitions;
  unsigned Nesting = 0;
  size_t Steps = 0;
  llvm::StringMap<FunctionRef> Implementations;
  bool GlobalsEscaped = false;

  using SiteKey = std::pair<FrameId, facts::Register>;
  llvm::DenseMap<std::pair<SiteKey, unsigned>, PlaceId> Allocations;
  llvm::DenseMap<std::pair<const facts::Unit *, uint64_t>, PlaceId> Globals;
  llvm::StringMap<PlaceId> Singletons;
  PlaceList ExternalGlobals;
  /// By site, function and receiver.
  llvm::DenseMap<std::tuple<SiteKey, const facts::Function *, PlaceId>, FrameId>
      Chosen;
  llvm::DenseMap<std::tuple<TaskId, const facts::Function *, PlaceId>, FrameId>
      MergedFrames;
  llvm::DenseMap<std::tuple<SiteKey, const facts::Function *, const void *>,
                 TaskId>
      ChosenTasks;
  llvm::DenseMap<std::tuple<const facts::Instruction *, const facts::Function *,
                            const void *>,
                 llvm::SmallVector<TaskId, 1>>
      SimilarTasks;
  /// The functions that stand for a library function used as a callback.
  llvm::StringMap<facts::Function *> Thunks;
  llvm::DenseSet<std::pair<PlaceId, const facts::Function *>> Described;
  PlaceId NextUnexamined = 0;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_SOLVER_H
