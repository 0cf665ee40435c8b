//===- PlaceIndex.h - Events or tasks, by the places they touch -*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_PLACEINDEX_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_PLACEINDEX_H

#include "lifecycle/pointsto/Memory.h"

namespace shutdown_tidy::lifecycle {

/// Pairs up two lists without trying each item of one with all of the other.
class PlaceIndex {
public:
  void add(uint32_t Item, llvm::ArrayRef<PlaceId> Places) {
    for (PlaceId Id : Places)
      Positions[Id].push_back(Items.size());
    Items.push_back(Item);
  }

  /// The items that have one of \p Places, in the order they were added.
  llvm::SmallVector<uint32_t> find(llvm::ArrayRef<PlaceId> Places) const {
    llvm::SmallVector<uint32_t> Found;
    for (PlaceId Id : Places)
      if (auto Known = Positions.find(Id); Known != Positions.end())
        Found.append(Known->second);
    llvm::sort(Found);
    Found.erase(llvm::unique(Found), Found.end());
    for (uint32_t &Position : Found)
      Position = Items[Position];
    return Found;
  }

private:
  std::vector<uint32_t> Items;
  llvm::DenseMap<PlaceId, llvm::SmallVector<uint32_t, 2>> Positions;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_PLACEINDEX_H
