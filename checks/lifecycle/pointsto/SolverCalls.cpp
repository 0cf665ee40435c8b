//===- SolverCalls.cpp - What a call runs ---------------------------------===//

#include "lifecycle/pointsto/Solver.h"
#include <fmt/core.h>

namespace shutdown_tidy::lifecycle {

using facts::Op;

Solver::Arguments Solver::arguments(Site At, size_t First) const {
  const facts::Instruction &I = Run.instruction(At);
  Arguments Args;
  for (size_t Index = First; Index < I.Operands.size(); ++Index)
    Args.push_back({Run.operand(At, Index), I.isPlace(Index)});
  return Args;
}

/// Loads the arguments that are given as places, and taken as values.
void Solver::dereference(Site At, FunctionRef Callee, Arguments &Args) {
  Args.truncate(std::min(Args.size(), Callee->Parameters.size()));
  for (auto [Given, Parameter] : llvm::zip(Args, Callee->Parameters)) {
    if (!Given.IsPlace && !Given.Values.has(Atom::Reference))
      continue;
    if (Given.IsPlace)
      if (ValueSet Held = load(Given.Values, At.Frame);
          Held.has(Atom::Reference))
        Given.Values = std::move(Held);
    Given.IsPlace = Parameter.TakesPlace;
    if (!Parameter.TakesPlace)
      Given.Values = load(Given.Values, At.Frame);
  }
}

/// Fits each argument to its parameter; returns whether any grew.
bool Solver::pass(const Invocation &How, FrameId Callee,
                  const Arguments &Args) {
  Frame &F = Run.Frames[Callee];
  bool Grew = false;
  for (const auto &[Index, Parameter] : llvm::enumerate(F.Fn->Parameters)) {
    // Slot 1 of a context is the executor of its task.
    auto Spare = [&, Index = Index](ClassRef Class) {
      return allocate({Callee, None}, Index + 2, Class);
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
    } else if (Parameter.TakesPlace && !Args[Index].IsPlace) {
      PlaceId Holder = Spare({});
      Places.store(Holder, Args[Index].Values);
      Values = Atom::pointerTo(Holder);
    } else {
      Grew |= F.Arguments[Index].add(
          thinned(Args[Index].Values, F.Arguments[Index]));
      continue;
    }
    Grew |= F.Arguments[Index].add(Values);
  }
  return Grew;
}

ValueSet Solver::callNamed(const Invocation &How, const facts::Symbol &Name,
                           const facts::Unit &In, Arguments Args) {
  if (FunctionRef Callee = Definitions.function(Name, In))
    return callDirect(How, Callee, std::move(Args));
  return callUnseen(How, Args,
                    Run.Linked.lacks(Name)
                        ? std::optional(DoubtKind::UndefinedCall)
                        : std::nullopt);
}

ValueSet Solver::callDirect(const Invocation &How, FunctionRef Callee,
                            Arguments Args) {
  constexpr unsigned DeepestNesting = 100;
  if (Callee->TooLarge)
    return callUnseen(How, Args, DoubtKind::Limit);
  Callee = Classes.canonical(Callee);
  // A thread's function may ask for a stop token ahead of its arguments.
  if (How.As && How.As->Kind == TaskKind::Thread && !Args.empty() &&
      Args.size() + 1 == Callee->Parameters.size()) {
    size_t Token = Callee->Parameters.front().Type.empty() ? 1 : 0;
    Args.insert(Args.begin() + Token, {{}, false, true});
  }
  dereference(How.At, Callee, Args);
  size_t Before = Run.Frames.size();
  FrameId Id = How.As ? taskContext(How, Callee, Args)
                      : calleeContext(How, Callee, Args);
  bool IsNew = Id >= Before;
  if (pass(How, Id, Args) || IsNew) {
    if (IsNew && !How.As && Nesting < DeepestNesting)
      run(Id);
    else
      Places.Stale.insert(Id);
  }
  if (How.As)
    return {};
  States[Id].Callers.insert(How.At.Frame);
  return States[Id].Result;
}

/// Sets \p Found if the class of \p Object has such a method.
ValueSet Solver::callMethod(const Invocation &How, PlaceId Object,
                            llvm::StringRef Method, const Arguments &Args,
                            bool &Found) {
  Defined<facts::Method> Own = Definitions.method(Places[Object].Class, Method);
  Found = static_cast<bool>(Own);
  if (!Own)
    return {};
  Arguments Narrowed = {{Atom::pointerTo(Object)}};
  llvm::append_range(Narrowed, llvm::drop_begin(Args));
  Invocation OnObject = How;
  OnObject.Receiver = Object;
  return callNamed(OnObject, Own->Function, *Own.In, std::move(Narrowed));
}

/// Calls the method on those receivers that have it.
ValueSet Solver::callByName(const Invocation &How, llvm::StringRef Method,
                            const Arguments &Args) {
  ValueSet Results;
  for (const Atom &Receiver :
       Args[0].IsPlace ? load(Args[0].Values, How.At.Frame) : Args[0].Values) {
    bool Found = false;
    if (Receiver.isPlace())
      Results.add(callMethod(How, Receiver.place(), Method, Args, Found));
    else if (Receiver.Kind == Atom::Unknown)
      Results.add(callUnseen(How, Args, DoubtKind::UnknownCallee));
  }
  return Results;
}

ValueSet Solver::callVirtual(const Invocation &How, const facts::Symbol &Class,
                             const facts::Symbol &Signature,
                             const Arguments &Args) {
  ValueSet Results;
  if (Args.empty())
    return Results;
  // The objects whose class is not known to be one of the project's.
  ValueSet Strangers;
  for (const Atom &Receiver :
       Args[0].IsPlace ? load(Args[0].Values, How.At.Frame) : Args[0].Values) {
    bool Found = false;
    if (Receiver.isPlace())
      Results.add(callMethod(How, Receiver.place(), Signature, Args, Found));
    if (Receiver.isPlace() ? !Found && Places[Receiver.place()].Escaped
                           : Receiver.Kind == Atom::Unknown)
      Strangers.add(Receiver);
  }
  if (Strangers.empty())
    return Results;
  Arguments Narrowed = Args;
  Narrowed[0] = {Strangers};
  const Hierarchy::Overrides &Possible = Classes.overrides(Class, Signature);
  for (FunctionRef Body : Possible.Bodies)
    Results.add(callDirect(How, Body, Narrowed));
  if (Possible.Bodies.empty() || Possible.Incomplete)
    Results.add(callUnseen(How, Narrowed, DoubtKind::UnknownCallee));
  return Results;
}

ValueSet Solver::callValue(const Invocation &How, const ValueSet &Callables,
                           const Arguments &Args, unsigned Depth) {
  constexpr unsigned DeepestBinding = 4;
  ValueSet Results;
  for (const Atom &Callable : ValueSet(Callables)) {
    if (Depth > DeepestBinding) {
      Results.add(callUnseen(How, Args, DoubtKind::Limit));
    } else if (Callable.Kind == Atom::Unknown) {
      Results.add(callUnseen(How, Args, DoubtKind::UnknownCallee));
    } else if (Callable.Kind == Atom::Function) {
      const facts::Instruction &Named = *Callable.Source;
      FunctionRef In = Run.Frames[Callable.frame()].Fn;
      if (Named.is(facts::OfLibrary))
        Results.add(callLibraryPointer(How, Callable, Args));
      else if (Named.is(facts::Virtual))
        Results.add(callVirtual(How, In->classOf(Named), Named.Type, Args));
      else
        Results.add(callNamed(How, Named.Name, *In.In, Args));
    } else if (Callable.isPlace()) {
      const Place &Object = Places[Callable.place()];
      Arguments WithSelf = Args;
      WithSelf.insert(WithSelf.begin(), {Atom::pointerTo(Callable.place())});
      if (Object.is(Op::Closure))
        Results.add(
            callNamed(How, Object.Maker->Name, unit(Object.Made), WithSelf));
      else if (Object.is(Op::Bind))
        Results.add(callBound(How, Callable.place(), Args, Depth));
      else if (Object.Class && !Object.ofLibrary())
        Results.add(callByName(How, "operator()", WithSelf));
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
      All.push_back({Values, Binding.isPlace(Index)});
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
  // The receiver may be given itself, as `std::for_each` gives its elements.
  Arguments Given = Args;
  if (Named.is(facts::HasReceiver) && !Given.empty() &&
      llvm::all_of(Given[0].Values.places(),
                   [&](PlaceId Id) { return Places[Id].ofLibrary(); }))
    Given[0].IsPlace = false;
  return callDirect(How, {Thunk, Run.Frames[Function.frame()].Fn.In}, Given);
}

void Solver::escapeGlobals() {
  if (!std::exchange(GlobalsEscaped, true))
    for (PlaceId Global : ExternalGlobals)
      Places.escape(Global);
}

/// Code out of view can touch what it is given. Without \p Why it is a
/// library's, and can name nothing else.
ValueSet Solver::callUnseen(const Invocation &How, const Arguments &Args,
                            std::optional<DoubtKind> Why) {
  if (How.As && How.As->Kind == TaskKind::Unknown)
    return {};
  Targets &Called = Run.addTargets(How.At);
  Called.Opaque |= !Why;
  if (!Called.Unseen)
    Called.Unseen = Why;
  if (Why &&
      (Why != DoubtKind::UnknownCallee || Run.Linked.Sees == View::Partial))
    escapeGlobals();
  for (const Argument &Given : Args) {
    release(How.At, Given.Values);
    lend(Given.Values);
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
  for (const Atom &A : ValueSet(Values))
    if (A.Kind == Atom::Function
            ? !A.Source->is(facts::OfLibrary)
            : A.isPlace() && (Places[A.place()].is(Op::Closure) ||
                              Places[A.place()].is(Op::Bind)))
      callValue({At, 0, None, &Unknown}, A, {});
}

} // namespace shutdown_tidy::lifecycle
