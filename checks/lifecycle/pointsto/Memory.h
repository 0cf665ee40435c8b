//===- Memory.h - Places and the values they may hold -----------*- C++ -*-===//
//
// The store of the points-to analysis. A place is an allocation site in one
// frame, a global, or a field of another place. What a place holds only grows.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_MEMORY_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_MEMORY_H

#include "lifecycle/link/Symbols.h"
#include "lifecycle/pointsto/Values.h"
#include "models/Model.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/SetVector.h"

namespace shutdown_tidy::lifecycle {

/// The fields in which the analysis keeps a library object's state.
constexpr llvm::StringLiteral SignalsField = "(signals)";
constexpr llvm::StringLiteral DelayField = "(delay)";
constexpr llvm::StringLiteral ItemsField = "(items)";
constexpr llvm::StringLiteral ListenersField = "(listeners)";
/// The field in which the facts keep a smart pointer's deleter.
constexpr llvm::StringLiteral DeleterField = "(deleter)";

/// Frames that wait their turn, each at most once.
class Worklist {
public:
  void insert(llvm::ArrayRef<FrameId> Ids);
  bool empty() const { return Waiting.empty(); }
  std::vector<FrameId> take();

private:
  std::vector<FrameId> Waiting;
  llvm::BitVector IsWaiting;
};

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
  /// It stands for all the later objects of a class that has very many.
  bool Summary = false;
  /// It is a suspended coroutine, or a task object that was made from one.
  bool HoldsCoroutine = false;
  /// A crowded set has taken it as unknown, so it may have writers not on
  /// record.
  bool Untracked = false;
  /// Its kind, if it is what a descriptor refers to.
  models::Descriptor Opens = models::Descriptor::None;
  uint8_t Depth = 0;
  PlaceId Parent = None;
  PlaceId Outermost = None;
  /// When it last changed, and when it or a part of it did, by `Memory::tick`.
  uint32_t ChangedAt = 0;
  uint32_t PartChangedAt = 0;
  /// For a library's object: the objects that were copied or moved into it.
  ValueSet Contents;
  PlaceList Children;
  /// Where a `Bind` keeps its operands.
  llvm::SmallVector<PlaceId, 0> Slots;
  /// The objects that it derives from.
  PlaceList Origins;
  /// See `Memory::read`.
  llvm::SmallVector<FrameId, 2> Readers;

  bool ofLibrary() const { return Class && Class->OfLibrary; }
  bool is(facts::Op Kind) const { return Maker && Maker->Kind == Kind; }
  bool isDescriptor() const { return Opens != models::Descriptor::None; }
  /// It is a coroutine that waits to be started.
  bool isSuspended() const { return Maker && Maker->is(facts::Suspended); }
};

class Memory {
public:
  Place &operator[](PlaceId Id) { return Places[Id]; }
  const Place &operator[](PlaceId Id) const { return Places[Id]; }
  size_t size() const { return Places.size(); }
  auto ids() const { return Places.ids(); }

  PlaceId create(const PlaceDescription &Known);
  /// The field \p Name of \p Parent, or `None` if fields nest too deeply.
  PlaceId field(PlaceId Parent, llvm::StringRef Name, PlaceDescription Known);
  PlaceId findField(PlaceId Parent, llvm::StringRef Name) const;

  /// Makes \p Reader stale whenever the place changes.
  void read(PlaceId Id, FrameId Reader);
  void store(PlaceId Target, const ValueSet &Values);
  void copy(PlaceId Target, PlaceId Source, FrameId Reader);
  void derive(PlaceId Object, llvm::ArrayRef<PlaceId> From);
  void escape(PlaceId Id);
  /// The suspended coroutines that \p Object is, or has the handle of.
  ValueSet coroutinesIn(PlaceId Object, FrameId Reader);

  /// \p Objects, and the library objects that were copied or moved into them.
  PlaceList identity(llvm::ArrayRef<PlaceId> Objects) const;
  /// The identity of \p Objects and of all that they derive from.
  PlaceList ancestry(llvm::ArrayRef<PlaceId> Objects) const;
  /// The variable or the allocation that \p Id is a part of.
  PlaceId outermost(PlaceId Id) const { return Places[Id].Outermost; }
  bool isSummary(PlaceId Id) const { return Places[outermost(Id)].Summary; }
  /// Whether \p Inner is \p Outer or a part of it.
  bool within(PlaceId Inner, PlaceId Outer) const;

  /// Begins a new period, and returns its number.
  uint32_t tick() { return ++Now; }

  /// The frames that read a place before it changed.
  Worklist Stale;

private:
  void changed(PlaceId Id);
  bool isInField(PlaceId Id, llvm::StringRef Name) const;
  PlaceList closure(llvm::ArrayRef<PlaceId> Objects, bool WithOrigins) const;

  uint32_t Now = 0;
  Table<PlaceId, Place> Places;
  /// The readers of those places that have too many to look through.
  llvm::DenseSet<std::pair<PlaceId, FrameId>> Reads;
  /// By parent and the hash of the name.
  llvm::DenseMap<std::pair<PlaceId, uint64_t>, PlaceId> Fields;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_MEMORY_H
