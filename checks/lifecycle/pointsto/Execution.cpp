//===- Execution.cpp - A program unfolded into tasks and frames -----------===//

#include "lifecycle/pointsto/Execution.h"
#include <fmt/core.h>

namespace shutdown_tidy::lifecycle {

using facts::Op;
using models::Role;

static bool isBefore(const Targets &Called, facts::Register Reg) {
  return Called.Call < Reg;
}

const Targets *Execution::targets(Site At) const {
  const auto &Calls = Frames[At.Frame].Calls;
  const Targets *Found = llvm::lower_bound(Calls, At.Reg, isBefore);
  return Found != Calls.end() && Found->Call == At.Reg ? Found : nullptr;
}

Targets &Execution::addTargets(Site At) {
  auto &Calls = Frames[At.Frame].Calls;
  Targets *Found = llvm::lower_bound(Calls, At.Reg, isBefore);
  if (Found == Calls.end() || Found->Call != At.Reg)
    (Found = Calls.insert(Found, Targets()))->Call = At.Reg;
  return *Found;
}

Routine &Execution::routineOf(FunctionRef F) {
  Routine *&Known = RoutineOf[F.What];
  if (!Known)
    Known = &Routines.emplace_back();
  return *Known;
}

const ControlFlow &Execution::flowOf(FrameId Id) const {
  const Frame &F = Frames[Id];
  if (!F.Common.Flow)
    F.Common.Flow = &Flows.emplace_back(*F.Fn.What, Kept);
  return *F.Common.Flow;
}

bool Execution::isWrittenBefore(Site A, Site B) const {
  while (A && B && A.Frame != B.Frame) {
    Site &Deeper = Frames[A.Frame].Depth > Frames[B.Frame].Depth ? A : B;
    Deeper = Frames[Deeper.Frame].Caller;
  }
  return A && B && A.Reg < B.Reg;
}

llvm::ArrayRef<const models::CallModel *>
Execution::entries(const facts::Symbol &Name) const {
  auto [Found, IsNew] = Entries.try_emplace(Name.hash());
  if (IsNew)
    Found->second = Models.calls(Name);
  return Found->second;
}

models::TypeKind Execution::kindOf(llvm::StringRef Class) const {
  auto [Found, IsNew] = Kinds.try_emplace(Class);
  if (IsNew)
    Found->second = Models.kindOf(Class);
  return Found->second;
}

void Execution::stopShort(FrameId Where, llvm::StringRef Limit) {
  if (std::exchange(Truncated, true))
    return;
  const facts::Function &Fn = *Frames[Where].Fn.What;
  Problems.push_back(
      {Fn.Where ? Fn.Where : facts::Location{Linked.Root->MainFile, {1, 1}},
       fmt::format("work limit: the program {}, and was not judged; move the "
                   "code that takes no part in shutdown behind a system header",
                   Limit.str())});
}

const Outline &Execution::outline(FunctionRef F, unsigned Depth) {
  constexpr size_t Huge = 1U << 20;
  constexpr unsigned DeepestCall = 1500;
  std::optional<Outline> &Known = routineOf(F).Shape;
  if (Known)
    return *Known;
  // A function that reaches itself finds this, and so counts as huge.
  Known = Outline{Huge};
  if (Depth > DeepestCall)
    return *Known;

  Outline Result{F->Code.size()};
  for (const facts::Instruction &I : F->Code) {
    if (I.Kind == Op::CallValue || I.Kind == Op::CallVirtual)
      Result.Size = Huge;
    Result.Matters |= I.is(facts::IsAtomic);
    if (I.Kind == Op::CallLibrary)
      for (const models::CallModel *Entry : entries(I.Name)) {
        auto Does = [&](std::initializer_list<Role> Roles) {
          return llvm::is_contained(Roles, Entry->Does);
        };
        Result.Starts |= Does({Role::Start, Role::Serve, Role::Accept,
                               Role::Spawn, Role::HandleSignal});
        Result.Stops |= Does({Role::StopAccepting, Role::Drain, Role::Cut});
        Result.Waits |= Does({Role::Serve, Role::Drain, Role::Wait, Role::Join,
                              Role::Await, Role::Close, Role::InFlight});
        Result.Sleeps |= Does({Role::Sleep});
        Result.Matters |= !Does({Role::None, Role::Log, Role::Allocate,
                                 Role::Now, Role::AwaitInput});
        if (Entry->Calls)
          Result.Size = Huge;
      }
    FunctionRef Callee;
    if (I.Kind == Op::Call)
      Callee = Linked.Definitions->function(I.Name, *F.In);
    else if (I.Kind == Op::Destroy)
      if (ClassRef Class = Linked.Definitions->classOf(I.Type, *F.In))
        Callee = Linked.Definitions->function(Class->Destructor, *F.In);
    if (Callee) {
      Outline Inner = outline(Callee, Depth + 1);
      Result.Size = std::min(Huge, Result.Size + Inner.Size);
      Result.Starts |= Inner.Starts;
      Result.Stops |= Inner.Stops;
      Result.Waits |= Inner.Waits;
      Result.Sleeps |= Inner.Sleeps;
      Result.Matters |= Inner.Matters;
    }
  }
  return *Known = Result;
}

} // namespace shutdown_tidy::lifecycle
