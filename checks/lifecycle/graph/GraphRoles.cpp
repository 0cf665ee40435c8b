//===- GraphRoles.cpp - Turns library calls into events -------------------===//

#include "lifecycle/graph/GraphBuilder.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;
using models::CallModel;
using models::Descriptor;
using models::Role;

PlaceList GraphBuilder::objectsOf(const LibraryCall &Call,
                                  const CallModel &Entry) const {
  if (Entry.Does == Role::Lock && Entry.Value)
    return Call.values(Entry.Value).places();
  if (Entry.Does == Role::Poll)
    return Call.polled(Entry).places();
  if (Entry.Does == Role::Open && !Entry.Value)
    return Run.result(Context.At).places();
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

/// What the entry comes to at this call, where that depends on its operands.
Role GraphBuilder::roleOf(const LibraryCall &Call, const CallModel &Entry,
                          llvm::ArrayRef<PlaceId> Objects) const {
  auto AllAre = [&](Descriptor Kind) {
    return !Objects.empty() && llvm::all_of(Objects, [&](PlaceId Id) {
      return Run.Places[Id].Opens == Kind;
    });
  };
  auto IsOwnStream = [&](PlaceId Id) {
    const Place &Stream = Run.Places[Run.Places.outermost(Id)];
    return Stream.Class &&
           !(Stream.is(Op::Global) && Stream.Escaped && Stream.ofLibrary());
  };
  switch (Entry.Does) {
  case Role::Spawn:
    return Run.targets(Context.At) ? Role::Spawn : Role::None;
  case Role::AwaitInput:
    // Of the streams, only a library's own global one is the outside world.
    return llvm::any_of(Objects, IsOwnStream) ? Role::None : Role::AwaitInput;
  case Role::Exit:
    // To raise a signal ends the process in the handler of that signal.
    return !Entry.SignalsFrom ||
                   (Run.Tasks[Context.Task].Kind == TaskKind::SignalHandler &&
                    Call.values(Entry.SignalsFrom).has(Atom::Signal))
               ? Role::Exit
               : Role::None;
  case Role::Drain: {
    TimeLimit Time = Call.time(Entry);
    return Time.isKnown() && Time.Seconds == 0 ? Role::Cut : Role::Drain;
  }
  case Role::Poll:
    return Call.polled(Entry).empty() ? Role::Sleep : Role::Poll;
  case Role::Read:
    if (Call.object(Entry).number() == 0.0)
      return Role::AwaitInput;
    return AllAre(Descriptor::Signals) ? Role::AwaitSignal
           : AllAre(Descriptor::File)  ? Role::None
                                       : Role::Read;
  case Role::Write:
    // To write to the standard streams wakes nobody.
    return Call.object(Entry).number().value_or(0) > 0 ? Role::None
                                                       : Role::Write;
  case Role::CloseDescriptor:
    return AllAre(Descriptor::File) ? Role::Close : Role::CloseDescriptor;
  case Role::Send:
    // A poller is told what to report; it is given no work.
    return Call.entries().size() > 1 && Call.entries()[0]->Does == Role::Watch
               ? Role::None
               : Role::Send;
  default:
    return Entry.Does;
  }
}

void GraphBuilder::addRole(const LibraryCall &Call, const CallModel &Entry) {
  PlaceList Objects = objectsOf(Call, Entry);
  Role Does = roleOf(Call, Entry, Objects);
  if (Does == Role::None)
    return;
  TimeLimit Time =
      Entry.Does == Role::Sleep && !Entry.Time && !Entry.DefaultSeconds
          ? Call.delay(Entry)
          : Call.time(Entry);
  // A null `timeval *` is no limit.
  if (Entry.Does == Role::Poll && Entry.Unit == models::TimeUnit::Seconds &&
      Call.values(Entry.Time).number() == 0.0)
    Time = {};
  // `if (Job.wait_for(0s) == ready)` only asks, unless a loop asks until it is.
  if (LoopId Around = Context.Loop; Does == Role::Join && Time.isKnown() &&
                                    Time.Seconds == 0 &&
                                    (Around == None || G.Loops[Around].IsWalk ||
                                     G.Loops[Around].Frame != Context.At.Frame))
    return;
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
  Deliberate |= Does == Role::AwaitSignal;
  if (!G[Last].hasPredicate())
    return;
  Condition Holds = Known.whenPredicateHolds(Context.At);
  if (Entry.Value)
    Holds.push_back({Known.stopOf(Context.At, Call.values(Entry.Value))});
  if (Time.Kind != Bound::None)
    Holds.emplace_back().emplace_back().Kind = Test::Clock;
  else if (Holds.empty())
    Holds.emplace_back();
  Last = addTest(std::move(Holds));
  G.Events[Last].Leaves = true;
}

/// A timer's callback begins with the time that it was set to.
void GraphBuilder::addDelay(const CallModel &Entry) {
  LibraryCall Call(Run, Context.At);
  Event &Sleep = append(Act::Call, Call.object(Entry).places());
  Sleep.Does = Role::Sleep;
  Sleep.Model = &Entry;
  Sleep.Time = Entry.Time ? Call.time(Entry) : Call.delay(Entry);
}

void GraphBuilder::addLibraryCall() {
  const facts::Instruction &I = Run.instruction(Context.At);
  LibraryCall Call(Run, Context.At);
  auto Entries = Call.entries();
  PlaceList Used = sharedOperands(0, ~0U);
  auto Drains = [](const CallModel *Entry) {
    return Entry->Does == Role::Drain;
  };
  if (Entries.empty() && llvm::any_of(Run.entries(I.Name), Drains)) {
    // The arguments decide whether such a call drains, and we cannot tell them.
    addUnseen({DoubtKind::UnknownArgument, Context.At});
  } else if (Entries.empty() &&
             !(I.is(facts::Constructs) && Call.size() == 1)) {
    Event &Unmodelled = append(Act::Opaque, Used);
    // `localtime(&Now)` can reach nobody else, and `vendor::quit(0)` may.
    bool Computes = !I.is(facts::ResultIgnored) && !I.is(facts::ReturnsNothing);
    Unmodelled.IsPrivate =
        Used.empty() &&
        (Computes || (Call.size() != 0 && Call[0].has(Atom::Pointer) &&
                      !Call[0].has(Atom::Unknown)));
    // `vendor::Guard Held(Mutex);` errs towards a lock, and so towards no race.
    if (I.is(facts::Constructs) && Call.size() == 2 && Used.size() == 1 &&
        Run.Places[Used.front()].ofLibrary() &&
        !Run.instruction({Context.At.Frame, I.Operands[0]})
             .is(facts::Temporary))
      Unmodelled.Does = Role::Lock;
  } else if (!Used.empty()) {
    append(Act::Use, std::move(Used));
  }
  // A stop's listeners run once it is requested.
  bool CallsLast = llvm::any_of(Entries, [](const CallModel *Entry) {
    return Entry->Does == Role::Notify && !Entry->Calls;
  });
  if (!CallsLast)
    addCall();
  EventId Launcher = Last;
  for (const CallModel *Entry : Entries) {
    EventId Before = Last;
    addRole(Call, *Entry);
    if (Entry->Calls && Last != Before && Entry->Does != Role::Serve)
      Launcher = Last;
  }
  if (CallsLast)
    addCall();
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
