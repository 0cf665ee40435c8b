//===- Values.cpp - What a register or a place may hold -------------------===//

#include "lifecycle/pointsto/Values.h"
#include "llvm/ADT/StringSwitch.h"
#include <cmath>

namespace shutdown_tidy::lifecycle {

bool Atom::operator==(const Atom &Other) const {
  if (Kind != Other.Kind || Amount != Other.Amount)
    return false;
  if (Kind == Text || Kind == Function)
    return Source == Other.Source || Source->Name == Other.Source->Name;
  return Id == Other.Id && (Kind == Number || Source == Other.Source);
}

uint64_t Atom::hash() const {
  constexpr uint64_t GoldenRatio = 0x9E3779B97F4A7C15;
  uint64_t Subject =
      Kind == Text || Kind == Function ? Source->Name.hash() : Id;
  // The top bit stays clear, because a `DenseSet` keeps those keys for itself.
  return ((Subject * 16 + Kind) * GoldenRatio + std::hash<double>()(Amount)) >>
         1;
}

ValueSet::ValueSet(const ValueSet &Other) {
  if (const Several *All = Other.several())
    Held.emplace<std::unique_ptr<Several>>(std::make_unique<Several>())->Atoms =
        All->Atoms;
  else if (!Other.empty())
    Held = *Other.begin();
}

bool ValueSet::contains(const Atom &A) const {
  constexpr size_t LargeSet = 24;
  if (size() < LargeSet)
    return llvm::any_of(atoms(), [&](const Atom &Known) {
      return (Known.Id == A.Id || !A.isPlace()) && Known == A;
    });
  auto &[Atoms, Index] = *several();
  if (Index.empty()) {
    Index.reserve(Atoms.size());
    for (const Atom &Known : Atoms)
      Index.insert(Known.hash());
  }
  return Index.contains(A.hash());
}

bool ValueSet::hasRoomFor(const Atom &A) const {
  constexpr size_t MostScalars = 12;
  constexpr size_t MostAtoms = 65536;
  bool IsScalar = !A.isPlace() && A.Kind != Atom::Function;
  return A.Kind == Atom::Unknown ||
         size() < (IsScalar ? MostScalars : MostAtoms);
}

bool ValueSet::covers(const Atom &A) const {
  return contains(A) || (!hasRoomFor(A) && contains(Atom()));
}

bool ValueSet::add(const Atom &A) {
  if (contains(A))
    return false;
  if (!hasRoomFor(A))
    return add(Atom());
  if (empty()) {
    Held = A;
    return true;
  }
  if (!several())
    Held = std::make_unique<Several>(Several{{*begin()}});
  auto &[Atoms, Index] = *several();
  Atoms.push_back(A);
  if (!Index.empty())
    Index.insert(A.hash());
  return true;
}

bool ValueSet::add(const ValueSet &Other) {
  if (&Other == this)
    return false;
  if (empty())
    return !(*this = Other).empty();
  // Sets only grow, so the other is mostly this one with a few more at its end.
  const Atom *Fresh =
      std::mismatch(Other.begin(), Other.end(), begin(), end()).first;
  bool Grew = false;
  for (const Atom &A : llvm::make_range(Fresh, Other.end()))
    Grew |= add(A);
  return Grew;
}

bool ValueSet::add(ValueSet &&Other) {
  return empty() ? !(*this = std::move(Other)).empty() : add(Other);
}

bool ValueSet::has(Atom::KindType Kind) const {
  return llvm::any_of(atoms(), [&](const Atom &A) { return A.Kind == Kind; });
}

bool ValueSet::hasNumber(double Number) const {
  return llvm::any_of(atoms(), [&](const Atom &A) {
    return A.isNumber() && A.Amount == Number;
  });
}

PlaceList ValueSet::places() const {
  PlaceList Places;
  for (const Atom &A : atoms())
    if (A.isPlace())
      Places.push_back(A.place());
  return Places;
}

std::optional<double> ValueSet::number() const {
  if (size() != 1 || !begin()->isNumber())
    return std::nullopt;
  return begin()->Amount;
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

} // namespace shutdown_tidy::lifecycle
