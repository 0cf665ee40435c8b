//===- LibraryCall.cpp - A call as a model sees it ------------------------===//

#include "lifecycle/pointsto/LibraryCall.h"
#include <cmath>

namespace shutdown_tidy::lifecycle {

using models::CallModel;
using models::Operand;

/// The length of a `timeval` or a `timespec`.
static TimeLimit timeOfStruct(const Place &Struct, const Execution &Run) {
  TimeLimit Time{Bound::Unknown, 0, {}};
  for (PlaceId Child : Struct.Children) {
    llvm::StringRef Name = Run.Places[Child].Name.rsplit("::").second;
    double Unit = Name == "tv_sec"    ? 1
                  : Name == "tv_usec" ? 1e-6
                  : Name == "tv_nsec" ? 1e-9
                                      : 0;
    // A zero beside another value is only the struct being cleared first.
    ValueSet Set;
    for (const Atom &A : Run.Places[Child].Contents)
      if (!A.isNumber() || A.Amount != 0)
        Set.add(A);
    if (Unit == 0)
      continue;
    std::optional<double> Amount = Set.empty() ? 0 : Set.number();
    if (!Amount)
      return {Bound::Unknown, 0, {}};
    Time = {Bound::Known, Time.Seconds + *Amount * Unit, {}};
  }
  return Time;
}

TimeLimit timeOf(const ValueSet &Values, double Unit, const Execution &Run) {
  // Thirty years: `max()` and its like.
  constexpr double Forever = 1e9;
  ValueSet Amounts;
  for (const Atom &A : Values)
    if (!A.isPlace())
      Amounts.add(A);
  for (PlaceId Id : Run.Places.identity(Values.places())) {
    const Place &Object = Run.Places[Id];
    for (const Atom &A : Object.Contents)
      if (!A.isPlace())
        Amounts.add(A);
    if (!Object.Contents.empty())
      continue;
    TimeLimit Time = timeOfStruct(Object, Run);
    Amounts.add(Time.isKnown() ? Atom{Atom::Duration, 0, Time.Seconds}
                               : Atom());
  }
  const Atom *Only = Amounts.begin();
  if (Amounts.size() != 1 ||
      !(Only->isNumber() || Only->Kind == Atom::Duration ||
        Only->Kind == Atom::Instant))
    return {Bound::Unknown, 0, {}};
  double Seconds = Only->Amount * (Only->isNumber() ? Unit : 1);
  if (Seconds >= Forever || (Only->isNumber() && Seconds < 0))
    return {};
  Site Origin;
  if (Only->Kind == Atom::Instant)
    Origin = {Only->frame(),
              static_cast<facts::Register>(
                  Only->Source - Run.Frames[Only->frame()].Fn->Code.data())};
  return {Bound::Known, std::max(Seconds, 0.0), Origin};
}

LibraryCall::LibraryCall(const Execution &Run, Site At)
    : Run(Run), At(At), Name(Run.instruction(At).Name) {
  const facts::Instruction &I = Run.instruction(At);
  HasReceiver = I.is(facts::HasReceiver);
  for (facts::Register Reg : I.Operands)
    Operands.push_back(&Run.Frames[At.Frame].Values[Reg]);
}

LibraryCall::LibraryCall(const Execution &Run, Site At,
                         const facts::Symbol &Name, PlaceId Object)
    : Run(Run), At(At), Name(Name), HasReceiver(true),
      Destroyed(Atom::pointerTo(Object)), Operands{&Destroyed} {}

bool LibraryCall::isPlace(size_t Index) const {
  return Run.instruction(At).isPlace(Index);
}

llvm::SmallVector<size_t, 2> LibraryCall::indices(Operand Part) const {
  size_t First = HasReceiver ? 1 : 0;
  llvm::SmallVector<size_t, 2> Indices;
  for (size_t I = 0; I < size(); ++I)
    if (I < First
            ? Part.Kind == Operand::This
            : Part.Kind == Operand::AllArguments ||
                  (Part.Kind == Operand::Last && I + 1 == size()) ||
                  (Part.Kind == Operand::Argument && I == First + Part.Index))
      Indices.push_back(I);
  return Indices;
}

ValueSet LibraryCall::values(Operand Part) const {
  if (Part.Kind == Operand::Result)
    return Run.Frames[At.Frame].Values[At.Reg];
  ValueSet Values;
  for (size_t Index : indices(Part))
    Values.add(*Operands[Index]);
  return Values;
}

ValueSet LibraryCall::object(const CallModel &Entry) const {
  if (Entry.Object)
    return values(Entry.Object);
  return Operands.empty() ? ValueSet() : *Operands.front();
}

bool LibraryCall::applies(const CallModel &Entry) const {
  const models::Condition &When = Entry.When;
  if (When.ArgumentCount && *When.ArgumentCount + HasReceiver != size())
    return false;
  if (When.Awaited && *When.Awaited != Run.instruction(At).is(facts::Awaited))
    return false;
  if (When.Equals || When.HasBits) {
    std::optional<double> Value = values(When.Argument).number();
    if (!Value || (When.Equals && std::llround(*Value) != *When.Equals) ||
        (When.HasBits && (~std::llround(*Value) & *When.HasBits) != 0))
      return false;
  }
  llvm::ArrayRef<facts::Symbol> Types = Run.detailsOf(At).OperandTypes;
  if (!When.HasType.empty() &&
      llvm::none_of(indices(When.Argument), [&](size_t Index) {
        return Index < Types.size() && Types[Index] == When.HasType;
      }))
    return false;
  if (Entry.Receivers.empty())
    return true;
  return llvm::any_of(
      Run.Places.identity(object(Entry).places()), [&](PlaceId Object) {
        return llvm::any_of(Entry.Receivers, [&](llvm::StringRef Class) {
          return derivesFrom(Run.Places[Object].Class, Class);
        });
      });
}

llvm::SmallVector<const CallModel *, 2> LibraryCall::entries() const {
  llvm::SmallVector<const CallModel *, 2> Applicable;
  for (const CallModel *Entry : Run.entries(Name))
    if (applies(*Entry))
      Applicable.push_back(Entry);
  return Applicable;
}

TimeLimit LibraryCall::time(const CallModel &Entry,
                            const ValueSet &Given) const {
  TimeLimit Time;
  if (!indices(Entry.Time).empty())
    Time = timeOf(Given, secondsIn(Entry.Unit), Run);
  if (Time.Kind == Bound::None && Entry.DefaultSeconds)
    return {Bound::Known, *Entry.DefaultSeconds, {}};
  return Time;
}

ValueSet LibraryCall::signals(const CallModel &Entry) const {
  ValueSet Signals;
  for (int Number : Entry.Signals)
    Signals.add(Atom{Atom::Signal, 0, static_cast<double>(Number)});
  if (Entry.SignalsConfigurable)
    Signals.add(Atom());
  ValueSet Given = values(Entry.SignalsFrom);
  for (const Atom &A : Given)
    if (!A.isPlace())
      Signals.add(A.isNumber() ? Atom{Atom::Signal, 0, A.Amount} : Atom());
  if (Entry.Does == models::Role::Serve || Entry.Does == models::Role::Read ||
      Entry.Does == models::Role::Poll)
    Given.add(Entry.Does == models::Role::Poll ? polled(Entry) : object(Entry));
  for (PlaceId Set : Run.Places.identity(Given.places()))
    if (PlaceId Added = Run.Places.findField(Set, SignalsField); Added != None)
      Signals.add(Run.Places[Added].Contents);
  return Signals;
}

TimeLimit LibraryCall::delay(const CallModel &Entry) const {
  ValueSet Delays;
  for (PlaceId Timer : Run.Places.identity(object(Entry).places()))
    if (PlaceId Delay = Run.Places.findField(Timer, DelayField); Delay != None)
      Delays.add(Run.Places[Delay].Contents);
  // A zero beside another delay is only the timer before it was set.
  ValueSet Set;
  for (const Atom &A : Delays)
    if (A.Kind != Atom::Duration || A.Amount != 0)
      Set.add(A);
  return timeOf(Set.empty() ? Delays : Set, 1, Run);
}

ValueSet LibraryCall::polled(const CallModel &Entry) const {
  ValueSet Found;
  ValueSet Given = object(Entry);
  for (const Atom &Set : Given) {
    if (!Set.isPlace())
      continue;
    const Place &P = Run.Places[Set.place()];
    // A poller keeps what it watches; a `pollfd` has it in a field.
    for (PlaceId Field : P.Children) {
      const Place &Part = Run.Places[Field];
      if (Part.Name != ItemsField && !Part.Contents.places().empty())
        Found.add(Part.Contents);
    }
  }
  if (Found.empty() && !Given.hasNumber(0))
    Found.add(Atom());
  return Found;
}

bool LibraryCall::restartsCalls(const CallModel &Entry) const {
  constexpr long long SaRestart = 0x10000000;
  if (Entry.Restarts || !Entry.Calls)
    return Entry.Restarts;
  for (PlaceId Action : values(Entry.Calls->Callable).places())
    for (PlaceId Field : Run.Places[Action].Children)
      if (Run.Places[Field].Name.ends_with("::sa_flags"))
        return llvm::any_of(Run.Places[Field].Contents, [](const Atom &A) {
          return A.isNumber() && (std::llround(A.Amount) & SaRestart);
        });
  return false;
}

void forEachLibraryDestructor(
    const Execution &Run, Site At,
    llvm::function_ref<void(const LibraryCall &)> Visit) {
  const facts::Instruction &I = Run.instruction(At);
  // With a deleter, the object's own destructor is the deleter's business.
  if (I.Operands.size() > 1 && !I.is(facts::Replaces))
    return;
  for (PlaceId Id : Run.destroyedAt(At)) {
    ClassRef Class = Run.Places[Id].Class;
    if (I.is(facts::AsBase))
      Class =
          Run.Linked.Definitions->classOf(I.Type, *Run.Frames[At.Frame].Fn.In);
    if (Class && Class->OfLibrary)
      for (const facts::Symbol &Destructor :
           Run.Models.destructorsOf(*Class.What))
        Visit(LibraryCall(Run, At, Destructor, Id));
  }
}

} // namespace shutdown_tidy::lifecycle
