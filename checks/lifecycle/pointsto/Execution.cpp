//===- Execution.cpp - A program unfolded into tasks and frames -----------===//

#include "lifecycle/pointsto/Execution.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;
using models::TypeKind;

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

const ControlFlow &Execution::flowOf(FrameId Id) const {
  const facts::Function &F = *Frames[Id].Fn.What;
  std::unique_ptr<ControlFlow> &Known = Flows[&F];
  if (!Known)
    Known = std::make_unique<ControlFlow>(F);
  return *Known;
}

TaskId Execution::makerOf(PlaceId Id) const {
  const Place &Whole = Places[Places.outermost(Id)];
  return Whole.is(Op::Global) ? None : taskAt(Whole.Made);
}

Site Execution::seenFrom(FrameId Frame, Site At) const {
  while (At && At.Frame != Frame)
    At = Frames[At.Frame].Caller;
  return At;
}

Site Execution::inCallersOf(FrameId Frame, Site At) const {
  for (; Frame != None; Frame = Frames[Frame].Caller.Frame)
    if (Frames[Frame].Original == Frames[At.Frame].Original)
      return {Frame, At.Reg};
  return At;
}

bool Execution::isWrittenBefore(Site A, Site B) const {
  while (A && B && A.Frame != B.Frame) {
    Site &Deeper = Frames[A.Frame].Depth > Frames[B.Frame].Depth ? A : B;
    Deeper = Frames[Deeper.Frame].Caller;
  }
  return A && B && A.Reg < B.Reg;
}

PlaceList Execution::destroyedAt(Site At) const {
  const facts::Instruction &I = instruction(At);
  PlaceList Objects;
  for (PlaceId Holder : operand(At, 0).places()) {
    // A deleter does what it likes with the object.
    if (I.is(facts::SharedOwner) &&
        Places.findField(Holder, DeleterField) != None)
      continue;
    if (I.is(facts::ThroughPointer))
      Objects.append(Places[Holder].Contents.places());
    else
      Objects.push_back(Holder);
  }
  // An owner cannot yet hold what it is being given, or what is made later.
  if (I.is(facts::Replaces))
    llvm::erase_if(Objects, [&](PlaceId Id) {
      return operand(At, 1).covers(Atom::pointerTo(Id)) ||
             (makerOf(Id) != MainTask && makerOf(Id) != taskAt(At)) ||
             isWrittenBefore(At, Places[Places.outermost(Id)].Made);
    });
  return Objects;
}

const facts::Variable *Execution::variableOf(PlaceId Id) const {
  const Place &P = Places[Id];
  if (!P.Made || P.Name.empty())
    return nullptr;
  const facts::Unit *Home = Frames[P.Made.Frame].Fn.In;
  if (P.is(Op::Global))
    if (GlobalRef Definition = Linked.Definitions->global(P.Maker->Name, *Home))
      Home = Definition.In;
  auto Found = llvm::find_if(Home->Variables, [&](const facts::Variable &V) {
    return V.Id == P.Name;
  });
  return Found == Home->Variables.end() ? nullptr : &*Found;
}

bool Execution::isImplicitDestruction(Site At) const {
  return At.Reg != None && instruction(At).Kind == Op::Destroy &&
         !instruction(At).is(facts::Explicit);
}

TypeKind Execution::kindOf(llvm::ArrayRef<PlaceId> Objects) const {
  for (PlaceId Id : Objects) {
    if (Places[Id].Opens == models::Descriptor::File)
      return TypeKind::Client;
    ClassRef Class = Places[Id].Class;
    if (!Class)
      continue;
    if (TypeKind Kind = Models.kindOf(Class->Id); Kind != TypeKind::Other)
      return Kind;
    for (llvm::StringRef Base : Class->Bases)
      if (TypeKind Kind = Models.kindOf(Base); Kind != TypeKind::Other)
        return Kind;
  }
  return TypeKind::Other;
}

void Execution::verify() const {
#ifndef NDEBUG
  for (const auto &[Id, T] : Tasks.entries())
    assert((T.Parent == None || T.Parent < Id) && "a parent comes first");
  for (const auto &[Id, F] : Frames.entries()) {
    assert(F.Values.data() == Frames[F.Original].Values.data() &&
           "a frame has the values of its context");
    if (!F.Unfolded)
      continue;
    for (const Targets &Called : F.Calls)
      for (Callee C : Called.Callees) {
        const Frame &Inner = Frames[C.Frame];
        assert((C.Summarized ? Inner.Original == C.Frame
                             : Inner.Unfolded && Inner.Task == F.Task &&
                                   Inner.Caller.Frame == Id) &&
               "a callee is summarised, or is this call's own");
      }
  }
#endif
}

} // namespace shutdown_tidy::lifecycle
