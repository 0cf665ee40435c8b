//===- PlaceIndex.h - Events or tasks, by the places they touch -*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_PLACEINDEX_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_PLACEINDEX_H

#include "lifecycle/pointsto/Memory.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace shutdown_tidy::lifecycle {

/// Pairs up two lists without trying each item of one with all of the other.
template <class Id> class PlaceIndex {
public:
  void add(Id Item, llvm::ArrayRef<PlaceId> Places) {
    for (PlaceId Place : Places)
      Positions[Place].push_back(Items.size());
    Items.push_back(Item);
  }

  /// The items that have one of \p Places, in the order they were added.
  llvm::SmallVector<Id, 2> find(llvm::ArrayRef<PlaceId> Places) const {
    llvm::SmallVector<uint32_t> Found;
    for (PlaceId Place : Places)
      if (auto Known = Positions.find(Place); Known != Positions.end())
        Found.append(Known->second);
    llvm::sort(Found);
    Found.erase(llvm::unique(Found), Found.end());
    return llvm::map_to_vector<2>(
        Found, [&](uint32_t Position) { return Items[Position]; });
  }

private:
  std::vector<Id> Items;
  llvm::DenseMap<PlaceId, llvm::SmallVector<uint32_t, 2>> Positions;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_PLACEINDEX_H
