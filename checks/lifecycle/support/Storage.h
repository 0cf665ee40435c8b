//===- Storage.h - Where one program's analysis keeps its data --*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_STORAGE_H
#define SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_STORAGE_H

#include "llvm/Support/Allocator.h"
#include <memory_resource>

namespace shutdown_tidy::lifecycle {

/// Memory that is handed out in order, and given back all at once. Past its
/// first two megabytes it asks for huge pages: on small ones, a large program
/// spends much of its time in page faults and in misses of the TLB.
class Storage final : public std::pmr::memory_resource {
  struct SlabSource : llvm::AllocatorBase<SlabSource> {
    // NOLINTBEGIN(readability-identifier-naming): LLVM calls these.
    static void *Allocate(size_t Size, size_t Alignment);
    static void Deallocate(const void *Slab, size_t Size, size_t Alignment);
    // NOLINTEND(readability-identifier-naming)
  };

  void *do_allocate(size_t Size, size_t Alignment) override {
    return Slabs.Allocate(Size, Alignment);
  }
  void do_deallocate(void *, size_t, size_t) override {}
  bool do_is_equal(const memory_resource &Other) const noexcept override {
    return this == &Other;
  }

  static constexpr size_t FirstSlab = size_t{1} << 16;
  /// Each slab is twice the last, so the large ones are whole huge pages.
  llvm::BumpPtrAllocatorImpl<SlabSource, FirstSlab, FirstSlab, 1> Slabs;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_SUPPORT_STORAGE_H
