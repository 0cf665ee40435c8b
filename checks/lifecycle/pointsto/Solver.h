//===- Solver.h - The points-to analysis ------------------------*- C++ -*-===//
//
// Runs each context's instructions, in no particular order, until nothing
// grows. Until `unfold`, each frame is a context.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_SOLVER_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_SOLVER_H

#include "lifecycle/pointsto/Effects.h"
#include "lifecycle/pointsto/LibraryCall.h"

namespace shutdown_tidy::lifecycle {

/// Writes `Entry` and `Cleanup`, and returns in which unit each of their
/// instructions looks up its name.
llvm::DenseMap<const facts::Instruction *, const facts::Unit *>
writeRuntime(Execution &Run, EffectSummaries &Summaries);

class Solver {
public:
  explicit Solver(Execution &Run)
      : Run(Run), Places(Run.Places), Definitions(*Run.Linked.Definitions),
        Classes(Run.Linked), Summaries(Run.Linked, Classes, Run.Models) {}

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
    /// The object that a virtual call was resolved for.
    PlaceId Receiver = None;
  };

  /// Which calls share a context.
  enum class Sharing : uint8_t {
    /// Those whose arguments are equal.
    Equal,
    /// Also those that differ in numbers and texts, which become unknown.
    ButForData,
    /// Also those that differ in objects which do not last.
    ButForTransients,
  };

  /// What only the solver needs of a context.
  struct ContextState {
    ValueSet Result;
    llvm::SmallSetVector<FrameId, 2> Callers;
    /// If calls find it by their arguments: those, and their hash.
    bool IsKeyed = false;
    std::vector<Argument> Given;
    uint64_t Key = 0;
    Sharing Shares = Sharing::Equal;
    /// The number of calls that run it now.
    unsigned Users = 1;
    /// When it was last run, and when its result last grew, by `Memory::tick`.
    uint32_t RunAt = 0;
    uint32_t GrewAt = 0;
  };

  // Solver.cpp: instructions and memory.
  void run(FrameId Id);
  bool readsChanged(Site At, uint32_t Since) const;
  ValueSet evaluate(Site At);

  ValueSet load(const ValueSet &Pointers, FrameId Reader);
  PlaceDescription describe(Site At) const;
  PlaceId allocate(Site At, unsigned Slot = 0, ClassRef Class = {});
  PlaceId global(Site At);
  PlaceId hiddenField(PlaceId Object, llvm::StringRef Name);
  ValueSet fields(Site At, const ValueSet &Objects, llvm::StringRef Name);
  ValueSet cast(Site At);
  PlaceId loansOf(const facts::Symbol &Class);
  void lend(const ValueSet &Values);
  ValueSet bind(Site At);
  ValueSet await(Site At);
  void destroy(Site At);
  const facts::Unit &unit(Site At) const;

  // SolverContexts.cpp: which context a call gets.
  FrameId createContext(FunctionRef Fn, TaskId Task, Site Caller);
  FrameId calleeContext(const Invocation &How, FunctionRef Callee,
                        Arguments &Args);
  FrameId firstContext(const Invocation &How, FunctionRef Callee,
                       Arguments &Args);
  FrameId keyedContext(Site At, FunctionRef Callee, const Arguments &Args,
                       Sharing Shares);

  FrameId mergedContext(Site At, FunctionRef Callee, const Arguments &Args);
  FrameId regrow(Site At, FrameId Old, Arguments &Args);
  FrameId taskContext(const Invocation &How, FunctionRef Callee,
                      const Arguments &Args);

  static uint64_t keyOf(const Arguments &Args);

  // SolverBudgets.cpp: what is kept apart.
  /// The most pools, threads or modules of one kind.
  static constexpr unsigned MostComponents = 20'000;
  bool isCrowded() const;
  bool isSpared(Effects Does) const;
  bool isLasting(PlaceId Id);
  PlaceId makeObject(Site At);
  ValueSet thinned(const ValueSet &More, const ValueSet &Into);
  bool getsOwnContext(Site At, FunctionRef Callee);
  Sharing sharingOf(Site At, FunctionRef Callee);
  bool isOverBudget(FunctionRef Callee);
  bool keepsApart(FunctionRef Callee, PlaceId Receiver);
  Arguments widen(Arguments &Args, Sharing Shares);

  // SolverCalls.cpp: what a call runs.
  Arguments arguments(Site At, size_t First) const;
  void dereference(Site At, FunctionRef Callee, Arguments &Args);
  bool pass(const Invocation &How, FrameId Callee, const Arguments &Args);
  ValueSet callNamed(const Invocation &How, const facts::Symbol &Name,
                     const facts::Unit &In, Arguments Args);
  ValueSet callDirect(const Invocation &How, FunctionRef Callee,
                      Arguments Args);
  ValueSet callMethod(const Invocation &How, PlaceId Object,
                      llvm::StringRef Method, const Arguments &Args,
                      bool &Found);
  ValueSet callByName(const Invocation &How, llvm::StringRef Method,
                      const Arguments &Args);
  ValueSet callVirtual(const Invocation &How, const facts::Symbol &Class,
                       const facts::Symbol &Signature, const Arguments &Args);
  ValueSet callValue(const Invocation &How, const ValueSet &Callables,
                     const Arguments &Args, unsigned Depth = 0);
  ValueSet callBound(const Invocation &How, PlaceId Bound,
                     const Arguments &Args, unsigned Depth);
  ValueSet callLibraryPointer(const Invocation &How, const Atom &Function,
                              const Arguments &Args);
  ValueSet callUnseen(const Invocation &How, const Arguments &Args,
                      std::optional<DoubtKind> Why);
  void escapeGlobals();
  void release(Site At, const ValueSet &Values);

  // SolverLibrary.cpp: what models say.
  ValueSet callLibrary(Site At);
  ValueSet libraryResult(Site At, const LibraryCall &Call);
  Atom outputOf(Site At, const LibraryCall &Call, size_t Index);
  Atom open(Site At, const LibraryCall &Call, const models::CallModel &Entry);
  void receive(Site At, const LibraryCall &Call,
               const models::CallModel &Entry);
  void applyRole(Site At, const LibraryCall &Call,
                 const models::CallModel &Entry);
  void notifyListeners(Site At, llvm::ArrayRef<PlaceId> Objects);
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
  Hierarchy Classes;
  EffectSummaries Summaries;
  llvm::DenseMap<const facts::Instruction *, const facts::Unit *> RuntimeUnits;
  Table<FrameId, ContextState> States;
  unsigned Nesting = 0;
  size_t Steps = 0;
  bool GlobalsEscaped = false;

  using SiteKey = std::pair<FrameId, facts::Register>;
  llvm::DenseMap<std::pair<SiteKey, unsigned>, PlaceId> Allocations;
  llvm::DenseMap<std::pair<const facts::Unit *, uint64_t>, PlaceId> Globals;
  llvm::StringMap<PlaceId> Singletons;
  PlaceList ExternalGlobals;
  /// By class, how many places its objects have, and their summary.
  struct Population {
    unsigned Places = 0;
    PlaceId Summary = None;
  };
  llvm::DenseMap<uint64_t, Population> Populations;
  llvm::DenseMap<const facts::Instruction *, PlaceId> Instances;
  /// By instruction, the objects that it has made for the start-up.
  llvm::DenseMap<const facts::Instruction *, unsigned> MadeAt;
  /// By class, a place that holds the objects which libraries were given.
  llvm::DenseMap<uint64_t, PlaceId> Loans;
  /// The channels' items and the loans that somebody takes from.
  llvm::SetVector<PlaceId> Received;

  /// By site, function and object.
  llvm::DenseMap<std::tuple<SiteKey, const facts::Function *, PlaceId>, FrameId>
      Chosen;
  /// By function, what its contexts have cost so far.
  struct Usage {
    unsigned Contexts = 0;
    unsigned Merged = 0;
  };
  llvm::DenseMap<const facts::Function *, Usage> Usages;
  llvm::DenseMap<std::pair<const facts::Function *, uint64_t>, FrameId> ByKey;
  llvm::DenseMap<std::pair<const facts::Function *, uint64_t>, FrameId>
      ByReceiver;

  llvm::DenseMap<std::tuple<SiteKey, const facts::Function *, const void *>,
                 TaskId>
      ChosenTasks;
  /// The tasks that one instruction launches with one function.
  struct Siblings {
    llvm::SmallSetVector<TaskId, 1> Tasks;
    llvm::SmallDenseMap<uint64_t, TaskId, 1> ByKey;
  };
  llvm::DenseMap<std::tuple<const facts::Instruction *, const facts::Function *,
                            const void *>,
                 Siblings>
      SimilarTasks;
  /// The functions that stand for a library function used as a callback.
  llvm::StringMap<facts::Function *> Thunks;
  llvm::DenseSet<std::pair<PlaceId, const facts::Function *>> Described;
  size_t Examined = 0;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_SOLVER_H
