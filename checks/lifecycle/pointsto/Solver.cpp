//===- Solver.cpp - The points-to analysis: instructions and memory -------===//

#include "lifecycle/pointsto/Solver.h"

namespace shutdown_tidy::lifecycle {

using facts::Instruction;
using facts::Op;

void solve(Execution &Run) { Solver(Run).solve(); }

void Solver::solve() {
  writeRuntime(Run);
  for (const facts::Function *Root : {&Run.Entry, &Run.Cleanup}) {
    Task &T = Run.Tasks.emplace_back();
    T.Kind = Root == &Run.Entry ? TaskKind::Main : TaskKind::Cleanup;
    T.Root = createFrame({Root, Run.Linked.Root}, Run.Tasks.size() - 1, {});
    Places.Stale.insert(T.Root);
  }
  for (bool First = true; !Run.Truncated; First = false) {
    while (!Places.Stale.empty() && !Run.Truncated)
      for (FrameId Id : Places.Stale.takeVector())
        run(Id);
    if (First)
      createFrameworkObjects();
    runOverrides();
    if (Places.Stale.empty() && NextUnexamined == Places.size())
      break;
  }
}

/// Whether an instruction gives the same each time that its frame is run.
static bool isFixed(Op Kind) {
  return Kind < Op::Parameter || Kind == Op::Local || Kind == Op::Heap ||
         Kind == Op::Global || Kind == Op::Closure;
}

void Solver::run(FrameId Id) {
  constexpr size_t MostSteps = 60'000'000;
  constexpr size_t MostRegisters = 12'000'000;
  Frame &F = Run.Frames[Id];
  Steps += F.Values.size();
  if (Steps > MostSteps || Run.Registers > MostRegisters)
    Run.stopShort(Id, "is too large to follow");
  if (Run.Truncated)
    return;
  ++Nesting;
  for (facts::Register Reg = 0; Reg < F.Values.size(); ++Reg)
    if (F.Values[Reg].empty() || !isFixed(F.Fn->Code[Reg].Kind))
      F.Values[Reg].add(evaluate({Id, Reg}));
  --Nesting;
  bool Grew = false;
  for (const facts::Block &B : F.Fn->Blocks)
    if (B.Result != facts::NoRegister)
      Grew |= F.Result.add(F.Values[B.Result]);
  if (Grew)
    Places.Stale.insert(F.Callers.begin(), F.Callers.end());
}

const facts::Unit &Solver::unit(Site At) const {
  const Frame &F = Run.Frames[At.Frame];
  if (F.Fn.What != &Run.Entry && F.Fn.What != &Run.Cleanup)
    return *F.Fn.In;
  return *Run.Linked.Units[static_cast<size_t>(Run.instruction(At).Number)];
}

ValueSet Solver::evaluate(Site At) {
  static const ValueSet Unknown = Atom();
  const Frame &F = Run.Frames[At.Frame];
  const Instruction &I = F.Fn->Code[At.Reg];
  auto Operand = [&](size_t Index) -> const ValueSet & {
    return F.Values[I.Operands[Index]];
  };
  switch (I.Kind) {
  case Op::Number:
    return Atom{I.is(facts::IsDuration) ? Atom::Duration : Atom::Number, 0,
                I.Number, I.Name.empty() ? nullptr : &I};
  case Op::Text:
    return Atom{Atom::Text, 0, 0, &I};
  case Op::Function:
    return Atom{Atom::Function, At.Frame, 0, &I};
  case Op::Placeholder:
    return Atom{Atom::Placeholder, 0, I.Number};
  case Op::Parameter:
    return F.Arguments[static_cast<size_t>(I.Number)];
  case Op::Arithmetic:
    return calculate(I, Operand(0), Operand(1));
  case Op::Not: {
    ValueSet Negations;
    for (const Atom &A : Operand(0))
      Negations.add(A.isNumber()
                        ? Atom{Atom::Number, 0, A.Amount == 0 ? 1.0 : 0.0}
                        : Atom());
    return Negations;
  }
  case Op::Reference: {
    ValueSet References;
    for (Atom A : Operand(0)) {
      A.Kind = A.isPlace() ? Atom::Reference : Atom::Unknown;
      References.add(A);
    }
    return References;
  }
  case Op::Local:
  case Op::Heap:
  case Op::Closure:
    return Atom::pointerTo(Places.create(describe(At)));
  case Op::Global:
    return Atom::pointerTo(global(At));
  case Op::Field:
    return fields(At, Operand(0), I.Name);
  case Op::Bind:
    return bind(At);
  case Op::Load:
    return load(Operand(0), At.Frame);
  case Op::Store:
  case Op::Adjust:
    for (const Atom &Target : Operand(0))
      if (Target.isPlace())
        Places.store(Target.Id, I.Kind == Op::Store ? Operand(1) : Unknown);
    return {};
  case Op::Copy:
    for (PlaceId Target : Operand(0).places()) {
      for (PlaceId Source : Operand(1).places())
        Places.copy(Target, Source, At.Frame);
      if (Operand(1).has(Atom::Unknown))
        Places.escape(Target);
    }
    return {};
  case Op::Move:
  case Op::Share:
    for (PlaceId Id : Operand(0).places())
      (I.Kind == Op::Move ? Places[Id].Moved : Places[Id].Shared) = true;
    return {};
  case Op::Destroy:
    destroy(At);
    return {};
  case Op::Call:
    return callDirect({At}, Definitions.function(I.Name, unit(At)),
                      arguments(At, 0));
  case Op::CallVirtual:
    return callVirtual({At}, I.Type, arguments(At, 0));
  case Op::CallValue:
    return callValue({At}, Operand(0), arguments(At, 1));
  case Op::CallLibrary:
    return callLibrary(At);
  default:
    return Atom();
  }
}

ValueSet Solver::load(const ValueSet &Pointers, FrameId Reader) {
  ValueSet Values;
  for (const Atom &A : Pointers) {
    if (A.isPlace()) {
      Places[A.Id].Readers.insert(Reader);
      Values.add(Places[A.Id].Contents);
    } else if (A.Kind != Atom::Number) {
      Values.add(Atom());
    }
  }
  return Values;
}

PlaceDescription Solver::describe(Site At) const {
  const Instruction &I = Run.instruction(At);
  PlaceDescription Description;
  Description.Made = At;
  Description.Maker = &I;
  Description.Name = I.Name;
  Description.Escaped = I.is(facts::Foreign);
  if (!I.Type.empty())
    Description.Class = Definitions.classOf(I.Type, unit(At));
  return Description;
}

/// Slot 0 is what the instruction itself makes; the others are the temporaries
/// that a call needs.
PlaceId Solver::allocate(Site At, unsigned Slot, ClassRef Class) {
  auto [Known, IsNew] = Allocations.try_emplace({At.key(), Slot});
  if (!IsNew)
    return Known->second;
  PlaceDescription Description;
  Description.Made = At;
  Description.Class = Class;
  return Known->second = Places.create(Slot == 0 ? describe(At) : Description);
}

PlaceId Solver::global(Site At) {
  const Instruction &I = Run.instruction(At);
  GlobalRef Definition = Definitions.global(I.Name, unit(At));
  bool Internal = Definition && Definition->Internal;
  auto [Known, IsNew] =
      Globals.try_emplace({Internal ? Definition.In : nullptr, I.Name.hash()});
  if (!IsNew)
    return Known->second;
  PlaceDescription Description = describe(At);
  bool OthersMayWrite = !Internal && !(Definition && Definition->Constant);
  Description.Escaped =
      !Definition ||
      (OthersMayWrite && (GlobalsEscaped || !Run.Linked.HasMain));
  Known->second = Places.create(Description);
  if (OthersMayWrite)
    ExternalGlobals.push_back(Known->second);
  return Known->second;
}

ValueSet Solver::fields(Site At, const ValueSet &Objects,
                        llvm::StringRef Name) {
  ValueSet Fields;
  for (const Atom &A : Objects) {
    if (A.Kind == Atom::Unknown)
      Fields.add(A);
    if (!A.isPlace())
      continue;
    PlaceId Field = Places.findField(A.Id, Name);
    if (Field == None) {
      Field = Places.field(A.Id, Name, describe(At));
      // The library has filled in the objects that it makes.
      const Place &Whole = Places[Places.outermost(A.Id)];
      if (Field != None && Whole.ofLibrary() && !Places[Field].Class &&
          (!Whole.Maker || Whole.is(Op::CallLibrary)))
        Places.store(Field, Atom());
    }
    Fields.add(Field == None ? Atom() : Atom::pointerTo(Field));
  }
  return Fields;
}

/// Each operand is kept in a slot of the binding instruction.
ValueSet Solver::bind(Site At) {
  PlaceId Bound = allocate(At);
  for (size_t I = 0; I < Run.instruction(At).Operands.size(); ++I) {
    PlaceId Slot = allocate(At, I + 1);
    Places.store(Slot, Run.operand(At, I));
  }
  return Atom::pointerTo(Bound);
}

void Solver::destroy(Site At) {
  const Instruction &I = Run.instruction(At);
  ValueSet Objects = Run.operand(At, 0);
  if (I.is(facts::ThroughPointer))
    Objects = load(Objects, At.Frame);
  if (I.Operands.size() > 1) {
    callValue({At}, Run.operand(At, 1), {{Objects}});
    return;
  }
  for (PlaceId Holder : Run.operand(At, 0).places())
    if (PlaceId Deleter = Places.findField(Holder, DeleterField);
        Deleter != None && I.is(facts::SharedOwner)) {
      callValue({At}, load(Atom::pointerTo(Deleter), At.Frame), {{Objects}});
      return;
    }
  ClassRef Static =
      I.Type.empty() ? ClassRef() : Definitions.classOf(I.Type, unit(At));
  unsigned Seen = 0;
  for (const Atom &A : Objects) {
    ClassRef Class =
        A.isPlace() && !I.is(facts::AsBase) ? Places[A.Id].Class : Static;
    if (A.Kind == Atom::Number || !Class || Class->Destructor.empty())
      continue;
    FunctionRef Destructor = Definitions.function(Class->Destructor, *Class.In);
    // One release of a pointer may stand for every message of a program.
    bool Apart = A.isPlace() && Destructor &&
                 ++Seen <= (Run.outline(Destructor).steers() ? 64 : 2);
    callDirect({At, A.Id, Apart ? A.Id : None}, Destructor, {{A}});
  }
}

} // namespace shutdown_tidy::lifecycle
