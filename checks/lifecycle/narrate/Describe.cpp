//===- Describe.cpp - Events and objects as messages name them ------------===//

#include "lifecycle/narrate/Describe.h"
#include <cstring>
#include <fmt/format.h>

namespace shutdown_tidy::lifecycle {

using facts::Op;
using llvm::StringRef;

static std::string unqualified(StringRef Name) {
  if (Name.ends_with(">") && !Name.contains("operator"))
    Name = Name.take_front(Name.find('<'));
  size_t Scope = Name.rfind("::");
  return Name.substr(Scope == StringRef::npos ? 0 : Scope + 2)
      .split('@')
      .first.str();
}

facts::Location locate(const Execution &Run, Site At) {
  // The runtime's own code has no text.
  if (!At || !Run.Frames[At.Frame].Fn->Where)
    return {};
  const facts::Location &Function = Run.Frames[At.Frame].Fn->Where;
  if (At.Reg >= Run.Frames[At.Frame].Values.size())
    return Function;
  return {Function.File, Run.instruction(At).At};
}

std::string nameOfSignal(int Number) {
  const char *Name = sigabbrev_np(Number);
  return Name ? std::string("SIG") + Name : "signal " + std::to_string(Number);
}

Site enclosingDestruction(const Lifecycle &Life, EventId Id) {
  Site At = Life[Id].At;
  while (At && (At.Reg == None || Life.Run.instruction(At).Kind != Op::Destroy))
    At = Life.Run.Frames[At.Frame].Caller;
  return At;
}

facts::Location locate(const Lifecycle &Life, EventId Id) {
  const Execution &Run = Life.Run;
  const Event &E = Life[Id];
  if (!E.is(Act::Test) && Run.isImplicitDestruction(E.At)) {
    Site Holder{E.At.Frame, Run.instruction(E.At).Operands.front()};
    Op Kind = Run.instruction(Holder).Kind;
    for (PlaceId Field : Run.operand(E.At, 0).places())
      if (const facts::Variable *V = Run.variableOf(Field);
          V && Kind == Op::Field)
        return V->Where;
    return locate(Run, Kind == Op::Parameter ? E.At : Holder);
  }
  const facts::Location &Function = Run.Frames[E.At.Frame].Fn->Where;
  return Function && E.Position ? facts::Location{Function.File, E.Position}
                                : locate(Run, E.At);
}

facts::Location locateTask(const Lifecycle &Life, TaskId Id) {
  const EventList &Launches = Life.G.Spans[Id].Launches;
  return Launches.empty() ? Life.Run.codeOf(Id)->Where
                          : locate(Life, Launches.front());
}

std::string nameOfCall(const Lifecycle &Life, EventId Id) {
  const Event &E = Life[Id];
  if (E.At.Reg == None)
    return "return";
  const facts::Instruction &I = Life.Run.instruction(E.At);
  if (I.Kind == Op::Destroy && !E.Objects.empty() &&
      Life.Run.Places[E.Objects.front()].Class)
    return "~" + unqualified(Life.Run.Places[E.Objects.front()].Class->Id);
  return nameOfCall(Life.Run, E.At);
}

std::string nameOfCall(const Execution &Run, Site At) {
  if (At.Reg == None)
    return {};
  const facts::Instruction &I = Run.instruction(At);
  StringRef Name = I.Name;
  if (I.Kind == Op::CallLibrary)
    return unqualified(Name);
  return callsProject(I.Kind) ? unqualified(Name.split('(').first) : "";
}

static bool isNamed(const Place &P) {
  return !P.Name.empty() && !P.is(Op::CallLibrary);
}

std::string nameOfPlace(const Execution &Run, PlaceId Id) {
  const Place &P = Run.Places[Id];
  if (isNamed(P))
    return unqualified(P.Name);
  return P.Class ? unqualified(P.Class->Id) : "object";
}

std::string nameOfObject(const Lifecycle &Life, EventId Id) {
  const Execution &Run = Life.Run;
  const Event &E = Life[Id];
  if ((E.Objects.empty() || !isNamed(Run.Places[E.Objects.front()])) &&
      E.At.Reg != None && !Run.instruction(E.At).Operands.empty()) {
    Site Holder{E.At.Frame, Run.instruction(E.At).Operands.front()};
    if (Run.instruction(Holder).Kind == Op::Load)
      Holder.Reg = Run.instruction(Holder).Operands.front();
    for (PlaceId Variable :
         Run.Frames[Holder.Frame].Values[Holder.Reg].places())
      if (isNamed(Run.Places[Variable]) && Run.Places[Variable].Name != "this")
        return nameOfPlace(Run, Variable);
  }
  return E.Objects.empty() ? "object" : nameOfPlace(Run, E.Objects.front());
}

std::string nameOfQueue(const Lifecycle &Life, EventId Id) {
  const Memory &Places = Life.Run.Places;
  for (PlaceId Queue : Places.ancestry(Life[Id].Objects)) {
    PlaceId Wrapper = Places[Queue].Parent;
    if (Life.Run.kindOf(Queue) == models::TypeKind::Executor &&
        isNamed(Places[Queue]))
      return nameOfPlace(Life.Run, Queue);
    if (!Life[Id].is(Act::Call) && Wrapper != None &&
        isNamed(Places[Wrapper]) && !Places[Wrapper].is(Op::Closure))
      return nameOfPlace(Life.Run, Wrapper);
  }
  return nameOfObject(Life, Id);
}

std::string nameOfFunction(const Lifecycle &Life, EventId Id) {
  return Life.Run.Frames[Life[Id].At.Frame].Fn->Name;
}

std::vector<std::pair<facts::Location, std::string>>
describeCalls(const Lifecycle &Life, EventId At, EventId Since) {
  constexpr size_t MostCalls = 8;
  const Execution &Run = Life.Run;
  llvm::DenseSet<FrameId> Common;
  for (Site S = Life[Since].At; S; S = Run.Frames[S.Frame].Caller)
    Common.insert(S.Frame);
  llvm::SmallVector<FrameId> Called;
  for (Site S = Life[At].At; S && !Common.contains(S.Frame);
       S = Run.Frames[S.Frame].Caller)
    Called.push_back(S.Frame);
  std::vector<std::pair<facts::Location, std::string>> Calls;
  for (FrameId Id :
       llvm::reverse(llvm::ArrayRef(Called).take_back(MostCalls))) {
    const Frame &F = Run.Frames[Id];
    if (!F.Caller || !Run.Frames[F.Caller.Frame].Fn->Where)
      continue;
    bool IsLambda =
        llvm::StringRef(F.Fn->Id).rsplit("::").second.starts_with("lambda");
    Calls.emplace_back(locate(Run, F.Caller),
                       IsLambda ? "a lambda is called here"
                       : F.Destroys != None
                           ? fmt::format("'{}' is destroyed here",
                                         nameOfPlace(Run, F.Destroys))
                           : fmt::format("'{}' is called here", F.Fn->Name));
  }
  return Calls;
}

} // namespace shutdown_tidy::lifecycle
