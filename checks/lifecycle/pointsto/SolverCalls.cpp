//===- SolverCalls.cpp - The points-to analysis: frames and tasks ---------===//

#include "lifecycle/pointsto/Solver.h"
#include <fmt/core.h>

namespace shutdown_tidy::lifecycle {

using facts::Op;

Solver::Arguments Solver::arguments(Site At, size_t First) const {
  const facts::Instruction &I = Run.instruction(At);
  Arguments Args;
  for (size_t Index = First; Index < I.Operands.size(); ++Index)
    Args.push_back(
        {Run.operand(At, Index), Index < 32 && (I.PlaceOperands >> Index & 1)});
  return Args;
}

FrameId Solver::createFrame(FunctionRef Fn, TaskId Task, Site Caller) {
  Frame &F = Run.Frames.emplace_back(Fn, Run.routineOf(Fn), Run.Kept);
  F.Task = Task;
  F.Caller = Caller;
  F.Depth = Caller ? Run.Frames[Caller.Frame].Depth + 1 : 0;
  Run.Registers += F.Values.size();
  ++F.Common.Frames;
  return Run.Frames.size() - 1;
}

/// In a large program, a function that only handles data is followed so often
/// and no more; after that it is like a library's.
bool Solver::isWornOut(const Invocation &How, FunctionRef Callee) {
  constexpr size_t LargeProgram = 300'000;
  constexpr unsigned MostFrames = 32;
  return Run.Registers > LargeProgram &&
         Run.routineOf(Callee).Frames >= MostFrames &&
         !Run.outline(Callee).Matters &&
         !Chosen.contains({How.At.key(), Callee.What, How.Destroyed});
}

FrameId Solver::calleeFrame(const Invocation &How, FunctionRef Callee,
                            const Arguments &Args) {
  constexpr size_t Tiny = 80;
  constexpr unsigned DeepestCall = 4000;
  auto [Known, IsNew] =
      Chosen.try_emplace({How.At.key(), Callee.What, How.Destroyed});
  if (!IsNew)
    return Known->second;
  Frame &Caller = Run.Frames[How.At.Frame];
  for (FrameId Id = How.At.Frame; Id != None; Id = Run.Frames[Id].Caller.Frame)
    if (Run.Frames[Id].Fn.What == Callee.What)
      return Known->second = Id;
  if (Caller.Depth > DeepestCall)
    Run.stopShort(How.At.Frame,
                  fmt::format("nests over {} calls", DeepestCall));

  Outline Shape = Run.outline(Callee);
  // An outline knows nothing of indirect calls until they are resolved.
  for (Site At = How.At; At && (Shape.Stops || Shape.Waits);
       At = Run.Frames[At.Frame].Caller)
    if (std::optional<Outline> &Outer = Run.Frames[At.Frame].Common.Shape;
        Outer && std::exchange(Outer->Matters, true))
      break;
  unsigned Share = Shape.steers() ? 64 : 6;
  unsigned &Count = Run.routineOf(Callee).Copies[Caller.Task];
  FrameId Id = None;
  if (Shape.Size <= Tiny || Count < Share) {
    Id = createFrame(Callee, Caller.Task, How.At);
    ++Count;
  } else {
    PlaceList Receivers = Args.empty() ? PlaceList() : Args[0].Values.places();
    std::tuple Key(Caller.Task, Callee.What,
                   Receivers.empty() ? None : Receivers.front());
    if (!MergedFrames.contains(Key) && Count >= Share + 16)
      std::get<2>(Key) = None;
    auto [Merged, IsFirst] = MergedFrames.try_emplace(Key);
    if (IsFirst) {
      Merged->second = createFrame(Callee, Caller.Task, How.At);
      Run.Frames[Merged->second].Merged = true;
      ++Count;
      if (Shape.Stops)
        Run.stopShort(
            Merged->second,
            fmt::format("reaches '{}', which stops a server, in over {} "
                        "ways",
                        Callee->Name, Share));
    }
    Id = Merged->second;
  }
  Run.Frames[Id].Destroys = How.Destroyed;
  Run.addTargets(How.At).Callees.push_back({Id, How.Step});
  return Known->second = Id;
}

FrameId Solver::taskFrame(const Invocation &How, FunctionRef Callee) {
  const Task &Wanted = *How.As;
  const void *Reason = Wanted.Model;
  if (Wanted.Override)
    Reason = Wanted.Override;
  auto [Known, IsNew] =
      ChosenTasks.try_emplace({How.At.key(), Callee.What, Reason});
  if (IsNew) {
    // A callback that re-arms itself is one task, however long the chain.
    auto &Similar =
        SimilarTasks[{&Run.instruction(How.At), Callee.What, Reason}];
    TaskId Id = Run.Frames[How.At.Frame].Task;
    while (Id != None && !llvm::is_contained(Similar, Id))
      Id = Run.Tasks[Id].Parent;
    bool Repeats =
        Wanted.Kind == TaskKind::Callback || Wanted.Kind == TaskKind::Unknown;
    if (Id == None && Similar.size() >= (Repeats ? 4U : 48U))
      Id = Similar.back();
    if (Id == None) {
      Id = Run.Tasks.size();
      Similar.push_back(Id);
      Task &Made = Run.Tasks.emplace_back(Wanted);
      Made.Parent = Run.Frames[How.At.Frame].Task;
      Made.Root = createFrame(Callee, Id, {});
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
  return T.Root;
}

/// Fits each argument to its parameter; returns whether any grew.
bool Solver::pass(const Invocation &How, FrameId Callee,
                  const Arguments &Args) {
  Frame &F = Run.Frames[Callee];
  bool Grew = false;
  for (const auto &[Index, Parameter] : llvm::enumerate(F.Fn->Parameters)) {
    auto Spare = [&, Index = Index](ClassRef Class) {
      return allocate({Callee, None - 1}, Index + 1, Class);
    };
    ValueSet Values = Atom();
    if (Index >= Args.size() || Args[Index].Supplied) {
      if (ClassRef Class = Definitions.classOf(Parameter.Type, *F.Fn.In);
          Class && Class->OfLibrary && !Parameter.TakesPlace) {
        PlaceId Object = Spare(Class);
        if (How.As)
          Places.derive(Object, How.As->Owners);
        Values = Atom::pointerTo(Object);
      } else if (Parameter.IsCallable && How.As &&
                 How.As->Kind != TaskKind::Unknown) {
        // What a library gives a handler to call is the library's own code.
        Values = Parameter.TakesPlace ? Atom::pointerTo(Spare({})) : ValueSet();
      }
    } else if (Args[Index].IsPlace || Args[Index].Values.has(Atom::Reference)) {
      Values = Args[Index].Values;
      if (Args[Index].IsPlace)
        if (ValueSet Held = load(Values, How.At.Frame);
            Held.has(Atom::Reference))
          Values = Held;
      if (!Parameter.TakesPlace)
        Values = load(Values, How.At.Frame);
    } else if (Parameter.TakesPlace) {
      PlaceId Holder = Spare({});
      Places.store(Holder, Args[Index].Values);
      Values = Atom::pointerTo(Holder);
    } else {
      Values = Args[Index].Values;
    }
    Grew |= F.Arguments[Index].add(Values);
  }
  return Grew;
}

ValueSet Solver::callDirect(const Invocation &How, FunctionRef Callee,
                            Arguments Args) {
  constexpr unsigned DeepestNesting = 100;
  if (!Callee)
    return callUnseen(How, Args);
  if (!How.As && isWornOut(How, Callee)) {
    for (const Argument &Given : Args)
      release(How.At, Given.Values);
    return Atom();
  }
  // A thread's function may ask for a stop token ahead of its arguments.
  if (How.As && How.As->Kind == TaskKind::Thread && !Args.empty() &&
      Args.size() + 1 == Callee->Parameters.size()) {
    size_t Token = Callee->Parameters.front().Type.empty() ? 1 : 0;
    Args.insert(Args.begin() + Token, {{}, false, true});
  }
  size_t Before = Run.Frames.size();
  FrameId Id = How.As ? taskFrame(How, Callee) : calleeFrame(How, Callee, Args);
  bool IsNew = Id >= Before;
  if (pass(How, Id, Args) || IsNew) {
    if (IsNew && !How.As && Nesting < DeepestNesting)
      run(Id);
    else
      Places.Stale.insert(Id);
  }
  if (How.As)
    return {};
  Run.Frames[Id].Callers.insert(How.At.Frame);
  return Run.Frames[Id].Result;
}

FunctionRef Solver::soleImplementation(llvm::StringRef Signature) {
  if (Implementations.empty())
    for (const facts::Unit *U : Run.Linked.Units)
      for (const facts::Class &Class : U->Classes)
        for (const facts::Method &M : Class.Methods) {
          FunctionRef Body = Definitions.function(M.Function, *U);
          // Only what overrides a library's method is not the project's to
          // extend.
          auto Known = Implementations.try_emplace(M.Signature, Body).first;
          if (M.Public || !Body ||
              (Known->second && Known->second->Id != Body->Id) ||
              llvm::none_of(Class.Bases, [&](const facts::Symbol &Base) {
                ClassRef Found = Definitions.classOf(Base, *U);
                return Found && Found->OfLibrary;
              }))
            Known->second = {};
        }
  return Implementations.lookup(Signature);
}

ValueSet Solver::callVirtual(const Invocation &How, llvm::StringRef Method,
                             const Arguments &Args, bool MayBeMissing) {
  ValueSet Results;
  if (Args.empty())
    return Results;
  ValueSet Receivers =
      Args[0].IsPlace ? load(Args[0].Values, How.At.Frame) : Args[0].Values;
  for (const Atom &Receiver : Receivers) {
    FunctionRef Callee;
    if (Receiver.isPlace()) {
      const Place &Object = Places[Receiver.Id];
      if (!Definitions.method(Object.Class, Method, Callee) &&
          (MayBeMissing || !Object.Escaped))
        continue;
    } else if (Receiver.Kind != Atom::Unknown) {
      continue;
    }
    // A library's object, or one of unknown class, has the only body there is.
    if (!Callee && !MayBeMissing &&
        (!Receiver.isPlace() || Places[Receiver.Id].ofLibrary()))
      Callee = soleImplementation(Method);
    Arguments Narrowed = Args;
    Narrowed[0] = {Receiver};
    Results.add(callDirect(How, Callee, std::move(Narrowed)));
  }
  return Results;
}

ValueSet Solver::callValue(const Invocation &How, const ValueSet &Callables,
                           const Arguments &Args, unsigned Depth) {
  constexpr unsigned DeepestBinding = 4;
  ValueSet Results;
  for (const Atom &Callable : ValueSet(Callables)) {
    if (Callable.Kind == Atom::Unknown || Depth > DeepestBinding) {
      Results.add(callUnseen(How, Args));
    } else if (Callable.Kind == Atom::Function) {
      const facts::Instruction &Named = *Callable.Source;
      const facts::Unit &In = *Run.Frames[Callable.Id].Fn.In;
      if (Named.is(facts::OfLibrary))
        Results.add(callLibraryPointer(How, Callable, Args));
      else if (Named.is(facts::Virtual))
        Results.add(callVirtual(How, Named.Type, Args));
      else
        Results.add(
            callDirect(How, Definitions.function(Named.Name, In), Args));
    } else if (Callable.isPlace()) {
      const Place &Object = Places[Callable.Id];
      Arguments WithSelf = Args;
      WithSelf.insert(WithSelf.begin(), {Atom::pointerTo(Callable.Id)});
      if (Object.is(Op::Closure))
        Results.add(callDirect(
            How, Definitions.function(Object.Maker->Name, unit(Object.Made)),
            WithSelf));
      else if (Object.is(Op::Bind))
        Results.add(callBound(How, Callable.Id, Args, Depth));
      else if (Object.Class && !Object.ofLibrary())
        Results.add(callVirtual(How, "operator()", WithSelf, true));
      else // A library's wrapper, or a reference to a stored callable.
        for (const Atom &Held : load(Callable, How.At.Frame))
          if (Held.Kind != Atom::Unknown)
            Results.add(callValue(How, Held, Args, Depth + 1));
    }
  }
  return Results;
}

ValueSet Solver::callBound(const Invocation &How, PlaceId Bound,
                           const Arguments &Args, unsigned Depth) {
  Site Made = Places[Bound].Made;
  const facts::Instruction &Binding = Run.instruction(Made);
  auto Slot = [&](size_t Index) {
    return load(Atom::pointerTo(allocate(Made, Index + 1)), How.At.Frame);
  };
  Arguments All;
  for (size_t Index = 1; Index < Binding.Operands.size(); ++Index) {
    ValueSet Values = Slot(Index);
    if (!Values.has(Atom::Placeholder)) {
      All.push_back(
          {Values, Index < 32 && (Binding.PlaceOperands >> Index & 1)});
      continue;
    }
    auto Position = static_cast<size_t>(Values.begin()->Amount) - 1;
    All.push_back(Position < Args.size() ? Args[Position]
                                         : Argument{{}, false, true});
  }
  if (Binding.is(facts::AppendsArguments))
    llvm::append_range(All, Args);
  return callValue(How, Slot(0), All, Depth + 1);
}

ValueSet Solver::callLibraryPointer(const Invocation &How, const Atom &Function,
                                    const Arguments &Args) {
  const facts::Instruction &Named = *Function.Source;
  // `std::thread(&Server::listen, &S)`: write the call that the source implies.
  facts::Function *&Thunk =
      Thunks[fmt::format("{}/{}/{}", Named.Name.str(), Args.size(),
                         static_cast<const void *>(&Run.instruction(How.At)))];
  if (!Thunk) {
    Thunk = &Run.Thunks.emplace_back();
    Thunk->Name = Run.Frames[How.At.Frame].Fn->Name;
    Thunk->Where = {Run.Frames[How.At.Frame].Fn->Where.File,
                    Run.instruction(How.At).At};
    Thunk->Parameters.resize(Args.size());
    Thunk->Code.resize(Args.size() + 1);
    facts::Instruction &Call = Thunk->Code.back();
    Call.Kind = Op::CallLibrary;
    Call.Name = Named.Name;
    Call.Traits = Named.Traits & facts::HasReceiver;
    Call.At = Thunk->Where.At;
    for (facts::Register Reg = 0; Reg < Args.size(); ++Reg) {
      Thunk->Code[Reg].Kind = Op::Parameter;
      Thunk->Code[Reg].Number = Reg;
      Call.Operands.push_back(Reg);
    }
    facts::Block &Body = Thunk->Blocks.emplace_back();
    Body.End = Thunk->Code.size();
    Body.Returns = true;
    Body.Result = Args.size();
  }
  return callDirect(How, {Thunk, Run.Frames[Function.Id].Fn.In}, Args);
}

ValueSet Solver::callUnseen(const Invocation &How, const Arguments &Args) {
  if (How.As && How.As->Kind == TaskKind::Unknown)
    return {};
  Run.addTargets(How.At).Unseen = true;
  if (!std::exchange(GlobalsEscaped, true))
    for (PlaceId Global : ExternalGlobals)
      Places.escape(Global);
  for (const Argument &Given : Args) {
    release(How.At, Given.Values);
    if (Given.IsPlace)
      release(How.At, load(Given.Values, How.At.Frame));
    for (PlaceId Id : Given.Values.places())
      Places.escape(Id);
  }
  return Atom();
}

/// Whoever was given a callable may run it, at any time and on any thread.
void Solver::release(Site At, const ValueSet &Values) {
  Task Unknown;
  Unknown.Kind = TaskKind::Unknown;
  for (const Atom &A : Values)
    if (A.Kind == Atom::Function
            ? !A.Source->is(facts::OfLibrary)
            : A.isPlace() &&
                  (Places[A.Id].is(Op::Closure) || Places[A.Id].is(Op::Bind)))
      callValue({At, 0, None, &Unknown}, A, {});
}

} // namespace shutdown_tidy::lifecycle
