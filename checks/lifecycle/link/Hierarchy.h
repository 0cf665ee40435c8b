//===- Hierarchy.h - What a call may run, going by names alone --*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_LINK_HIERARCHY_H
#define SHUTDOWN_TIDY_LIFECYCLE_LINK_HIERARCHY_H

#include "lifecycle/link/Program.h"
#include "lifecycle/link/Symbols.h"
#include <map>

namespace shutdown_tidy::lifecycle {

class Hierarchy {
public:
  explicit Hierarchy(const Program &Linked);

  /// Of the copies that units have of an inline function, always the same one.
  FunctionRef canonical(FunctionRef F) const;

  struct Overrides {
    llvm::SmallVector<FunctionRef, 2> Bodies;
    /// One more is the project's, and out of view.
    bool Incomplete = false;
  };
  /// What the virtual method may be, in \p Class and in those derived from it.
  const Overrides &overrides(const facts::Symbol &Class,
                             const facts::Symbol &Signature) const;

private:
  const Program &Linked;
  /// By the hash of a class's id: it, and the classes derived from it.
  llvm::DenseMap<uint64_t, llvm::SmallVector<ClassRef, 1>> Derived;
  mutable llvm::DenseMap<uint64_t, FunctionRef> FirstCopies;
  mutable std::map<std::pair<uint64_t, uint64_t>, Overrides> Known;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_LINK_HIERARCHY_H
