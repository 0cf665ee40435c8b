//===- Table.h - Items by their id ------------------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_TABLE_H
#define SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_TABLE_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include <vector>

namespace shutdown_tidy::lifecycle {

/// The items stay where they are as the table grows. A `std::deque` would keep
/// two or three of them in a block, and divide for each look-up.
template <class Id, class T> class Table {
  template <class Owner, class Item>
  struct Iterator
      : llvm::indexed_accessor_iterator<Iterator<Owner, Item>, Owner *, Item> {
    Iterator(Owner *Of, size_t Index)
        : Iterator::indexed_accessor_iterator(Of, Index) {}
    Item &operator*() const {
      return (*this->getBase())[static_cast<Id>(this->getIndex())];
    }
  };

public:
  Table() = default;
  explicit Table(size_t Size) {
    while (size() < Size)
      add();
  }
  Table(Table &&) = default;
  Table &operator=(Table &&) = default;

  T &operator[](Id Index) {
    assert(Index < size() && "no such item");
    return Pages[Index / PageSize][Index % PageSize];
  }
  const T &operator[](Id Index) const {
    assert(Index < size() && "no such item");
    return Pages[Index / PageSize][Index % PageSize];
  }

  template <class... Arguments> Id add(Arguments &&...Given) {
    if (Count % PageSize == 0)
      Pages.emplace_back().reserve(PageSize);
    Pages.back().emplace_back(std::forward<Arguments>(Given)...);
    return static_cast<Id>(Count++);
  }
  size_t size() const { return Count; }

  auto begin() { return Iterator<Table, T>(this, 0); }
  auto end() { return Iterator<Table, T>(this, Count); }
  auto begin() const { return Iterator<const Table, const T>(this, 0); }
  auto end() const { return Iterator<const Table, const T>(this, Count); }
  auto ids() const {
    return llvm::map_range(llvm::seq(size()),
                           [](size_t Index) { return static_cast<Id>(Index); });
  }
  /// Each item with its id.
  auto entries() { return llvm::zip_equal(ids(), *this); }
  auto entries() const { return llvm::zip_equal(ids(), *this); }

private:
  static constexpr size_t PageSize = 256;

  std::vector<std::vector<T>> Pages;
  size_t Count = 0;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_TABLE_H
