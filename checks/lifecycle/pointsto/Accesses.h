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
  /// The instructions that change it, initialisation included.
  llvm::ArrayRef<Site> writers(PlaceId Id) const { return Places[Id].Writers; }
  /// The one number that it is initialised with.
  std::optional<double> initialValue(PlaceId Id) const;

private:
  struct Record {
    /// The task that made the place; `None` for a global.
    TaskId Maker = None;
    bool Shared = false;
    bool Container = false;
    bool Reordered = false;
    llvm::SmallVector<Site, 1> Writers;
  };
  void record(Site At);

  const Execution &Run;
  std::pmr::vector<Record> Places;
  mutable llvm::DenseMap<PlaceId, std::optional<double>> InitialValues;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_ACCESSES_H
