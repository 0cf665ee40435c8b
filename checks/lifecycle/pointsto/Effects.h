//===- Effects.h - What a function may do, whoever calls it -----*- C++ -*-===//
//
// One summary for each function, found bottom-up over the call graph before any
// object is known. A virtual call has the effects of all its overrides.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_EFFECTS_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_EFFECTS_H

#include "lifecycle/link/Hierarchy.h"
#include "lifecycle/pointsto/ModelIndex.h"
#include "lifecycle/support/Ids.h"

namespace shutdown_tidy::lifecycle {

struct Effects {
  enum Bit : unsigned {
    /// It starts a server or a thread, or installs a signal handler.
    Starts = 1U << 0,
    Stops = 1U << 1,
    Waits = 1U << 2,
    /// It notifies, or hands work to another task.
    Wakes = 1U << 3,
    /// A model may read a number or a text that it passes to a library.
    ReadsValues = 1U << 4,
    /// It makes an object that can outlive the call.
    MakesObjects = 1U << 5,
    /// It calls a pointer, or has a library call it back.
    CallsIndirectly = 1U << 6,
    /// It allocates, or gets a library's object of a kind that the models know.
    MakesLasting = 1U << 7,
    /// It starts or ends a thread or a server by itself, or through two calls.
    /// In a daemon most functions do so through some long chain.
    SteersClosely = 1U << 8,
    /// The order of its calls is what the rules judge.
    Steers = Starts | Stops | Waits,
  };
  unsigned Bits = 0;
  /// The number of instructions if all its calls were inlined, up to a cap.
  size_t Size = 0;

  bool has(unsigned Any) const { return (Bits & Any) != 0; }
};

class EffectSummaries {
public:
  EffectSummaries(const Program &Linked, const Hierarchy &Classes,
                  const ModelIndex &Models)
      : Definitions(*Linked.Definitions), Classes(Classes), Models(Models) {}

  Effects of(FunctionRef F);
  /// Those of all the class's methods.
  Effects of(ClassRef Class);

private:
  /// A function, or the overrides of one virtual method.
  struct Node {
    FunctionRef Fn;
    Effects Own;
    llvm::SmallVector<uint32_t, 2> Callees;
    /// The number of calls that name it.
    unsigned Calls = 0;
    /// Through how many calls it gets to one that steers, if they are few.
    unsigned Distance = ~0U / 2;
  };
  uint32_t nodeOf(FunctionRef F);
  uint32_t nodeOf(const Hierarchy::Overrides &Method);
  void scan(uint32_t Id);
  void propagate(uint32_t First);

  const Symbols &Definitions;
  const Hierarchy &Classes;
  const ModelIndex &Models;
  std::deque<Node> Nodes;
  llvm::DenseMap<uint64_t, Effects> Classwide;
  llvm::DenseMap<const void *, uint32_t> Ids;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_EFFECTS_H
