//===- Storage.cpp - Where one program's analysis keeps its data ----------===//

#include "lifecycle/support/Storage.h"
#include <sys/mman.h>

namespace shutdown_tidy::lifecycle {

constexpr size_t HugePage = size_t{1} << 21;

static size_t alignmentOfSlab(size_t Size, size_t Least) {
  return Size < HugePage ? Least : HugePage;
}

void *Storage::SlabSource::Allocate(size_t Size, size_t Alignment) {
  void *Slab = llvm::allocate_buffer(Size, alignmentOfSlab(Size, Alignment));
  // It is only advice, so a refusal changes nothing.
  if (Size >= HugePage)
    madvise(Slab, Size, MADV_HUGEPAGE);
  return Slab;
}

void Storage::SlabSource::Deallocate(const void *Slab, size_t Size,
                                     size_t Alignment) {
  llvm::deallocate_buffer(const_cast<void *>(Slab), Size,
                          alignmentOfSlab(Size, Alignment));
}

} // namespace shutdown_tidy::lifecycle
