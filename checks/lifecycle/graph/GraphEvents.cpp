//===- GraphEvents.cpp - Turns instructions into events -------------------===//

#include "lifecycle/graph/GraphBuilder.h"
#include "lifecycle/pointsto/Activities.h"
#include "llvm/Support/SaveAndRestore.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;
using models::Role;

PlaceList GraphBuilder::sharedOperands(size_t First, size_t Last) const {
  PlaceList Shared;
  if (Context.At.Reg == None)
    return Shared;
  const facts::Instruction &I = Run.instruction(Context.At);
  for (size_t Index = First; Index < std::min(Last, I.Operands.size()); ++Index)
    for (const Atom &A : Run.operand(Context.At, Index))
      if (A.isPlace() && Touched.isShared(A.place()))
        Shared.push_back(A.place());
  return Shared;
}

void GraphBuilder::addAccess(Act Kind, size_t Operand) {
  PlaceList Shared = sharedOperands(Operand, Operand + 1);
  if (Shared.empty())
    return;
  Event &Access = append(Kind, std::move(Shared));
  const facts::Instruction &I = Run.instruction(Context.At);
  if (Kind == Act::Write)
    Access.Value = Run.operand(Context.At, 1).number();
  else if (Kind == Act::Adjust && I.Number != 0)
    Access.Value = I.Number;
}

/// The event of an instruction that only touches a place.
static std::optional<Act> accessBy(const facts::Instruction &I) {
  switch (I.Kind) {
  case Op::Load:
    return Act::Read;
  case Op::Store:
    return I.is(facts::Initializes) ? Act::Use : Act::Write;
  case Op::Adjust:
    return Act::Adjust;
  case Op::Copy:
  case Op::Use:
  case Op::Size:
    return Act::Use;
  case Op::Push:
    return Act::Push;
  case Op::Pop:
    return Act::Pop;
  case Op::TakeAll:
    return Act::TakeAll;
  default:
    return std::nullopt;
  }
}

/// Whether the instruction has an event even if it touches no shared place, and
/// runs no function that has one.
static bool isEventful(const facts::Instruction &I) {
  return I.is(facts::Allocates) ||
         llvm::is_contained({Op::Heap, Op::Destroy, Op::CallLibrary, Op::Throw},
                            I.Kind);
}

/// Whether a call only works on its task's own data, and so has no events.
bool GraphBuilder::isQuiet(FrameId Id) {
  constexpr unsigned DeepestCall = 200;
  if (Quiet[Id])
    return *Quiet[Id];
  const Frame &F = Run.Frames[Id];
  auto IsShared = [&](const Atom &A) {
    return A.isPlace() && Touched.isShared(A.place());
  };
  auto IsQuietCall = [&](const Targets &Called) {
    return llvm::all_of(Called.Callees, [&](Callee C) {
      return !C.Summarized && isQuiet(C.Frame);
    });
  };
  Quiet[Id] = F.Depth <= DeepestCall && !isMain(F) && F.Does == 0 &&
              llvm::none_of(F.Fn->Code, isEventful) &&
              llvm::none_of(F.Values,
                            [&](const ValueSet &Values) {
                              return llvm::any_of(Values, IsShared);
                            }) &&
              llvm::all_of(F.Calls, IsQuietCall);
  return *Quiet[Id];
}

/// Whether the current instruction has callees, and all are such.
bool GraphBuilder::allCallees(llvm::function_ref<bool(Callee)> Are) const {
  const Targets *Called = Run.targets(Context.At);
  return Called && !Called->Callees.empty() &&
         llvm::all_of(Called->Callees, Are);
}

void GraphBuilder::addInstruction() {
  const facts::Instruction &I = Run.instruction(Context.At);
  // A statement that does not compile may be missing ahead of any call.
  if (const FunctionRef &In = Run.Frames[Context.At.Frame].Fn;
      In.In->Broken && In->Where &&
      (callsProject(I.Kind) || I.Kind == Op::CallLibrary ||
       I.Kind == Op::Destroy))
    append(Act::Unseen).Why = {DoubtKind::BrokenCode, {Context.At.Frame, None}};
  if (I.is(facts::Allocates) &&
      Run.Tasks[Context.Task].Kind == TaskKind::SignalHandler)
    append(Act::Call).Does = Role::Allocate;
  if (std::optional<Act> Access = accessBy(I))
    return addAccess(*Access, I.Kind == Op::Copy ? 1 : 0);
  if (callsProject(I.Kind)) {
    // A summary has the receiver among its objects.
    if (I.is(facts::HasReceiver) &&
        !allCallees([](Callee C) { return C.Summarized; }))
      addAccess(Act::Use, 0);
    return addCall();
  }
  switch (I.Kind) {
  case Op::Heap:
    // A factory's branches say which requests get to the handler made here.
    if (!I.Type.empty() && Run.Tasks[Context.Task].Override)
      append(Act::Use);
    return;
  case Op::Throw:
    return addThrow();
  case Op::Destroy:
    return addDestruction();
  case Op::CallLibrary:
    return addLibraryCall();
  default:
    return;
  }
}

void GraphBuilder::addUnseen(Doubt Why) {
  append(Act::Unseen, sharedOperands(0, ~0U)).Why = Why;
}

/// The first call of code out of view in \p Context, or below it.
static Doubt firstUnseen(const Execution &Run, FrameId Context) {
  llvm::SmallSetVector<FrameId, 8> Found;
  Found.insert(Context);
  for (size_t Next = 0; Next < Found.size(); ++Next) {
    FrameId Id = Found[Next];
    if (Run.Frames[Id].Fn.In->Broken)
      return {DoubtKind::BrokenCode, {Id, None}};
    for (const Targets &Called : Run.Frames[Id].Calls) {
      if (Called.Unseen)
        return {*Called.Unseen, {Id, Called.Call}};
      for (Callee C : Called.Callees)
        if (Run.Frames[C.Frame].Does & CallsUnseen)
          Found.insert(Run.Frames[C.Frame].Original);
    }
  }
  llvm_unreachable("the context calls something unseen");
}

/// The alternatives are put in a row, and share the events for what they leave
/// in doubt.
void GraphBuilder::addSummaries(llvm::ArrayRef<Callee> Alternatives) {
  auto Does = [&](FrameId Id, unsigned Any) {
    return Id != None && (Run.Frames[Id].Does & Any);
  };

  FrameId Omitted = None;
  FrameId Unseen = None;
  bool IsOpaque = false;
  for (const Callee &C : Alternatives) {
    FrameId Id = Run.Frames[C.Frame].Original;
    // Past the first, a summary only tells what its task surely uses.
    bool IsNews =
        !Context.Uncertain && Summaries.insert({Context.Task, Id}).second;
    if (&C == Alternatives.begin())
      append(Act::Summary, sharedOperands(0, ~0U)).Summarizes = Id;
    else if (IsNews)
      append(Act::Summary).Summarizes = Id;
    IsOpaque |= Does(Id, CallsUnmodelled);
    if (C.Omitted && !Does(Omitted, Blocks | CallsUnseen))
      Omitted = Id;
    else if (!C.Omitted && Unseen == None && Does(Id, CallsUnseen))
      Unseen = Id;
  }
  if (IsOpaque)
    append(Act::Opaque);
  if (Omitted != None) {
    addUnseen(
        {DoubtKind::Limit,
         FirstOmitted.try_emplace(Context.Task, Context.At).first->second});
    G.Events[Last].Summarizes = Omitted;
  }
  if (Unseen != None)
    addUnseen(firstUnseen(Run, Unseen));
}

void GraphBuilder::addCall() {
  const Targets *Called = Run.targets(Context.At);
  if (!Called)
    return;
  auto Callees = Called->Callees;
  for (const Trip *T = During; T; T = T->Outer)
    T->Of->narrow(Run, T->Number, Callees);
  const facts::Instruction &I = Run.instruction(Context.At);
  if (I.is(facts::Replaces))
    llvm::erase_if(Callees, [Old = Run.destroyedAt(Context.At)](Callee C) {
      return !llvm::is_contained(Old, C.Destroys);
    });
  llvm::stable_sort(Callees,
                    [](Callee A, Callee B) { return A.Step < B.Step; });
  EventId Before = Last;
  call(Callees);
  if (Called->Opaque)
    append(Act::Opaque, sharedOperands(0, ~0U));
  if (Called->Unseen)
    addUnseen({*Called->Unseen, Context.At});
  // Where the callee is in doubt, so is that it never returns.
  if ((Called->Unseen || Called->Opaque) && !Callees.empty())
    G.link(Before, Last, Edge::Flow);
  if (I.Kind != Op::CallLibrary)
    for (TaskId Id : Called->Launched)
      launch(Id, Last);
}

void GraphBuilder::addDestruction() {
  Site At = Context.At;
  const facts::Instruction &I = Run.instruction(At);
  if (allCallees([&](Callee C) {
        return C.Summarized && !C.Omitted && dropsCopy(Run, At, C);
      }))
    return;
  PlaceList Objects = Run.destroyedAt(At);
  if (I.is(facts::Replaces) && Objects.empty())
    return;
  // `std::move(Jobs.front())` ahead of a `pop` leaves the queue where it is.
  auto IsMovedAway = [&](PlaceId Holder) {
    return Run.Places[Holder].Moved &&
           (I.is(facts::ThroughPointer) || Run.Places[Holder].ofLibrary() ||
            llvm::none_of(Touched.writers(Holder), [&](Site Write) {
              return Run.instruction(Write).Kind == Op::Pop;
            }));
  };
  bool IsMoved = llvm::any_of(Run.operand(At, 0).places(), IsMovedAway);
  bool Uncertain =
      IsMoved ||
      (I.is(facts::SharedOwner) && llvm::any_of(Objects, [&](PlaceId Id) {
         return Run.Places[Id].Shared || Run.Places[Id].Escaped;
       }));
  // A handler's copy of a shared pointer is hardly ever the last.
  if (Uncertain && I.is(facts::SharedOwner) && !I.is(facts::Explicit) &&
      Context.Task > Execution::CleanupTask &&
      llvm::all_of(Objects, [&](PlaceId Id) {
        return Run.taskAt(Run.Places[Run.Places.outermost(Id)].Made) ==
               Execution::MainTask;
      }))
    return;

  llvm::SaveAndRestore WasUncertain(Context.Uncertain);
  llvm::SaveAndRestore OuterDoubt(Context.Why);
  llvm::SaveAndRestore OuterEnd(Context.During);
  if (Uncertain) {
    if (!std::exchange(Context.Uncertain, true))
      Context.Why = {DoubtKind::SharedOwner, At};
    // What was moved from has nothing left to destroy.
    G.OwnerEnds.push_back(
        {Last, IsMoved ? PlaceList() : Objects, Context.During});
    Context.During = G.OwnerEnds.size() - 1;
  }
  EventId Before = Last;
  addCall();
  forEachLibraryDestructor(Run, At, [&](const LibraryCall &Call) {
    for (const models::CallModel *Entry : Call.entries())
      addRole(Call, *Entry);
  });
  // The guard of an unknown library's lock.
  if (Last == Before && Objects.size() == 1 &&
      Run.Places[Objects[0]].ofLibrary() &&
      Run.Places[Objects[0]].is(Op::Local) &&
      Run.Places[Objects[0]].Origins.size() == 1)
    append(Act::Opaque, Run.Places[Objects[0]].Origins).Does = Role::Unlock;
  if (!I.is(facts::AsBase) && !Objects.empty())
    append(Act::Destroy, std::move(Objects));
}

/// Follows a deliberate exception to the nearest `catch`, whatever its type,
/// through the destructors on the way. With no `catch`, none of them runs.
void GraphBuilder::addThrow() {
  append(Act::Throw);
  if (!Deliberate)
    return;
  llvm::SmallVector<std::pair<const Body *, facts::Register>> Destructions;
  EventId Handler = None;
  facts::Register From = Context.At.Reg;
  for (const Body *B = Current; B && Handler == None; B = B->Parent) {
    const Frame &F = Run.Frames[B->Frame];
    for (uint32_t Step = F.Fn->Code[From].Unwinds; Step && Handler == None;
         Step = F.Fn->Unwinding[Step - 1].Next) {
      const facts::UnwindStep &Next = F.Fn->Unwinding[Step - 1];
      if (Next.Destroy != facts::NoRegister)
        Destructions.emplace_back(B, Next.Destroy);
      if (Next.Catch != facts::NoBlock)
        Handler = Handlers.try_emplace({B, Next.Catch}, None).first->second;
    }
    From = F.Caller.Reg;
  }
  if (Handler == None)
    return;
  llvm::SaveAndRestore Thrower(Current);
  llvm::SaveAndRestore AtThrow(Context);
  llvm::SaveAndRestore NoMore(Deliberate, false);
  EventId Throw = Last;
  for (auto [B, Reg] : Destructions) {
    Current = B;
    Context.At = {B->Frame, Reg};
    Context.Position = Run.instruction(Context.At).At;
    Context.Loop = G[Handler].Loop;
    addDestruction();
  }
  G.link(std::exchange(Last, Throw), Handler, Edge::Flow);
}

} // namespace shutdown_tidy::lifecycle
