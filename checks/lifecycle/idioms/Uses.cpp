//===- Uses.cpp - Which tasks use an object -------------------------------===//

#include "lifecycle/idioms/Uses.h"
#include <set>

namespace shutdown_tidy::lifecycle {

using models::TypeKind;

bool doesWork(const Lifecycle &Life, TaskId Id) {
  TaskKind Kind = Life.taskKind(Id);
  return !Life.controls(Id) && Kind != TaskKind::Unknown &&
         Kind != TaskKind::SignalHandler;
}

/// A library's object, and the clients that it was borrowed from.
static PlaceList findLenders(const Lifecycle &Life, PlaceId Object) {
  // To run a server, or its loop, is not to use it.
  if (!Life.hostsAt(Object).empty() &&
      Life.Run.kindOf(Object) != TypeKind::Executor)
    return {};
  PlaceList Used = {Object};
  llvm::copy_if(
      Life.Run.Places.ancestry(Object), std::back_inserter(Used),
      [&](PlaceId Id) { return Life.Run.kindOf(Id) == TypeKind::Client; });
  return Used;
}

/// Calls \p Visit with all that a use of \p Part is a use of, from the inside
/// out, until it returns false.
void Uses::forEachWhole(PlaceId Part,
                        llvm::function_ref<bool(PlaceId)> Visit) const {
  const Memory &Places = Life.Run.Places;
  PlaceList Used = {Part};
  if (Places[Part].ofLibrary()) {
    auto [Known, IsNew] = Lenders.try_emplace(Part);
    if (IsNew)
      Known->second = findLenders(Life, Part);
    Used = Known->second;
  }
  for (PlaceId Id : Used)
    while (Id != None && Visit(Id))
      Id = Places[Id].Parent;
}

void Uses::addEvents(TaskId Task) {
  const Span &S = Life.G.Spans[Task];
  llvm::DenseSet<PlaceId> Touched;
  llvm::DenseSet<PlaceId> Seen;
  auto Add = [&](PlaceId Part, EventId Use) {
    if (Touched.insert(Part).second)
      forEachWhole(Part, [&](PlaceId Id) {
        bool IsNew = Seen.insert(Id).second;
        if (IsNew)
          Events[Id].push_back(Use);
        return IsNew;
      });
  };
  for (EventId Id : S.Events) {
    const Event &E = Life[Id];
    // `Cache.clear()`
    if (E.is(Act::Destroy) && !E.Uncertain &&
        !Life.Run.isImplicitDestruction(E.At) &&
        !Life.Run.instruction(E.At).is(facts::ThroughPointer))
      Add(E.Objects.front(), Id);
    if (!E.isUse() || E.Uncertain)
      continue;
    if (E.is(Act::Summary))
      Summaries[E.Summarizes].push_back(Id);
    for (PlaceId Object : E.Objects)
      Add(Object, Id);
  }
  if (Life.Run.Tasks[Task].Override)
    for (PlaceId Owner : Life.Run.Tasks[Task].Owners)
      Add(Owner, S.Entry);
}

void Uses::addContexts() {
  const Execution &Run = Life.Run;
  llvm::SetVector<FrameId> Below;
  for (EventId Id : Life.G.all(Act::Summary))
    Below.insert(Life[Id].Summarizes);
  for (size_t Next = 0; Next < Below.size(); ++Next) {
    FrameId Context = Below[Next];
    const Frame &F = Run.Frames[Context];
    llvm::SmallDenseSet<PlaceId, 16> Touched;
    auto Add = [&](PlaceId Part, bool) {
      if (Life.Touched.isShared(Part) && Touched.insert(Part).second)
        forEachWhole(Part, [&](PlaceId Id) {
          auto &Known = Contexts[Id];
          bool IsNew = Known.empty() || Known.back() != Context;
          if (IsNew)
            Known.push_back(Context);
          return IsNew;
        });
    };
    // What a destructor touches is its own, and what a merged context touches
    // may be another caller's.
    if (F.Merged)
      continue;
    for (facts::Register Reg = 0; Reg < F.Values.size(); ++Reg)
      if (facts::Op Kind = F.Fn->Code[Reg].Kind;
          touchesOperands(Kind) && !callsProject(Kind) &&
          Kind != facts::Op::Destroy && Kind != facts::Op::Share &&
          Kind != facts::Op::Move)
        Life.Touched.forEachTouched({Context, Reg}, Add);
    for (const Targets &Called : F.Calls)
      for (const Callee &C : Called.Callees)
        if (F.Fn->Code[Called.Call].Kind != facts::Op::Destroy) {
          Below.insert(Run.Frames[C.Frame].Original);
          Callers[Run.Frames[C.Frame].Original].push_back(Context);
        }
  }
}

/// One task stands for all of a server's.
static std::vector<TaskId> findSummarizers(const Lifecycle &Life) {
  std::set<HostList> Servers;
  llvm::SetVector<TaskId, std::vector<TaskId>> Found;
  for (EventId Id : Life.G.all(Act::Summary))
    if (TaskId Task = Life[Id].Task;
        !Life.controls(Task) &&
        (Life.Duties[Task].Hosts.empty() ||
         Servers.insert(Life.Duties[Task].Hosts).second))
      Found.insert(Task);
  return Found.takeVector();
}

Uses::Uses(const Lifecycle &Life, const Order &Ordered)
    : Life(Life), Ordered(Ordered), Summarizers(findSummarizers(Life)) {
  for (const auto &[Task, S] : Life.G.Spans.entries())
    if (doesWork(Life, Task) && S.Entry != None && Life[S.Entry].Rank != None)
      addEvents(Task);
  addContexts();
}

void Uses::addSummaries(PlaceId Object, EventList &Found) const {
  llvm::SmallSetVector<FrameId, 8> Above;
  for (FrameId Context : Contexts.lookup(Object))
    Above.insert(Context);
  for (size_t Next = 0; Next < Above.size(); ++Next) {
    Found.append(Summaries.lookup(Above[Next]));
    for (FrameId Caller : Callers.lookup(Above[Next]))
      Above.insert(Caller);
  }
}

bool Uses::isIdleAt(EventId At) const {
  if (AllOver != None && Life.G.dominates(AllOver, At))
    return true;
  if (llvm::all_of(Summarizers, [&](TaskId Id) {
        return Ordered.finishedBefore(Id, At).isHeld();
      }))
    AllOver = At;
  return AllOver == At;
}

EventList Uses::of(llvm::ArrayRef<PlaceId> Objects, EventId At) const {
  EventList Found;
  llvm::SmallDenseSet<TaskId> Users;
  for (PlaceId Object : Objects) {
    EventList All = Events.lookup(Object);
    if (Contexts.contains(Object) && !isIdleAt(At))
      addSummaries(Object, All);
    // One site stands for all that a task makes there, its own too.
    const Place &Whole = Life.Run.Places[Life.Run.Places.outermost(Object)];
    bool IsEachOwn =
        !Whole.is(facts::Op::Global) &&
        (Whole.Summary || Life.Run.Frames[Whole.Made.Frame].InSeveralTasks) &&
        (doesWork(Life, Life.Run.makerOf(Object)) ||
         (Whole.Summary && Whole.is(facts::Op::Local)));
    for (EventId Use : IsEachOwn ? EventList() : All)
      if (TaskId User = Life[Use].Task;
          User != Life.Run.makerOf(Object) && Users.insert(User).second)
        Found.push_back(Use);
  }
  return Found;
}

} // namespace shutdown_tidy::lifecycle
