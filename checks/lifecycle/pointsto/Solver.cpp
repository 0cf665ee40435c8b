//===- Solver.cpp - The points-to analysis: instructions and memory -------===//

#include "lifecycle/pointsto/Solver.h"
#include "lifecycle/pointsto/Solve.h"
#include "lifecycle/pointsto/Unfold.h"
#include "llvm/ADT/SmallBitVector.h"

namespace shutdown_tidy::lifecycle {

using facts::Instruction;
using facts::Op;

std::unique_ptr<const Execution> solve(const Program &Linked,
                                       models::ModelSet Models) {
  auto Run = std::make_unique<Execution>(Linked, std::move(Models));
  Solver(*Run).solve();
  if (!Run->Truncated)
    unfold(*Run);
  Run->verify();
  return Run;
}

void Solver::solve() {
  RuntimeUnits = writeRuntime(Run, Summaries);
  for (const facts::Function *Root : {&Run.Entry, &Run.Cleanup}) {
    TaskId Id = Run.Tasks.add();
    Task &T = Run.Tasks[Id];
    T.Kind = Root == &Run.Entry ? TaskKind::Main : TaskKind::Cleanup;
    T.Root = createContext({Root, Run.Linked.Root}, Id, {});
    Places.Stale.insert(T.Root);
  }
  for (bool First = true; !Run.Truncated; First = false) {
    while (!Places.Stale.empty() && !Run.Truncated)
      for (FrameId Id : Places.Stale.take())
        run(Id);
    if (First)
      createFrameworkObjects();
    runOverrides();
    if (!Places.Stale.empty() || Examined != Places.size())
      continue;
    // A channel to which nothing in view sends gets its items from elsewhere.
    for (PlaceId Items : Received.takeVector())
      if (Places[Items].Contents.empty())
        Places.store(Items, Atom());
    if (Places.Stale.empty())
      break;
  }
}

/// Whether an instruction gives the same each time that its context is run.
static bool isFixed(Op Kind) {
  return llvm::is_contained({Op::Unknown, Op::Number, Op::Text, Op::Function,
                             Op::Placeholder, Op::Compare, Op::Present,
                             Op::Size, Op::Local, Op::Heap, Op::Global,
                             Op::Closure},
                            Kind);
}

/// Whether the instruction may read memory that has changed, apart from the
/// results of its callees.
bool Solver::readsChanged(Site At, uint32_t Since) const {
  const Instruction &I = Run.instruction(At);
  auto Any = [&](size_t Index, auto Is) {
    return llvm::any_of(Run.operand(At, Index), [&](const Atom &A) {
      return A.isPlace() && Is(Places[A.place()]);
    });
  };
  auto HasChanged = [&](const Place &P) { return P.ChangedAt >= Since; };
  auto HasChangedPart = [&](const Place &P) {
    return Places[P.Outermost].PartChangedAt >= Since;
  };
  switch (I.Kind) {
  case Op::Load:
    return Any(0, HasChanged);
  case Op::Field:
    return Any(0, [](const Place &P) { return P.HoldsCoroutine; });
  case Op::Destroy:
    return Any(0, HasChangedPart) || I.Operands.size() > 1;
  case Op::Copy:
    return Any(1, HasChangedPart);
  case Op::CallLibrary:
    return !Run.entries(I.Name).empty() || Run.targets(At);
  case Op::Call:
  case Op::CallVirtual:
    return llvm::any_of(llvm::seq(I.Operands.size()), [&](size_t Index) {
      return Run.operand(At, Index).has(Atom::Reference) ||
             (I.isPlace(Index) && Any(Index, [&](const Place &P) {
                return HasChanged(P) || P.Contents.has(Atom::Reference);
              }));
    });
  default:
    return llvm::is_contained(
        {Op::Parameter, Op::Cast, Op::CallValue, Op::Await}, I.Kind);
  }
}

void Solver::run(FrameId Id) {
  constexpr size_t MostSteps = 200'000'000;
  constexpr size_t MostRegisters = 16'000'000;
  Frame &F = Run.Frames[Id];
  Steps += F.Values.size();
  if (!Run.Truncated && (Steps > MostSteps || Run.Size > MostRegisters))
    Run.Truncated = {DoubtKind::Limit, {Id, None}};
  if (Run.Truncated)
    return;
  ContextState &State = States[Id];
  uint32_t Since = std::exchange(State.RunAt, Places.tick());
  llvm::SmallBitVector Grown(F.Values.size());
  ++Nesting;
  for (facts::Register Reg = 0; Reg < F.Values.size(); ++Reg) {
    const Instruction &I = F.Fn->Code[Reg];
    if (Since && isFixed(I.Kind))
      continue;
    size_t Before = F.Values[Reg].size();
    if (!Since ||
        llvm::any_of(I.Operands, [&](auto From) { return Grown[From]; }) ||
        readsChanged({Id, Reg}, Since))
      F.Values[Reg].add(evaluate({Id, Reg}));
    else if (const Targets *Called =
                 callsProject(I.Kind) ? Run.targets({Id, Reg}) : nullptr)
      for (Callee C : Called->Callees)
        if (States[C.Frame].GrewAt >= Since)
          F.Values[Reg].add(States[C.Frame].Result);
    Grown[Reg] = F.Values[Reg].size() != Before;
  }
  --Nesting;
  bool Grew = false;
  for (const facts::Block &B : F.Fn->Blocks)
    if (B.Result != facts::NoRegister)
      Grew |= State.Result.add(F.Values[B.Result]);
  if (Grew) {
    State.GrewAt = Places.tick();
    Places.Stale.insert(State.Callers.getArrayRef());
  }
}

const facts::Unit &Solver::unit(Site At) const {
  const Frame &F = Run.Frames[At.Frame];
  if (F.Fn.What == &Run.Entry || F.Fn.What == &Run.Cleanup)
    if (const facts::Unit *Home = RuntimeUnits.lookup(&Run.instruction(At)))
      return *Home;
  return *F.Fn.In;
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
    return Atom::pointerTo(makeObject(At));
  case Op::Global:
    return Atom::pointerTo(global(At));
  case Op::Field:
    return fields(At, Operand(0), I.Name);
  case Op::Bind:
    return bind(At);
  case Op::Cast:
    return cast(At);
  case Op::Await:
    return await(At);
  case Op::Handle:
    // The rest of the coroutine counts as its caller's, so this resumes
    // nothing.
    return {};
  case Op::Load:
    return load(Operand(0), At.Frame);
  case Op::Store:
  case Op::Adjust:
    for (const Atom &Target : Operand(0))
      if (Target.isPlace()) {
        Places.store(Target.place(),
                     I.Kind == Op::Store
                         ? thinned(Operand(1), Places[Target.place()].Contents)
                         : Unknown);
        // `Handle.data = this;`
        if (PlaceId Whole = Places[Target.place()].Parent;
            I.Kind == Op::Store && Whole != None && Places[Whole].ofLibrary())
          lend(Operand(1));
      }
    return {};
  case Op::Copy: {
    ValueSet Sources = thinned(Operand(1), {});
    for (PlaceId Target : Operand(0).places()) {
      for (PlaceId Source : Sources.places())
        Places.copy(Target, Source, At.Frame);
      if (Sources.has(Atom::Unknown))
        Places.escape(Target);
    }
    return {};
  }
  case Op::Move:
  case Op::Share:
    for (PlaceId Id : Operand(0).places())
      (I.Kind == Op::Move ? Places[Id].Moved : Places[Id].Shared) = true;
    return {};
  case Op::Destroy:
    destroy(At);
    return {};
  case Op::Call:
    return callNamed({At}, I.Name, unit(At), arguments(At, 0));
  case Op::CallVirtual:
    return callVirtual({At}, F.Fn->classOf(I), I.Type, arguments(At, 0));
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
      Places.read(A.place(), Reader);
      Values.add(Places[A.place()].Contents);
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

PlaceId Solver::hiddenField(PlaceId Object, llvm::StringRef Name) {
  PlaceId Field = Places.field(Object, Name, {});
  // Where fields nest too deeply, the object stands for its own.
  return Field == None ? Object : Field;
}

ValueSet Solver::fields(Site At, const ValueSet &Objects,
                        llvm::StringRef Name) {
  ValueSet Fields;
  for (const Atom &A : Objects) {
    if (A.Kind == Atom::Unknown)
      Fields.add(A);
    if (!A.isPlace())
      continue;
    PlaceId Object = A.place();
    PlaceId Field = Places.findField(Object, Name);
    if (Field == None) {
      Field = Places.field(Object, Name, describe(At));
      // The library has filled in the objects that it makes.
      const Place &Whole = Places[Places.outermost(Object)];
      if (Field != None && Whole.ofLibrary() && !Places[Field].Class &&
          (!Whole.Maker || Whole.is(Op::CallLibrary)))
        Places.store(Field, Atom());
    }
    if (Field == None && !Run.TooDeep)
      Run.TooDeep = {DoubtKind::Limit, At};
    if (Field != None && Places[Object].HoldsCoroutine)
      Places.store(Field, Places.coroutinesIn(Object, At.Frame));
    Fields.add(Field == None ? Atom() : Atom::pointerTo(Field));
  }
  return Fields;
}

PlaceId Solver::loansOf(const facts::Symbol &Class) {
  auto [Known, IsNew] = Loans.try_emplace(Class.hash());
  if (IsNew) {
    PlaceDescription Nowhere;
    Nowhere.Made = {Run.Tasks[Execution::MainTask].Root, 0};
    Known->second = Places.create(Nowhere);
  }
  return Known->second;
}

/// Notes that a library may keep these objects, and hand them back as `void *`.
void Solver::lend(const ValueSet &Values) {
  for (PlaceId Id : Values.places())
    if (ClassRef Class = Places[Id].Class; Class && !Class->OfLibrary) {
      Places.store(loansOf(Class->Id), Atom::pointerTo(Id));
      for (const facts::Symbol &Base : Class->Bases)
        Places.store(loansOf(Base), Atom::pointerTo(Id));
    }
}

ValueSet Solver::cast(Site At) {
  const Instruction &I = Run.instruction(At);
  ValueSet Kept;
  for (const Atom &A : Run.operand(At, 0)) {
    // `static_cast<Call *>(Tag)` is one of the calls that a library was given.
    if (A.Kind == Atom::Unknown && !I.is(facts::Checked) &&
        Run.instruction({At.Frame, I.Operands[0]}).Kind == Op::Load) {
      Received.insert(loansOf(I.Type));
      Kept.add(load(Atom::pointerTo(loansOf(I.Type)), At.Frame));
      continue;
    }
    ClassRef Class = A.isPlace() ? Places[A.place()].Class : ClassRef();
    if (!Class || derivesFrom(Class, I.Type) || Places[A.place()].Escaped)
      Kept.add(A);
    else if (I.is(facts::Checked))
      Kept.add(Atom{Atom::Number});
  }
  return Kept;
}

ValueSet Solver::await(Site At) {
  const Instruction &I = Run.instruction(At);
  ValueSet Coroutines;
  PlaceList Origins;
  for (PlaceId Id : Run.operand(At, 0).places()) {
    Coroutines.add(Places.coroutinesIn(Id, At.Frame));
    if (Run.kindOf(Id) != models::TypeKind::CurrentExecutor) {
      Origins.push_back(Id);
      continue;
    }
    const Task &Running = Run.Tasks[Run.taskAt(At)];
    Origins.push_back(allocate({Running.Root, None}, 1, Places[Id].Class));
    Places.derive(Origins.back(), Running.Owners);
  }
  if (!Coroutines.empty())
    return callValue({At}, Coroutines, {});
  if (Run.operand(At, 0).empty())
    return {};
  if (ClassRef Class = Definitions.classOf(I.Type, unit(At));
      !Class || !Class->OfLibrary)
    return Run.operand(At, 0).has(Atom::Signal) ? Run.operand(At, 0) : Atom();
  PlaceId Result = allocate(At, 1, Definitions.classOf(I.Type, unit(At)));
  Places.derive(Result, Origins);
  return Atom::pointerTo(Result);
}

/// Each operand is kept in a slot of the binding instruction.
ValueSet Solver::bind(Site At) {
  PlaceId Bound = allocate(At);
  for (size_t I = 0; I < Run.instruction(At).Operands.size(); ++I) {
    PlaceId Slot = allocate(At, I + 1);
    Places.store(Slot, Run.operand(At, I));
    if (!llvm::is_contained(Places[Bound].Slots, Slot))
      Places[Bound].Slots.push_back(Slot);
  }
  Places[Bound].HoldsCoroutine = Places[Bound].isSuspended();
  return Atom::pointerTo(Bound);
}

void Solver::destroy(Site At) {
  const Instruction &I = Run.instruction(At);
  ValueSet Objects = Run.operand(At, 0);
  if (I.is(facts::ThroughPointer))
    Objects = load(Objects, At.Frame);
  if (I.is(facts::Replaces)) {
    if (Run.operand(At, 1).empty())
      return;
    Objects = {};
    for (PlaceId Id : Run.destroyedAt(At))
      Objects.add(Atom::pointerTo(Id));
  } else if (I.Operands.size() > 1) {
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
        A.isPlace() && !I.is(facts::AsBase) ? Places[A.place()].Class : Static;
    if (A.Kind == Atom::Number || !Class)
      continue;
    // A `jthread` asks its thread to stop.
    if (A.isPlace() && Class->OfLibrary &&
        !Run.Models.destructorsOf(*Class.What).empty())
      notifyListeners(At, A.place());
    if (Class->Destructor.empty())
      continue;
    FunctionRef Destructor = Definitions.function(Class->Destructor, *Class.In);
    // One release of a pointer may stand for every message of a program.
    bool Apart = A.isPlace() && Destructor &&
                 (++Seen <= 2 || Summaries.of(Destructor).has(Effects::Steers));
    callNamed({At, A.Id, Apart ? A.place() : None}, Class->Destructor,
              *Class.In, {{A}});
  }
}

} // namespace shutdown_tidy::lifecycle
