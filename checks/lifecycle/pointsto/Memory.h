//===- Memory.h - Places and the values they may hold -----------*- C++ -*-===//
//
// The store of the points-to analysis. A place is an allocation site in one
// frame, a global, or a field of another place. What a place holds only grows.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_MEMORY_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_MEMORY_H

#include "lifecycle/link/Symbols.h"
#include "lifecycle/support/Arena.h"
#include "llvm/ADT/SetVector.h"

namespace shutdown_tidy::lifecycle {

using PlaceId = uint32_t;
using FrameId = uint32_t;
using TaskId = uint32_t;
using EventId = uint32_t;
constexpr uint32_t None = ~0U;

using PlaceList = llvm::SmallVector<PlaceId, 2>;

/// One instruction in one frame.
struct Site {
  FrameId Frame = None;
  facts::Register Reg = None;

  explicit operator bool() const { return Frame != None; }
  std::pair<FrameId, facts::Register> key() const { return {Frame, Reg}; }
};

struct Atom {
  enum KindType : uint8_t {
    Unknown,
    Number,
    /// The number of a signal that has arrived.
    Signal,
    /// `Amount` seconds.
    Duration,
    /// `Amount` seconds after the clock was read at `Origin`.
    Instant,
    /// The time since the clock was read at `Origin`.
    Elapsed,
    /// `Source` spells it.
    Text,
    /// `Source`, in the frame `Id`, names it.
    Function,
    Pointer,
    /// A `reference_wrapper` of the place `Id`.
    Reference,
    Placeholder,
  };
  KindType Kind = Unknown;
  /// A place or a frame.
  uint32_t Id = 0;
  double Amount = 0;
  /// The instruction that gave a text, a function, a constant or the time.
  const facts::Instruction *Source = nullptr;

  bool isPlace() const { return Kind == Pointer || Kind == Reference; }
  bool isNumber() const { return Kind == Number || Kind == Signal; }
  bool operator==(const Atom &Other) const;
  static Atom pointerTo(PlaceId Place) { return {Pointer, Place}; }
};

/// The values that a register or a place may hold. A set that would grow past
/// its limit gains `Unknown` instead.
class ValueSet {
public:
  ValueSet() = default;
  ValueSet(Atom A) : Atoms{A} {} // NOLINT(google-explicit-constructor)

  /// Each returns whether the set grew.
  bool add(const Atom &A);
  bool add(const ValueSet &Other) {
    if (Other.size() != 1 || !empty())
      return addAll(Other);
    Atoms.push_back(Other.Atoms.front());
    return true;
  }

  const Atom *begin() const { return Atoms.begin(); }
  const Atom *end() const { return Atoms.end(); }
  bool empty() const { return Atoms.empty(); }
  size_t size() const { return Atoms.size(); }
  bool has(Atom::KindType Kind) const;
  bool hasNumber(double Number) const;
  PlaceList places() const;
  /// The number, if there is just one that this can be.
  std::optional<double> number() const;

private:
  bool addAll(const ValueSet &Other);

  llvm::SmallVector<Atom, 1> Atoms;
};

/// The result of the operator that is \p I's `Name`.
Atom calculate(const facts::Instruction &I, Atom Left, Atom Right);
ValueSet calculate(const facts::Instruction &I, const ValueSet &Left,
                   const ValueSet &Right);

/// What is known of a place when it is made.
struct PlaceDescription {
  /// The instruction that first gave the place: its kind, name and position.
  Site Made;
  const facts::Instruction *Maker = nullptr;
  llvm::StringRef Name;
  ClassRef Class;
  /// Code out of view may change it.
  bool Escaped = false;
};

struct Place : PlaceDescription {
  explicit Place(const PlaceDescription &Known) : PlaceDescription(Known) {}

  bool Moved = false;
  bool Shared = false;
  bool Copied = false;
  bool Singleton = false;
  uint8_t Depth = 0;
  PlaceId Parent = None;
  PlaceId Outermost = None;
  /// For a library's object: the objects that were copied or moved into it.
  ValueSet Contents;
  PlaceList Children;
  /// The objects that it derives from.
  PlaceList Origins;
  llvm::SmallSetVector<FrameId, 2> Readers;

  bool ofLibrary() const { return Class && Class->OfLibrary; }
  bool is(facts::Op Kind) const { return Maker && Maker->Kind == Kind; }
};

class Memory {
public:
  explicit Memory(Storage &From) : Places(From) {}

  Place &operator[](PlaceId Id) { return Places[Id]; }
  const Place &operator[](PlaceId Id) const { return Places[Id]; }
  size_t size() const { return Places.size(); }

  PlaceId create(const PlaceDescription &Known);
  /// The field \p Name of \p Parent, or `None` if fields nest too deeply.
  PlaceId field(PlaceId Parent, llvm::StringRef Name, PlaceDescription Known);
  PlaceId findField(PlaceId Parent, llvm::StringRef Name) const;

  void store(PlaceId Target, const ValueSet &Values);
  void copy(PlaceId Target, PlaceId Source, FrameId Reader);
  void derive(PlaceId Object, llvm::ArrayRef<PlaceId> From);
  void escape(PlaceId Id);

  /// \p Objects, and the library objects that were copied or moved into them.
  PlaceList identity(llvm::ArrayRef<PlaceId> Objects) const;
  /// The identity of \p Objects and of all that they derive from.
  PlaceList ancestry(llvm::ArrayRef<PlaceId> Objects) const;
  /// The variable or the allocation that \p Id is a part of.
  PlaceId outermost(PlaceId Id) const { return Places[Id].Outermost; }
  /// Whether \p Inner is \p Outer or a part of it.
  bool within(PlaceId Inner, PlaceId Outer) const;

  /// The frames that read a place before it changed.
  llvm::SetVector<FrameId> Stale;

private:
  void changed(PlaceId Id);
  PlaceList closure(llvm::ArrayRef<PlaceId> Objects, bool WithOrigins) const;

  Arena<Place> Places;
  /// By parent and the hash of the name.
  llvm::DenseMap<std::pair<PlaceId, uint64_t>, PlaceId> Fields;
};

bool overlap(llvm::ArrayRef<PlaceId> A, llvm::ArrayRef<PlaceId> B);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_MEMORY_H
