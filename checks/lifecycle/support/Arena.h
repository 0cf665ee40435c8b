//===- Arena.h - A growing list whose items never move ----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_ARENA_H
#define SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_ARENA_H

#include "lifecycle/support/Storage.h"
#include "llvm/ADT/STLExtras.h"
#include <vector>

namespace shutdown_tidy::lifecycle {

/// As `std::deque`, which allocates for every other item of this size and
/// divides on each access.
template <class T> class Arena {
public:
  /// \p From must outlive this.
  explicit Arena(Storage &From) : From(From) {}
  Arena(Arena &&Other) noexcept
      : From(Other.From), Chunks(std::move(Other.Chunks)),
        Size(std::exchange(Other.Size, 0)) {}
  ~Arena() {
    for (size_t Index = 0; Index < Size; ++Index)
      (*this)[Index].~T();
  }

  // NOLINTNEXTLINE(readability-identifier-naming): as in the standard library.
  template <class... Arguments> T &emplace_back(Arguments &&...Given) {
    if (Size % ChunkSize == 0)
      Chunks.push_back(
          static_cast<T *>(From.allocate(ChunkSize * sizeof(T), alignof(T))));
    return *new (slot(Size++)) T(std::forward<Arguments>(Given)...);
  }

  T &operator[](size_t Index) { return *slot(Index); }
  const T &operator[](size_t Index) const { return *slot(Index); }
  size_t size() const { return Size; }
  auto begin() const { return Iterator(this, 0); }
  auto end() const { return Iterator(this, Size); }

private:
  static constexpr size_t ChunkSize = 128;

  struct Iterator
      : llvm::indexed_accessor_iterator<Iterator, const Arena *, const T> {
    Iterator(const Arena *List, ptrdiff_t Index)
        : Iterator::indexed_accessor_iterator(List, Index) {}
    const T &operator*() const { return (*this->base)[this->index]; }
  };

  T *slot(size_t Index) const {
    assert(Index < Size && "no such item");
    return Chunks[Index / ChunkSize] + Index % ChunkSize;
  }

  Storage &From;
  std::vector<T *> Chunks;
  size_t Size = 0;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_ARENA_H
