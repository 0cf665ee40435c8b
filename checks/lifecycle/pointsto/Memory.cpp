//===- Memory.cpp - Places and the values they may hold -------------------===//

#include "lifecycle/pointsto/Memory.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/xxhash.h"
#include <cmath>

namespace shutdown_tidy::lifecycle {

using llvm::ArrayRef;

bool Atom::operator==(const Atom &Other) const {
  if (Kind != Other.Kind || Amount != Other.Amount)
    return false;
  if (Kind == Text || Kind == Function)
    return Source == Other.Source || Source->Name == Other.Source->Name;
  return Id == Other.Id && (Kind == Number || Source == Other.Source);
}

bool ValueSet::add(const Atom &A) {
  constexpr size_t MostScalars = 12;
  constexpr size_t MostAtoms = 256;
  // Large sets are of places, which this tells apart sooner.
  if (llvm::any_of(Atoms, [&](const Atom &Known) {
        return (Known.Id == A.Id || !A.isPlace()) && Known == A;
      }))
    return false;
  bool IsScalar = !A.isPlace() && A.Kind != Atom::Function;
  if (A.Kind != Atom::Unknown &&
      Atoms.size() >= (IsScalar ? MostScalars : MostAtoms))
    return add(Atom());
  Atoms.push_back(A);
  return true;
}

bool ValueSet::addAll(const ValueSet &Other) {
  if (&Other == this)
    return false;
  if (Atoms.empty()) {
    Atoms = Other.Atoms;
    return !Atoms.empty();
  }
  // Sets only grow, so the other is mostly this one with a few more at its end.
  const Atom *Fresh =
      std::mismatch(Other.begin(), Other.end(), begin(), end()).first;
  bool Grew = false;
  for (const Atom &A : llvm::make_range(Fresh, Other.end()))
    Grew |= add(A);
  return Grew;
}

bool ValueSet::has(Atom::KindType Kind) const {
  return llvm::any_of(Atoms, [&](const Atom &A) { return A.Kind == Kind; });
}

bool ValueSet::hasNumber(double Number) const {
  return llvm::any_of(
      Atoms, [&](const Atom &A) { return A.isNumber() && A.Amount == Number; });
}

PlaceList ValueSet::places() const {
  PlaceList Places;
  for (const Atom &A : Atoms)
    if (A.isPlace())
      Places.push_back(A.Id);
  return Places;
}

std::optional<double> ValueSet::number() const {
  if (Atoms.size() != 1 || !Atoms.front().isNumber())
    return std::nullopt;
  return Atoms.front().Amount;
}

static double apply(llvm::StringRef Operator, double Left, double Right) {
  constexpr double LargestMask = 1ULL << 52;
  if (Operator == "|" && std::abs(Left) + std::abs(Right) < LargestMask)
    return static_cast<double>(std::llround(Left) | std::llround(Right));
  if (Operator == "<<")
    return Left * std::exp2(Right);
  if (Operator == "%")
    return std::fmod(Left, Right);
  if (Operator == "/" && Right != 0)
    return Left / Right;
  return llvm::StringSwitch<double>(Operator)
      .Case("+", Left + Right)
      .Case("-", Left - Right)
      .Case("*", Left * Right)
      .Case("min", std::min(Left, Right))
      .Case("max", std::max(Left, Right))
      .Case("==", Left == Right)
      .Case("!=", Left != Right)
      .Case("<", Left < Right)
      .Case("<=", Left <= Right)
      .Case(">", Left > Right)
      .Case(">=", Left >= Right)
      .Default(NAN);
}

Atom calculate(const facts::Instruction &I, Atom Left, Atom Right) {
  if (Left.Kind == Atom::Instant && Right.Kind == Atom::Instant &&
      I.Name == "-" && Left.Amount == 0)
    return {Atom::Elapsed, Right.Id, 0, Right.Source};
  if (Right.Kind == Atom::Instant && I.Name == "+")
    std::swap(Left, Right);
  auto IsAmount = [](const Atom &A) {
    return A.isNumber() || A.Kind == Atom::Duration;
  };
  // A count of ticks since the epoch is in a unit that we do not keep.
  bool IsShifted = Left.Kind == Atom::Instant && I.Name != "/";
  if (!IsAmount(Right) || !(IsAmount(Left) || IsShifted))
    return {};

  Atom Result = Left;
  if (Left.Kind != Atom::Instant)
    Result = {I.is(facts::IsDuration) ? Atom::Duration : Atom::Number};
  Result.Amount = apply(I.Name, Left.Amount, Right.Amount);
  if (I.is(facts::Integral))
    Result.Amount = std::trunc(Result.Amount);
  return std::isfinite(Result.Amount) ? Result : Atom();
}

ValueSet calculate(const facts::Instruction &I, const ValueSet &Left,
                   const ValueSet &Right) {
  ValueSet Results;
  // What a text begins with is all that anyone asks.
  if (I.Name == "+" && Left.has(Atom::Text))
    return Left;
  for (const Atom &A : Left)
    for (const Atom &B : Right)
      Results.add(calculate(I, A, B));
  return Results;
}

PlaceId Memory::create(const PlaceDescription &Known) {
  Place &Made = Places.emplace_back(Known);
  if (Made.Escaped)
    Made.Contents = Atom();
  return Made.Outermost = Places.size() - 1;
}

PlaceId Memory::findField(PlaceId Parent, llvm::StringRef Name) const {
  if (Places[Parent].Children.empty())
    return None;
  auto Found = Fields.find({Parent, llvm::xxh3_64bits(Name)});
  return Found == Fields.end() ? None : Found->second;
}

PlaceId Memory::field(PlaceId Parent, llvm::StringRef Name,
                      PlaceDescription Known) {
  constexpr unsigned DeepestField = 12;
  Place &Outer = Places[Parent];
  if (Outer.Depth >= DeepestField)
    return None;
  auto [Found, IsNew] =
      Fields.try_emplace({Parent, llvm::xxh3_64bits(Name)}, Places.size());
  if (!IsNew)
    return Found->second;
  Known.Name = Name;
  Known.Escaped = Outer.Escaped;
  Place &Child = Places[create(Known)];
  Child.Parent = Parent;
  Child.Outermost = Outer.Outermost;
  Child.Depth = Outer.Depth + 1;
  Outer.Children.push_back(Found->second);
  changed(Parent);
  return Found->second;
}

void Memory::changed(PlaceId Id) {
  Stale.insert(Places[Id].Readers.begin(), Places[Id].Readers.end());
}

void Memory::store(PlaceId Target, const ValueSet &Values) {
  if (Places[Target].Contents.add(Values))
    changed(Target);
}

void Memory::copy(PlaceId Target, PlaceId Source, FrameId Reader) {
  if (within(Target, Source))
    return;
  Place &From = Places[Source];
  From.Readers.insert(Reader);
  From.Copied = true;
  for (PlaceId Pointee : From.Contents.places())
    Places[Pointee].Shared |= !From.Moved;
  store(Target, From.Contents);
  if (From.ofLibrary())
    store(Target, Atom::pointerTo(Source));
  for (PlaceId Child : PlaceList(From.Children)) {
    PlaceId Twin = field(Target, Places[Child].Name, Places[Child]);
    if (Twin != None)
      copy(Twin, Child, Reader);
  }
}

void Memory::derive(PlaceId Object, ArrayRef<PlaceId> From) {
  PlaceList &Origins = Places[Object].Origins;
  for (PlaceId Origin : From)
    if (Origin != Object && Places[Origin].Class &&
        !llvm::is_contained(Origins, Origin))
      Origins.push_back(Origin);
}

void Memory::escape(PlaceId Id) {
  if (std::exchange(Places[Id].Escaped, true))
    return;
  store(Id, Atom());
  for (PlaceId Child : PlaceList(Places[Id].Children))
    escape(Child);
}

PlaceList Memory::closure(ArrayRef<PlaceId> Objects, bool WithOrigins) const {
  llvm::SmallSetVector<PlaceId, 8> Found(Objects.begin(), Objects.end());
  for (size_t I = 0; I < Found.size(); ++I) {
    const Place &P = Places[Found[I]];
    if (P.ofLibrary())
      for (const Atom &A : P.Contents)
        if (A.isPlace())
          Found.insert(A.Id);
    if (WithOrigins)
      Found.insert(P.Origins.begin(), P.Origins.end());
  }
  return PlaceList(Found.getArrayRef());
}

PlaceList Memory::identity(ArrayRef<PlaceId> Objects) const {
  return closure(Objects, /*WithOrigins=*/false);
}

PlaceList Memory::ancestry(ArrayRef<PlaceId> Objects) const {
  return closure(Objects, /*WithOrigins=*/true);
}

bool Memory::within(PlaceId Inner, PlaceId Outer) const {
  while (Inner != None && Inner != Outer)
    Inner = Places[Inner].Parent;
  return Inner != None;
}

bool overlap(ArrayRef<PlaceId> A, ArrayRef<PlaceId> B) {
  return llvm::any_of(A, [&](PlaceId Id) { return llvm::is_contained(B, Id); });
}

} // namespace shutdown_tidy::lifecycle
