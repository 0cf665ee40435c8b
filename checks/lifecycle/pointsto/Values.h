//===- Values.h - What a register or a place may hold -----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_VALUES_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_VALUES_H

#include "lifecycle/support/Ids.h"
#include "llvm/ADT/DenseSet.h"
#include <memory>
#include <optional>
#include <variant>

namespace shutdown_tidy::lifecycle {

using PlaceList = llvm::SmallVector<PlaceId, 2>;

/// Whether the two lists of ids have one in common.
template <class First, class Second>
bool overlap(const First &A, const Second &B) {
  return llvm::any_of(A, [&](auto Id) { return llvm::is_contained(B, Id); });
}

struct Atom {
  enum KindType : uint8_t {
    Unknown,
    Number,
    /// The number of a signal that has arrived.
    Signal,
    /// `Amount` seconds.
    Duration,
    /// `Amount` seconds after `Source` read the clock.
    Instant,
    /// The time since `Source` read the clock.
    Elapsed,
    /// `Source` spells it.
    Text,
    /// `Source` names it.
    Function,
    /// The address of a place, or an open descriptor.
    Pointer,
    /// A `reference_wrapper` of a place.
    Reference,
    Placeholder,
  };
  KindType Kind = Unknown;
  /// See `place` and `frame`.
  uint32_t Id = 0;
  double Amount = 0;
  /// The instruction that gave a text, a function, a constant or the time.
  const facts::Instruction *Source = nullptr;

  bool isPlace() const { return Kind == Pointer || Kind == Reference; }
  bool isNumber() const { return Kind == Number || Kind == Signal; }
  PlaceId place() const {
    assert(isPlace() && "the atom is no place");
    return static_cast<PlaceId>(Id);
  }
  /// The frame in which `Source` ran.
  FrameId frame() const { return static_cast<FrameId>(Id); }
  bool operator==(const Atom &Other) const;
  /// Equal for equal atoms.
  uint64_t hash() const;

  static Atom pointerTo(PlaceId Place) { return {Pointer, Place}; }
};

/// A set of atoms, in the order in which they came. One that would grow past
/// its limit gains `Unknown` instead, which is a doubt wherever it decides
/// anything.
class ValueSet {
public:
  ValueSet() = default;
  ValueSet(Atom A) : Held(A) {} // NOLINT(google-explicit-constructor)
  ValueSet(const ValueSet &Other);
  ValueSet(ValueSet &&Other) noexcept : Held(std::exchange(Other.Held, {})) {}
  ValueSet &operator=(ValueSet Other) {
    Held = std::move(Other.Held);
    return *this;
  }

  /// Each returns whether the set grew.
  bool add(const Atom &A);
  bool add(const ValueSet &Other);
  bool add(ValueSet &&Other);

  const Atom *begin() const { return atoms().begin(); }
  const Atom *end() const { return atoms().end(); }
  bool empty() const { return std::holds_alternative<std::monostate>(Held); }
  size_t size() const { return atoms().size(); }
  /// Whether adding \p A would change nothing.
  bool covers(const Atom &A) const;
  bool has(Atom::KindType Kind) const;
  bool hasNumber(double Number) const;
  PlaceList places() const;
  /// The number, if there is just one that this can be.
  std::optional<double> number() const;

private:
  struct Several {
    llvm::SmallVector<Atom, 4> Atoms;
    /// The hashes of a large set's atoms.
    llvm::DenseSet<uint64_t> Index = llvm::DenseSet<uint64_t>();
  };

  Several *several() const {
    const auto *Owner = std::get_if<std::unique_ptr<Several>>(&Held);
    return Owner ? Owner->get() : nullptr;
  }
  llvm::ArrayRef<Atom> atoms() const {
    if (const Several *All = several())
      return All->Atoms;
    const Atom *Only = std::get_if<Atom>(&Held);
    return {Only, Only ? 1U : 0U};
  }
  bool contains(const Atom &A) const;
  bool hasRoomFor(const Atom &A) const;

  /// Each register has a set, and most have one atom or none.
  std::variant<std::monostate, Atom, std::unique_ptr<Several>> Held;
};

/// The result of the operator that is \p I's `Name`.
Atom calculate(const facts::Instruction &I, Atom Left, Atom Right);
ValueSet calculate(const facts::Instruction &I, const ValueSet &Left,
                   const ValueSet &Right);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_VALUES_H
