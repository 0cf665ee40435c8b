//===- Arena.h - A growing list whose items never move ----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_ARENA_H
#define SHUTDOWN_TIDY_LIFECYCLE_ARENA_H

#include "llvm/ADT/iterator.h"
#include "llvm/Support/Allocator.h"
#include <vector>

namespace shutdown_tidy::lifecycle {

/// As `std::deque`, which allocates for every other item of this size and
/// divides on each access.
template <class T> class Arena {
public:
  // NOLINTNEXTLINE(readability-identifier-naming): as in the standard library.
  template <class... Arguments> T &emplace_back(Arguments &&...Given) {
    T *Item = new (Storage.Allocate()) T(std::forward<Arguments>(Given)...);
    return *Items.emplace_back(Item);
  }

  T &operator[](size_t Index) { return *Items[Index]; }
  const T &operator[](size_t Index) const { return *Items[Index]; }
  size_t size() const { return Items.size(); }
  auto begin() const { return Iterator(Items.data()); }
  auto end() const { return Iterator(Items.data() + Items.size()); }

private:
  using Iterator = llvm::pointee_iterator<const T *const *>;

  llvm::SpecificBumpPtrAllocator<T> Storage;
  std::vector<T *> Items;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_ARENA_H
