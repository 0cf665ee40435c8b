//===- GraphEvents.cpp - Turns instructions into events -------------------===//

#include "lifecycle/graph/GraphBuilder.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;
using models::CallModel;
using models::Role;

PlaceList GraphBuilder::sharedOperands(size_t First, size_t Last) const {
  PlaceList Shared;
  const facts::Instruction &I = Run.instruction(Context.At);
  for (size_t Index = First; Index < std::min(Last, I.Operands.size()); ++Index)
    for (const Atom &A : Run.operand(Context.At, Index))
      if (A.isPlace() && Touched.isShared(A.Id))
        Shared.push_back(A.Id);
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

static bool callsProject(const facts::Instruction &I) {
  return I.Kind == Op::Call || I.Kind == Op::CallVirtual ||
         I.Kind == Op::CallValue;
}

/// Whether the instruction has no event unless it touches a shared place or
/// runs a function that has one. A new kind of instruction is not among these.
static bool isPlain(const facts::Instruction &I) {
  if (I.is(facts::Allocates))
    return false;
  if (I.Kind < Op::Load)
    return I.Kind != Op::Heap;
  return accessBy(I) || callsProject(I) || I.Kind == Op::Move ||
         I.Kind == Op::Share;
}

/// Whether a call only works on its task's own data, and so has no events.
bool GraphBuilder::isQuiet(FrameId Id) {
  constexpr unsigned DeepestCall = 200;
  if (Quiet[Id])
    return *Quiet[Id];
  // A function that calls itself is not quiet.
  Quiet[Id] = false;
  const Frame &F = Run.Frames[Id];
  if (F.Depth > DeepestCall || isMain(F))
    return false;
  for (const ValueSet &Values : F.Values)
    for (const Atom &A : Values)
      if (A.isPlace() && Touched.isShared(A.Id))
        return false;
  if (!llvm::all_of(F.Fn->Code, isPlain))
    return false;
  for (const Targets &Called : F.Calls)
    if (Called.Unseen || !Called.Launched.empty() ||
        !llvm::all_of(Called.Callees,
                      [&](Callee C) { return isQuiet(C.Frame); }))
      return false;
  // After a loop with no way out, nothing happens.
  if (!F.Common.MayReturn)
    F.Common.MayReturn = mayReturn(*F.Fn.What);
  Quiet[Id] = F.Common.MayReturn;
  return *Quiet[Id];
}

void GraphBuilder::addInstruction() {
  const facts::Instruction &I = Run.instruction(Context.At);
  if (I.is(facts::Allocates) &&
      Run.Tasks[Context.Task].Kind == TaskKind::SignalHandler)
    append(Act::Call).Does = Role::Allocate;
  if (std::optional<Act> Access = accessBy(I))
    return addAccess(*Access, I.Kind == Op::Copy ? 1 : 0);
  if (callsProject(I)) {
    if (I.is(facts::HasReceiver))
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
    append(Act::Throw);
    return;
  case Op::Destroy:
    return addDestruction();
  case Op::CallLibrary:
    return addLibraryCall();
  default:
    return;
  }
}

void GraphBuilder::addCall() {
  const Targets *Called = Run.targets(Context.At);
  if (!Called)
    return;
  auto Callees = Called->Callees;
  for (const auto &[Head, InTurn] : Walks)
    if (InTurn.Call == Context.At.Reg)
      Callees = InTurn.Callees;
  llvm::stable_sort(Callees,
                    [](Callee A, Callee B) { return A.Step < B.Step; });
  // Where the callee is in doubt, so is that it never returns.
  EventId Before = Last;
  call(Callees);
  if (Called->Unseen) {
    append(Act::Unseen, sharedOperands(0, ~0U));
    if (!Callees.empty())
      G.link(Before, Last, Edge::Flow);
  }
  if (Run.instruction(Context.At).Kind != Op::CallLibrary)
    for (TaskId Id : Called->Launched)
      launch(Id, Last);
}

void GraphBuilder::addDestruction() {
  Site At = Context.At;
  const facts::Instruction &I = Run.instruction(At);
  PlaceList Objects;
  bool Uncertain = false;
  for (PlaceId Holder : Run.operand(At, 0).places()) {
    Uncertain |= Run.Places[Holder].Moved;
    if (I.is(facts::SharedOwner) &&
        Run.Places.findField(Holder, DeleterField) != None)
      continue;
    if (I.is(facts::ThroughPointer))
      Objects.append(Run.Places[Holder].Contents.places());
    else
      Objects.push_back(Holder);
  }
  if (I.is(facts::SharedOwner))
    Uncertain |= llvm::any_of(Objects, [&](PlaceId Id) {
      return Run.Places[Id].Shared || Run.Places[Id].Escaped;
    });
  // A handler's copy of a shared pointer is hardly ever the last.
  if (Uncertain && I.is(facts::SharedOwner) &&
      Context.Task > Execution::CleanupTask &&
      llvm::all_of(Objects,
                   [&](PlaceId Id) {
                     Site Made = Run.Places[Run.Places.outermost(Id)].Made;
                     return Run.Frames[Made.Frame].Task == Execution::MainTask;
                   }) &&
      !I.is(facts::Explicit))
    return;

  bool Outer = std::exchange(Context.Uncertain, Context.Uncertain || Uncertain);
  EventId Before = Last;
  addCall();
  for (PlaceId Id : I.Operands.size() == 1 ? Objects : PlaceList()) {
    ClassRef Class = Run.Places[Id].Class;
    if (I.is(facts::AsBase))
      Class =
          Run.Linked.Definitions->classOf(I.Type, *Run.Frames[At.Frame].Fn.In);
    if (!Class || !Class->OfLibrary)
      continue;
    llvm::SmallVector<llvm::StringRef> Names = {Class->Id};
    llvm::append_range(Names, Class->Bases);
    for (llvm::StringRef Name : Names) {
      size_t Scope = Name.rfind(':');
      facts::Symbol Destructor((Name + "::~" + Name.substr(Scope + 1)).str());
      LibraryCall Call(Run, At, Destructor, Id);
      for (const CallModel *Entry : Call.entries())
        addRole(Call, *Entry);
    }
  }
  // The guard of an unknown library's lock.
  if (Last == Before && Objects.size() == 1 &&
      Run.Places[Objects[0]].ofLibrary() &&
      Run.Places[Objects[0]].is(Op::Local) &&
      Run.Places[Objects[0]].Origins.size() == 1)
    append(Act::Opaque, Run.Places[Objects[0]].Origins).Does = Role::Unlock;
  if (!I.is(facts::AsBase) && !Objects.empty())
    append(Act::Destroy, std::move(Objects));
  Context.Uncertain = Outer;
}

PlaceList GraphBuilder::objectsOf(const LibraryCall &Call,
                                  const CallModel &Entry) const {
  if (Entry.Does == Role::Lock && Entry.Value)
    return Call.values(Entry.Value).places();
  PlaceList Objects = Call.object(Entry).places();
  const facts::Instruction &I = Run.instruction(Context.At);
  if (!Objects.empty() || I.Operands.empty() || Entry.Object)
    return Objects;
  // A handle that is a number stands for the variable that holds it.
  Site Handle{Context.At.Frame, I.Operands.front()};
  return Run.instruction(Handle).Kind == Op::Load
             ? Run.operand(Handle, 0).places()
             : Objects;
}

void GraphBuilder::addRole(const LibraryCall &Call, const CallModel &Entry) {
  PlaceList Objects = objectsOf(Call, Entry);
  Role Does = Entry.Does;
  if (Does == Role::None || (Does == Role::Spawn && !Run.targets(Context.At)))
    return;
  // Of the streams, only a library's own global one is the outside world.
  if (Does == Role::AwaitInput && llvm::any_of(Objects, [&](PlaceId Id) {
        const Place &Stream = Run.Places[Run.Places.outermost(Id)];
        return Stream.Class &&
               !(Stream.is(Op::Global) && Stream.Escaped && Stream.ofLibrary());
      }))
    return;
  // To raise a signal ends the process in the handler of that signal.
  if (Does == Role::Exit && Entry.SignalsFrom &&
      (Run.Tasks[Context.Task].Kind != TaskKind::SignalHandler ||
       !Call.values(Entry.SignalsFrom).has(Atom::Signal)))
    return;
  TimeLimit Time = Call.time(Entry);
  if (Does == Role::Drain && Time.isKnown() && Time.Seconds == 0)
    Does = Role::Cut;
  auto Add = [&](Role Part) {
    Event &E = append(Act::Call, Objects);
    E.Does = Part;
    E.Model = &Entry;
    E.Time = Time;
    E.Value = Call.values(Entry.Value).number();
  };
  if (Does == Role::Serve)
    Add(Role::Start);
  Add(Does);
  if (Entry.Calls && Entry.Calls->Runs == models::Context::Predicate) {
    Condition Holds = Known.whenPredicateHolds(Context.At);
    if (Time.Kind != Bound::None)
      Holds.emplace_back().emplace_back().Kind = Test::Clock;
    else if (Holds.empty())
      Holds.emplace_back();
    Last = addTest(std::move(Holds));
    G.Events[Last].Leaves = true;
  }
}

/// A timer's callback begins with the time that it was set to.
void GraphBuilder::addDelay(const CallModel &Entry) {
  LibraryCall Call(Run, Context.At);
  ValueSet Delays;
  for (PlaceId Timer : Run.Places.identity(Call.object(Entry).places()))
    if (PlaceId Delay = Run.Places.findField(Timer, DelayField); Delay != None)
      Delays.add(Run.Places[Delay].Contents);
  // A zero beside another delay is only the timer before it was set.
  ValueSet Set;
  for (const Atom &A : Delays)
    if (A.Kind != Atom::Duration || A.Amount != 0)
      Set.add(A);
  if (!Set.empty())
    Delays = std::move(Set);
  Event &Sleep = append(Act::Call);
  Sleep.Does = Role::Sleep;
  Sleep.Model = &Entry;
  Sleep.Time = Entry.Time ? Call.time(Entry) : timeOf(Delays, 1, Run);
}

void GraphBuilder::addLibraryCall() {
  const facts::Instruction &I = Run.instruction(Context.At);
  LibraryCall Call(Run, Context.At);
  auto Entries = Call.entries();
  PlaceList Used = sharedOperands(0, ~0U);
  if (Entries.empty()) {
    // The arguments decide whether such a call drains, and we cannot tell them.
    bool MayDrain =
        llvm::any_of(Run.entries(I.Name), [](const CallModel *Entry) {
          return Entry->Does == Role::Drain;
        });
    Event &Unmodelled = append(MayDrain ? Act::Unseen : Act::Opaque, Used);
    if (I.is(facts::Constructs) && Call.size() == 2 && Used.size() == 1 &&
        Run.Places[Used.front()].ofLibrary() &&
        !Run.instruction({Context.At.Frame, I.Operands[0]})
             .is(facts::Temporary))
      Unmodelled.Does = Role::Lock;
  } else if (!Used.empty()) {
    append(Act::Use, std::move(Used));
  }
  addCall();
  EventId Launcher = Last;
  for (const CallModel *Entry : Entries) {
    EventId Before = Last;
    addRole(Call, *Entry);
    if (Entry->Calls && Last != Before && Entry->Does != Role::Serve)
      Launcher = Last;
  }
  const Targets *Called = Run.targets(Context.At);
  if (!Called || Called->Launched.empty())
    return;
  if (G[Launcher].At.key() != Context.At.key()) {
    append(Act::Use);
    Launcher = Last;
  }
  for (TaskId Id : Called->Launched)
    launch(Id, Launcher);
}

} // namespace shutdown_tidy::lifecycle
