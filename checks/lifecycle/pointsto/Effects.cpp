//===- Effects.cpp - What a function may do, whoever calls it -------------===//

#include "lifecycle/pointsto/Effects.h"
#include "lifecycle/support/CallGraph.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;
using models::Role;

static unsigned effectsOf(const models::CallModel &Entry) {
  unsigned Bits = 0;
  if (Entry.Calls)
    Bits = Entry.Calls->isSynchronous()
               ? Effects::CallsIndirectly
               : Effects::Wakes | Effects::MakesObjects;
  switch (Entry.Does) {
  case Role::None:
  case Role::Log:
  case Role::Allocate:
  case Role::Lock:
  case Role::Unlock:
  case Role::Now:
    return Bits;
  case Role::Serve:
    Bits |= Effects::Waits;
    [[fallthrough]];
  case Role::Start:
  case Role::Accept:
  case Role::Spawn:
  case Role::HandleSignal:
    Bits |= Effects::Starts;
    break;
  case Role::Drain:
    Bits |= Effects::Waits;
    [[fallthrough]];
  case Role::StopAccepting:
  case Role::Cut:
    Bits |= Effects::Stops;
    break;
  case Role::Wait:
  case Role::Join:
  case Role::Await:
  case Role::Poll:
  case Role::Close:
  case Role::InFlight:
    Bits |= Effects::Waits;
    break;
  case Role::Notify:
  case Role::Send:
    Bits |= Effects::Wakes;
    break;
  case Role::Open:
    Bits |= Effects::MakesObjects;
    break;
  default:
    break;
  }
  return Bits | Effects::ReadsValues;
}

static bool makesObject(const facts::Instruction &I) {
  return I.Kind == Op::Heap || I.Kind == Op::Closure || I.Kind == Op::Bind ||
         I.Kind == Op::Await ||
         (I.Kind == Op::CallLibrary && I.is(facts::ReturnsObject) &&
          !I.is(facts::ReturnsBorrowed) && !I.is(facts::ReturnsSelf));
}

uint32_t EffectSummaries::nodeOf(FunctionRef F) {
  F = Classes.canonical(F);
  auto [Known, IsNew] = Ids.try_emplace(F.What, Nodes.size());
  if (IsNew)
    Nodes.push_back({F, {}, {}});
  return Known->second;
}

uint32_t EffectSummaries::nodeOf(const Hierarchy::Overrides &Method) {
  auto [Known, IsNew] = Ids.try_emplace(&Method, Nodes.size());
  uint32_t Id = Known->second;
  if (IsNew) {
    Node &Made = Nodes.emplace_back();
    for (FunctionRef Body : Method.Bodies)
      Made.Callees.push_back(nodeOf(Body));
  }
  return Id;
}

void EffectSummaries::scan(uint32_t Id) {
  Node &N = Nodes[Id];
  if (!N.Fn)
    return;
  const facts::Function &F = *N.Fn.What;
  N.Own.Size = F.Code.size();
  for (const facts::Block &B : F.Blocks)
    if (B.Result != facts::NoRegister && F.Code[B.Result].Kind == Op::Local)
      N.Own.Bits |= Effects::MakesObjects;
  for (const facts::Instruction &I : F.Code) {
    if (makesObject(I))
      N.Own.Bits |= Effects::MakesObjects;
    if (!I.Type.empty() && (I.Kind == Op::Heap ||
                            (I.Kind == Op::CallLibrary &&
                             Models.kindOf(I.Type) != models::TypeKind::Other)))
      N.Own.Bits |= Effects::MakesLasting;
    FunctionRef Callee;
    if (I.Kind == Op::CallLibrary) {
      for (const models::CallModel *Entry : Models.entries(I.Name))
        N.Own.Bits |= effectsOf(*Entry);
    } else if (I.Kind == Op::Call) {
      Callee = Definitions.function(I.Name, *N.Fn.In);
    } else if (I.Kind == Op::Destroy) {
      if (ClassRef Class = Definitions.classOf(I.Type, *N.Fn.In))
        Callee = Definitions.function(Class->Destructor, *Class.In);
    } else if (callsProject(I.Kind)) {
      N.Own.Bits |= Effects::CallsIndirectly;
      if (I.Kind == Op::CallVirtual)
        N.Callees.push_back(nodeOf(Classes.overrides(F.classOf(I), I.Type)));
    }
    if (Callee)
      ++Nodes[N.Callees.emplace_back(nodeOf(Callee))].Calls;
  }
}

/// Completes the nodes from \p First on. Those before it are complete.
void EffectSummaries::propagate(uint32_t First) {
  // Who calls a large function hardly does so for the objects that it makes.
  constexpr size_t LargestFactory = 400;
  std::vector<CallSummary> Graph(Nodes.size() - First);
  for (const auto &[Index, Caller] : llvm::enumerate(Graph)) {
    const Node &N = Nodes[First + Index];
    Caller.Bits = N.Own.Bits;
    Caller.Size = N.Own.Size;
    if (N.Calls > CallSummary::Popular)
      Caller.Keeps = ~Effects::Steers;
    for (uint32_t Callee : N.Callees) {
      if (Callee >= First) {
        Caller.Callees.push_back(Callee - First);
        continue;
      }
      Caller.Bits |=
          Nodes[Callee].Own.Bits &
          (Nodes[Callee].Calls > CallSummary::Popular ? Effects::Steers : ~0U);
      Caller.Size += Nodes[Callee].Own.Size;
    }
  }
  summarizeBottomUp(Graph);
  constexpr unsigned Close = 2;
  for (unsigned Round = 0; Round <= Close; ++Round)
    for (Node &N : llvm::drop_begin(Nodes, First)) {
      if (Round == 0 && N.Own.has(Effects::Steers))
        N.Distance = 0;
      for (uint32_t Callee : N.Callees)
        N.Distance = std::min(N.Distance, Nodes[Callee].Distance + 1);
    }
  for (const auto &[Index, Summary] : llvm::enumerate(Graph)) {
    Effects &Result = Nodes[First + Index].Own;
    Summary.Bits &= ~Effects::SteersClosely;
    if (Nodes[First + Index].Distance <= Close)
      Summary.Bits |= Effects::SteersClosely;
    if (Summary.Size > LargestFactory && !Result.has(Effects::MakesObjects))
      Summary.Bits &= ~Effects::MakesObjects;
    Result = {Summary.Bits, Summary.Size};
  }
}

Effects EffectSummaries::of(FunctionRef F) {
  uint32_t First = Nodes.size();
  uint32_t Id = nodeOf(F);
  if (Id >= First) {
    for (uint32_t Next = First; Next < Nodes.size(); ++Next)
      scan(Next);
    propagate(First);
  }
  return Nodes[Id].Own;
}

Effects EffectSummaries::of(ClassRef Class) {
  auto [Known, IsNew] = Classwide.try_emplace(Class->Id.hash());
  if (!IsNew)
    return Known->second;
  for (ClassRef Part : Definitions.lineage(Class)) {
    auto Add = [&, &Known = Known](const facts::Symbol &Id) {
      if (FunctionRef F = Definitions.function(Id, *Part.In))
        Known->second.Bits |= of(F).Bits;
    };
    Add(Part->Destructor);
    llvm::for_each(Part->Constructors, Add);
    for (const facts::Method &M : Part->Methods)
      Add(M.Function);
  }
  return Known->second;
}

} // namespace shutdown_tidy::lifecycle
