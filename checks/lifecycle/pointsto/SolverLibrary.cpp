//===- SolverLibrary.cpp - The points-to analysis: what models say --------===//

#include "lifecycle/pointsto/Solver.h"

namespace shutdown_tidy::lifecycle {

using models::CallModel;
using models::Context;
using models::Operand;
using models::Role;

/// What a call's result derives from. An operand that may be very many objects
/// is data, but for those among them that the models know.
static PlaceList originsIn(const Execution &Run, const LibraryCall &Call) {
  constexpr size_t MostObjects = 16;
  PlaceList Origins;
  for (size_t Index = 0; Index < Call.size(); ++Index)
    for (PlaceId Id : Call[Index].places())
      if (const Place &P = Run.Places[Id];
          Call[Index].size() <= MostObjects || P.isDescriptor() ||
          (P.ofLibrary() && Run.kindOf(Id) != models::TypeKind::Other))
        Origins.push_back(Id);
  return Origins;
}

ValueSet Solver::callLibrary(Site At) {
  const facts::Instruction &I = Run.instruction(At);
  LibraryCall Call(Run, At);
  auto Entries = Call.entries();
  // Entries read their operands' places, and must be run again if those grow.
  if (!Run.entries(I.Name).empty())
    for (size_t Index = 0; Index < Call.size(); ++Index)
      for (PlaceId Id : Places.identity(Call[Index].places())) {
        Places.read(Id, At.Frame);
        if (PlaceId Set = Places.findField(Id, SignalsField); Set != None)
          Places.read(Set, At.Frame);
      }
  Run.Frames[At.Frame].Values[At.Reg].add(libraryResult(At, Call));

  bool KnowsCallables = false;
  // The operands through which a role gives something.
  llvm::SmallVector<size_t, 2> Filled;
  for (const CallModel *Entry : Entries) {
    applyRole(At, Call, *Entry);
    if (Entry->Calls)
      runCallback(At, Call, *Entry);
    KnowsCallables |= Entry->Calls || Entry->Gives.Same;
    if (llvm::is_contained(
            {Role::AwaitSignal, Role::Open, Role::Receive, Role::Poll},
            Entry->Does))
      Filled.append(Call.indices(Entry->Value));
  }
  for (size_t Index = Call.hasReceiver(); Index < Call.size(); ++Index) {
    if (!KnowsCallables)
      release(At, Call[Index]);
    if (Entries.empty())
      lend(Call[Index]);
    // What a call writes into a struct's fields, `Accesses` knows.
    if (I.mayWrite(Index) && !llvm::is_contained(Filled, Index))
      for (PlaceId Id : Call[Index].places())
        if (!Places[Id].Class && !Places[Id].isDescriptor())
          Places.store(Id, outputOf(At, Call, Index));
  }
  return {};
}

/// What a call leaves in the place that its operand \p Index points to.
Atom Solver::outputOf(Site At, const LibraryCall &Call, size_t Index) {
  llvm::ArrayRef<facts::Symbol> Types = Run.detailsOf(At).OperandTypes;
  ClassRef Class = Index < Types.size()
                       ? Definitions.classOf(Types[Index], unit(At))
                       : ClassRef();
  if (!Class)
    return {};
  PlaceId Handle = allocate(At, Index + 1, Class);
  Places.derive(Handle, originsIn(Run, Call));
  return Atom::pointerTo(Handle);
}

Atom Solver::open(Site At, const LibraryCall &Call, const CallModel &Entry) {
  PlaceId Opened = allocate(At);
  Places[Opened].Opens = Entry.Opens;
  // A connection derives from its listener.
  if (Call.size() != 0)
    Places.derive(Opened, Call[0].places());
  return Atom::pointerTo(Opened);
}

/// Gives the entry's `Value` whatever was sent to its object.
void Solver::receive(Site At, const LibraryCall &Call, const CallModel &Entry) {
  ValueSet Items;
  if (Call.object(Entry).has(Atom::Unknown))
    Items.add(Atom());
  for (PlaceId Channel : Places.identity(Call.object(Entry).places())) {
    PlaceId Field = hiddenField(Channel, ItemsField);
    Received.insert(Field);
    Items.add(load(Atom::pointerTo(Field), At.Frame));
  }
  for (PlaceId Out : Call.values(Entry.Value).places()) {
    if (!Places[Out].Class) {
      Places.store(Out, Items);
      continue;
    }
    for (PlaceId Item : Items.places())
      Places.copy(Out, Item, At.Frame);
    if (Items.has(Atom::Unknown))
      Places.escape(Out);
  }
}

/// Runs the callbacks that wait for a `Notify` of \p Objects.
void Solver::notifyListeners(Site At, llvm::ArrayRef<PlaceId> Objects) {
  for (PlaceId Id : Places.identity(Objects)) {
    Places.read(Id, At.Frame);
    if (PlaceId Field = Places.findField(Id, ListenersField); Field != None)
      callValue({At}, load(Atom::pointerTo(Field), At.Frame), {});
  }
}

static ValueSet addTimes(const Execution &Run, const ValueSet &First,
                         const ValueSet &Second) {
  if (First.empty() || Second.empty())
    return {};
  TimeLimit Left = timeOf(First, 1, Run);
  TimeLimit Right = timeOf(Second, 1, Run);
  Site Origin = Left.Origin ? Left.Origin : Right.Origin;
  if (!Left.isKnown() || !Right.isKnown())
    return Atom();
  double Sum = Left.Seconds + Right.Seconds;
  return Origin
             ? Atom{Atom::Instant, Origin.Frame, Sum, &Run.instruction(Origin)}
             : Atom{Atom::Duration, 0, Sum};
}

ValueSet Solver::libraryResult(Site At, const LibraryCall &Call) {
  constexpr double Never = 1e18;
  const facts::Instruction &I = Run.instruction(At);
  for (const CallModel *Entry : Call.entries()) {
    if (Entry->Gives.Same)
      return Call.values(Entry->Gives.Same);
    if (Entry->Does == Role::Open && !Entry->Value)
      return open(At, Call, *Entry);
    if (Entry->Does == Role::Now)
      return Atom{Atom::Instant, At.Frame, 0, &I};
    if (Entry->Does == Role::AddTimes && Call.size() == 2)
      return addTimes(Run, Call[0], Call[1]);
    if (Entry->Does == Role::Forever)
      return Atom{Atom::Duration, 0, Never};
    if (Entry->Does == Role::AwaitSignal &&
        (!Entry->Value || Entry->Value.Kind == Operand::Result))
      return Call.signals(*Entry);
    if (Entry->Does == Role::MakeDuration && !I.is(facts::Constructs)) {
      TimeLimit Time = Call.time(*Entry);
      if (!Call.values(Entry->Time).empty() && !Time.isKnown())
        return Atom();
      return Time.isKnown() ? Atom{Atom::Duration, 0, Time.Seconds}
                            : ValueSet();
    }
    if (!Entry->Gives.Singleton.empty()) {
      auto [Known, IsNew] = Singletons.try_emplace(Entry->Gives.Singleton);
      if (IsNew)
        Places[Known->second = allocate(At)].Singleton = true;
      return Atom::pointerTo(Known->second);
    }
  }
  if (I.is(facts::ReturnsSelf))
    return Call[0];

  ValueSet Made;
  if (I.is(facts::Constructs))
    Made = Call[0];
  else if (!I.is(facts::ReturnsObject) || !I.is(facts::OfLibrary))
    return Atom();
  else if (I.is(facts::ReturnsBorrowed) && Call.hasReceiver())
    Made = fields(At, Call[0], I.Name);
  else
    Made = Atom::pointerTo(allocate(At));
  PlaceList Origins = originsIn(Run, Call);
  for (PlaceId Object : Made.places())
    Places.derive(Object, Origins);
  return Made;
}

void Solver::applyRole(Site At, const LibraryCall &Call,
                       const CallModel &Entry) {
  auto Keep = [&](llvm::StringRef Name, const ValueSet &Values) {
    for (PlaceId Object : Call.object(Entry).places())
      if (PlaceId Field = Places.field(Object, Name, {}); Field != None)
        Places.store(Field, Values);
  };
  auto Time = [&]() -> ValueSet {
    if (Call.values(Entry.Time).empty())
      return {};
    TimeLimit Limit = Call.time(Entry);
    return Limit.isKnown() ? Atom{Atom::Duration, 0, Limit.Seconds} : Atom();
  };
  switch (Entry.Does) {
  case Role::Attach:
    for (PlaceId Object : Call.object(Entry).places())
      Places.derive(Object, Call.values(Entry.Value).places());
    break;
  case Role::Lock:
    if (Entry.Value)
      for (PlaceId Guard : Call.object(Entry).places())
        Places.store(Guard, Call.values(Entry.Value));
    break;
  case Role::MakeDuration:
    if (Run.instruction(At).is(facts::Constructs))
      for (PlaceId Object : Call[0].places())
        Places.store(Object, Time());
    break;
  case Role::Open:
    for (PlaceId Out : Call.values(Entry.Value).places())
      Places.store(Out, open(At, Call, Entry));
    break;
  case Role::Watch:
    Keep("(watched)", Call.values(Entry.Value));
    break;
  case Role::Send:
    if (Entry.Value)
      for (PlaceId Channel : Places.identity(Call.object(Entry).places()))
        Places.store(hiddenField(Channel, ItemsField),
                     Call.values(Entry.Value));
    break;
  case Role::Receive:
  case Role::Poll:
    if (Entry.Value)
      receive(At, Call, Entry);
    break;
  case Role::Notify:
    if (!Entry.Transient)
      notifyListeners(At, Places.ancestry(Call.object(Entry).places()));
    break;
  case Role::SetTimer:
    Keep(DelayField, Time());
    break;
  case Role::AddSignal:
    Keep(SignalsField, Call.signals(Entry));
    break;
  case Role::AwaitSignal:
    for (PlaceId Out : Call.values(Entry.Value).places())
      Places.store(Out, Call.signals(Entry));
    break;
  default:
    break;
  }
}

/// What \p Field holds at the call \p At, if the function fills it in anew for
/// each such call; otherwise all that it ever holds.
ValueSet Solver::loadLatest(PlaceId Field, Site At) {
  ValueSet Ever = load(Atom::pointerTo(Field), At.Frame);
  ValueSet Latest;
  for (Site Earlier = At; Earlier.Reg-- > 0;) {
    const facts::Instruction &I = Run.instruction(Earlier);
    if (I.Kind == facts::Op::Store &&
        llvm::is_contained(Run.operand(Earlier, 0).places(), Field))
      Latest.add(Run.operand(Earlier, 1));
    else if (I.Kind == facts::Op::CallLibrary &&
             I.Name == Run.instruction(At).Name && !Latest.empty())
      break;
  }
  return Latest.empty() ? Ever : Latest;
}

void Solver::runCallback(Site At, const LibraryCall &Call,
                         const CallModel &Entry) {
  const models::Callback &Callback = *Entry.Calls;
  Task Description;
  Description.Kind = taskKind(Callback.Runs);
  Description.Model = &Entry;
  Description.Owners = Call.object(Entry).places();
  if (Callback.Runs == Context::OnNotify) {
    for (PlaceId Source : Places.ancestry(Description.Owners))
      if (!llvm::is_contained(Description.Owners, Source))
        Places.store(hiddenField(Source, ListenersField),
                     Call.values(Callback.Callable));
    return;
  }
  Invocation How{At, 0, None,
                 Callback.isSynchronous() ? nullptr : &Description};

  for (size_t Index : Call.indices(Callback.Callable)) {
    Arguments Args;
    for (Operand Part : Callback.Passes) {
      auto Indices = Call.indices(Part);
      Args.push_back({Call.values(Part),
                      !Indices.empty() && Call.isPlace(Indices.front()),
                      !Part});
    }
    if (Callback.PassesRest)
      for (size_t Rest = Index + 1; Rest < Call.size(); ++Rest)
        Args.push_back({Call[Rest], Call.isPlace(Rest)});
    if (Callback.Runs == Context::Signal && Args.empty())
      Args.push_back({Call.signals(Entry)});
    else if (Entry.Does == Role::HandleSignal && Args.empty())
      Args = {{{}, false, true}, {Call.signals(Entry)}};

    if (!Callback.Methods.empty()) {
      Args.insert(Args.begin(), {Call[Index], Call.isPlace(Index)});
      runMethods(How, Callback, Args);
      continue;
    }
    ValueSet Callables;
    PlaceList Structs;
    for (const Atom &A : Call[Index]) {
      // Of several arguments, or of a completion token, an unknown one is most
      // likely no callable at all.
      if (A.Kind != Atom::Unknown ||
          Callback.Callable.Kind == Operand::Argument)
        Callables.add(A);
      if (!A.isPlace())
        continue;
      Callables.add(Places.coroutinesIn(A.place(), At.Frame));
      if (Places[A.place()].ofLibrary())
        Structs.push_back(A.place());
    }
    while (!Structs.empty()) {
      PlaceId Part = Structs.pop_back_val();
      llvm::append_range(Structs, Places[Part].Children);
      for (const Atom &Held : loadLatest(Part, At))
        if (Held.Kind == Atom::Function ||
            (Held.isPlace() && !Places[Held.place()].Class))
          Callables.add(Held);
    }
    callValue(How, Callables, Args);
  }
}

} // namespace shutdown_tidy::lifecycle
