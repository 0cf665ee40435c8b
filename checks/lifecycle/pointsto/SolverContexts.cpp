//===- SolverContexts.cpp - Which context a call gets ---------------------===//
//
// A function that makes objects gets a context for each of its first calls, so
// that those objects stay apart. Otherwise calls with equal arguments share
// one, which loses nothing. Past its budget a function has one context for each
// receiver, and in the end one for all; those are marked `Merged`.
//
//===----------------------------------------------------------------------===//

#include "lifecycle/pointsto/Solver.h"
#include "llvm/ADT/STLForwardCompat.h"

namespace shutdown_tidy::lifecycle {

static uint64_t hashAt(size_t Index, const Atom &A) {
  return llvm::hash_combine(Index, A.hash());
}

/// A sum, so that the order of the atoms is no matter.
uint64_t Solver::keyOf(const Arguments &Args) {
  uint64_t Key = 0;
  for (const auto &[Index, Given] : llvm::enumerate(Args)) {
    Key += llvm::hash_combine(Index, Given.IsPlace, Given.Supplied);
    for (const Atom &A : Given.Values)
      Key += hashAt(Index, A);
  }

  return Key;
}

FrameId Solver::createContext(FunctionRef Fn, TaskId Task, Site Caller) {
  size_t Parameters = Fn->Parameters.size();
  llvm::MutableArrayRef<ValueSet> Registers =
      Run.Registers.emplace_back(Parameters + Fn->Code.size());
  FrameId Id = Run.Frames.add();
  Frame &F = Run.Frames[Id];
  F.Fn = Fn;
  F.Original = Id;
  F.Arguments = Registers.take_front(Parameters);
  F.Values = Registers.drop_front(Parameters);
  F.Task = Task;
  F.Caller = Caller;
  F.Depth = Caller ? Run.Frames[Caller.Frame].Depth + 1 : 0;
  States.add();
  Run.Size += Registers.size();
  ++Usages[Fn.What].Contexts;
  if (Fn.In->Broken)
    escapeGlobals();
  return Id;
}

FrameId Solver::mergedContext(Site At, FunctionRef Callee,
                              const Arguments &Args) {
  uint64_t Receiver = 0;
  if (!Args.empty() && Args[0].Values.size() == 1 &&
      Args[0].Values.begin()->isPlace())
    if (PlaceId Object = Args[0].Values.begin()->place();
        ByReceiver.contains({Callee.What, Object + 1}) ||
        keepsApart(Callee, Object))
      Receiver = Object + 1;
  auto [Known, IsNew] = ByReceiver.try_emplace({Callee.What, Receiver});
  if (!IsNew) {
    Run.Frames[Known->second].Merged |= Receiver == 0;
    return Known->second;
  }
  ++Usages[Callee.What].Merged;
  return Known->second = createContext(Callee, Run.taskAt(At), At);
}

FrameId Solver::keyedContext(Site At, FunctionRef Callee, const Arguments &Args,
                             Sharing Shares) {

  uint64_t Key = keyOf(Args) + llvm::to_underlying(Shares);
  if (auto Known = ByKey.find({Callee.What, Key}); Known != ByKey.end()) {
    ++States[Known->second].Users;
    return Known->second;
  }
  if (isOverBudget(Callee))
    return mergedContext(At, Callee, Args);
  FrameId Id = createContext(Callee, Run.taskAt(At), At);
  ContextState &State = States[Id];
  State.IsKeyed = true;
  State.Given.assign(Args.begin(), Args.end());
  State.Key = Key;
  State.Shares = Shares;
  return ByKey[{Callee.What, Key}] = Id;
}

FrameId Solver::firstContext(const Invocation &How, FunctionRef Callee,
                             Arguments &Args) {

  for (Site At = How.At; At; At = Run.Frames[At.Frame].Caller)
    if (Run.Frames[At.Frame].Fn.What == Callee.What) {
      // What a function passes itself is added to what its callers do.
      ++States[At.Frame].Users;
      if (std::exchange(States[At.Frame].IsKeyed, false))
        ByKey.erase({Callee.What, States[At.Frame].Key});
      return At.Frame;
    }
  if (getsOwnContext(How.At, Callee))
    return createContext(Callee, Run.taskAt(How.At), How.At);
  Sharing Shares = sharingOf(How.At, Callee);
  return keyedContext(How.At, Callee, widen(Args, Shares), Shares);
}

/// The context for a call that has run \p Old, and now passes \p Args too.
FrameId Solver::regrow(Site At, FrameId Old, Arguments &All) {
  ContextState &State = States[Old];
  FunctionRef Callee = Run.Frames[Old].Fn;
  Arguments Args = widen(All, State.Shares);
  auto IsCovered = [](const auto &Pair) {
    const auto &[Known, Given] = Pair;
    return llvm::all_of(Given.Values, [&Known = Known](const Atom &A) {
      return Known.Values.covers(A);
    });
  };
  if (llvm::all_of(llvm::zip(State.Given, Args), IsCovered))
    return Old;
  if (State.Users > 1) {
    --State.Users;
    for (auto [Known, Given] : llvm::zip(State.Given, Args))
      Given.Values.add(Known.Values);
    return keyedContext(At, Callee, Args, State.Shares);
  }
  if (auto Own = ByKey.find({Callee.What, State.Key});
      Own != ByKey.end() && Own->second == Old)
    ByKey.erase(Own);
  for (size_t Index = 0; Index < std::min(Args.size(), State.Given.size());
       ++Index) {
    ValueSet &Known = State.Given[Index].Values;
    size_t Before = Known.size();
    Known.add(Args[Index].Values);
    for (const Atom &A : llvm::drop_begin(Known, Before))
      State.Key += hashAt(Index, A);
  }
  ByKey.try_emplace({Callee.What, State.Key}, Old);
  return Old;
}

FrameId Solver::calleeContext(const Invocation &How, FunctionRef Callee,
                              Arguments &Args) {
  // Two modules of one class are stopped one after the other.
  PlaceId Object = How.Destroyed;
  if (Object == None && How.Receiver != None &&
      Summaries.of(Callee).has(Effects::Steers))
    Object = How.Receiver;
  std::tuple Key(How.At.key(), Callee.What, Object);
  auto Known = Chosen.find(Key);
  if (Known == Chosen.end()) {
    FrameId Id = firstContext(How, Callee, Args);
    Run.addTargets(How.At).Callees.push_back({Id, How.Step, How.Destroyed});
    return Chosen[Key] = Id;
  }
  FrameId Old = Known->second;
  FrameId New = States[Old].IsKeyed ? regrow(How.At, Old, Args) : Old;
  if (New != Old) {
    Known->second = New;
    llvm::find_if(Run.addTargets(How.At).Callees, [&](lifecycle::Callee C) {
      return C.Frame == Old && C.Destroys == How.Destroyed;
    })->Frame = New;
  }
  return New;
}

FrameId Solver::taskContext(const Invocation &How, FunctionRef Callee,
                            const Arguments &Args) {
  const Task &Wanted = *How.As;
  const void *Reason = Wanted.Model;
  if (Wanted.Override)
    Reason = Wanted.Override;
  auto [Known, IsNew] =
      ChosenTasks.try_emplace({How.At.key(), Callee.What, Reason});
  if (IsNew) {
    Siblings &Similar =
        SimilarTasks[{&Run.instruction(How.At), Callee.What, Reason}];
    // A callback that re-arms itself is one task, however long the chain.
    TaskId Id = Run.taskAt(How.At);
    while (Id != None && !Similar.Tasks.contains(Id))
      Id = Run.Tasks[Id].Parent;
    bool Repeats =
        Wanted.Kind == TaskKind::Callback || Wanted.Kind == TaskKind::Unknown;
    uint64_t Key = llvm::hash_combine(
        keyOf(Args),
        llvm::hash_combine_range(Wanted.Owners.begin(), Wanted.Owners.end()));
    if (auto Twin = Similar.ByKey.find(Key); Id == None && Repeats &&
                                             !Wanted.Owners.empty() &&
                                             Twin != Similar.ByKey.end())
      Id = Twin->second;
    if (Id == None && Similar.Tasks.size() >= (!Repeats      ? MostComponents
                                               : isCrowded() ? 2U
                                                             : 4U)) {
      Id = Similar.Tasks.back();
      Run.Frames[Run.Tasks[Id].Root].Merged = true;
    }
    if (Id == None) {
      Id = Run.Tasks.add(Wanted);
      Similar.Tasks.insert(Id);
      Similar.ByKey.try_emplace(Key, Id);
      Run.Tasks[Id].Parent = Run.taskAt(How.At);
      Run.Tasks[Id].Root = createContext(Callee, Id, {});
    }
    Known->second = Id;
    Run.Tasks[Id].Launches.push_back(How.At);
    if (!Wanted.Override)
      Run.addTargets(How.At).Launched.push_back(Id);
  }
  Task &T = Run.Tasks[Known->second];
  for (PlaceId Owner : Wanted.Owners)
    if (!llvm::is_contained(T.Owners, Owner))
      T.Owners.push_back(Owner);
  if (auto Executor = Allocations.find({{T.Root, None}, 1});
      Executor != Allocations.end())
    Places.derive(Executor->second, T.Owners);
  return T.Root;
}

} // namespace shutdown_tidy::lifecycle
