//===- SolverMethods.cpp - The methods that a library calls ---------------===//

#include "lifecycle/pointsto/Solver.h"

namespace shutdown_tidy::lifecycle {

using models::Context;
using models::PartOrder;

/// Each method has this many steps, for the parts that it may go through.
constexpr uint32_t MostParts = 64;

TaskKind Solver::taskKind(Context Runs) {
  switch (Runs) {
  case Context::Thread:
    return TaskKind::Thread;
  case Context::Request:
    return TaskKind::Request;
  case Context::Middleware:
    return TaskKind::Middleware;
  case Context::Stream:
    return TaskKind::Stream;
  case Context::EventLoop:
    return TaskKind::Callback;
  case Context::Signal:
    return TaskKind::SignalHandler;
  case Context::AtExit:
    return TaskKind::Cleanup;
  default:
    return TaskKind::Unknown;
  }
}

void Solver::runParts(Invocation How, PlaceId Whole,
                      const models::Callback &Callback) {
  uint32_t First = How.Step;
  PlaceList Parts = Places[Whole].Origins;
  for (uint32_t I = 0; I < Parts.size() && I < MostParts; ++I) {
    How.Step =
        First + (Callback.Parts == PartOrder::Forward ? I : MostParts - 1 - I);
    callByName(How, Callback.Methods.front(), {{Atom::pointerTo(Parts[I])}});
  }
  if (Parts.size() > MostParts)
    callUnseen(How, {}, DoubtKind::Limit);
}

/// What the library's own method does, if the object has no override of it.
void Solver::runInherited(const Invocation &How, PlaceId Object,
                          llvm::StringRef Method) {
  ClassRef Class = Places[Object].Class;
  if (!Class || Definitions.method(Class, Method))
    return;
  for (llvm::StringRef Base : Class->Bases)
    for (const models::CallModel *Entry :
         Run.entries(facts::Symbol((Base + "::" + Method).str())))
      if (Entry->Calls && Entry->Calls->Parts != PartOrder::None)
        runParts(How, Object, *Entry->Calls);
}

void Solver::runMethods(Invocation How, const models::Callback &Callback,
                        const Arguments &Args) {
  PlaceList Objects = Args.front().Values.places();
  for (llvm::StringRef Method : Callback.Methods) {
    if (Callback.Parts == PartOrder::None)
      callByName(How, Method, Args);
    for (PlaceId Object : How.As ? PlaceList() : Objects)
      if (Callback.Parts == PartOrder::None)
        runInherited(How, Object, Method);
      else
        runParts(How, Object, Callback);
    How.Step += MostParts;
  }
}

void Solver::runOverrides(PlaceId Object,
                          const models::OverrideModel &Override) {
  Task Description;
  Description.Kind = taskKind(Override.Runs);
  Description.Override = &Override;
  Description.Owners = {Object};
  Invocation How{Places[Object].Made, 0, None, &Description};
  llvm::DenseSet<llvm::StringRef> Overridden;
  for (ClassRef Class : Definitions.lineage(Places[Object].Class))
    for (const facts::Method &M : Class->Methods) {
      FunctionRef Body = Definitions.function(M.Function, *Class.In);
      auto IsTaken = [&](const facts::Parameter &P) {
        return llvm::is_contained(Override.Taking, P.Type.text());
      };
      // The first entry that describes a method says how it runs.
      if (Overridden.insert(M.Signature).second && Body &&
          (llvm::is_contained(Override.Methods, M.Name) ||
           llvm::any_of(Body->Parameters, IsTaken)) &&
          Described.insert({Object, Body.What}).second)
        callDirect(How, Body, {{Atom::pointerTo(Object)}});
    }
}

static bool mayOverride(ClassRef Class) {
  return Class && !Class->OfLibrary && !Class->Bases.empty();
}

static bool isDescribedBy(ClassRef Class,
                          const models::OverrideModel &Override) {
  return llvm::any_of(Override.Bases, [&](llvm::StringRef Base) {
    return derivesFrom(Class, Base);
  });
}

void Solver::runOverrides() {
  while (Examined < Places.size()) {
    auto Id = static_cast<PlaceId>(Examined++);
    if (const Place &Object = Places[Id];
        Object.Maker && mayOverride(Object.Class))
      for (const models::OverrideModel *Override : Run.Models.overrides())
        if (isDescribedBy(Object.Class, *Override))
          runOverrides(Id, *Override);
  }
}

void Solver::createFrameworkObjects() {
  llvm::DenseSet<llvm::StringRef> Made;
  for (PlaceId Id : Places.ids())
    if (mayOverride(Places[Id].Class))
      Made.insert(Places[Id].Class->Id);
  std::vector<ClassRef> Derived;
  for (const facts::Unit *U : Run.Linked.Units)
    for (const facts::Class &Class : U->Classes)
      if (mayOverride({&Class, U}))
        Derived.push_back({&Class, U});
  for (const models::OverrideModel *Override : Run.Models.overrides()) {
    // A library's users make the objects that it has handlers for.
    if (!Override->CreatedByFramework && Run.Linked.HasMain)
      continue;
    for (ClassRef Class : Derived) {
      if (!isDescribedBy(Class, *Override) || !Made.insert(Class->Id).second)
        continue;
      PlaceDescription Object;
      Object.Made = {Run.Tasks[Execution::MainTask].Root, 0};
      Object.Maker = &Run.Entry.Code.front();
      Object.Class = Class;
      Object.Escaped = true;
      Places.create(Object);
    }
  }
}

} // namespace shutdown_tidy::lifecycle
