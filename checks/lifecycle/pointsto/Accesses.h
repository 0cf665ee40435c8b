//===- Accesses.h - Who touches each place ----------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_ACCESSES_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_ACCESSES_H

#include "lifecycle/pointsto/Execution.h"

namespace shutdown_tidy::lifecycle {

class Accesses {
public:
  explicit Accesses(const Execution &Run);

  /// A task other than the one that made the place touches it.
  bool isShared(PlaceId Id) const { return Places[Id].Shared; }
  bool isContainer(PlaceId Id) const { return Places[Id].Container; }
  /// Its elements may not be in the order in which they were added.
  bool isReordered(PlaceId Id) const { return Places[Id].Reordered; }
  /// The instructions that change it, initialisation included. Those of a place
  /// that is not shared are listed in their contexts' original frames only.
  llvm::ArrayRef<Site> writers(PlaceId Id) const { return Places[Id].Writers; }
  /// The one number that it is initialised with.
  std::optional<double> initialValue(PlaceId Id) const;
  /// Whether only constants are ever stored in it.
  bool holdsConstants(PlaceId Id) const { return !Places[Id].Varies; }
  /// The library's call that fills in the struct which \p Id is a field of.
  Site fillerOf(PlaceId Id) const;

  /// Calls \p Visit with each place that the instruction touches, and whether
  /// it may write to that.
  void forEachTouched(Site At,
                      llvm::function_ref<void(PlaceId, bool)> Visit) const;

private:
  struct Record {
    bool Shared = false;
    bool Container = false;
    bool Reordered = false;
    bool Varies = false;
    llvm::SmallVector<Site, 1> Writers;
  };
  llvm::BitVector findPublished() const;
  void record(Site At, const llvm::BitVector &Published);

  const Execution &Run;
  std::vector<Record> Places;
  mutable llvm::DenseMap<PlaceId, std::optional<double>> InitialValues;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_ACCESSES_H
