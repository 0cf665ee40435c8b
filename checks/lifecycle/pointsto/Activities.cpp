//===- Activities.cpp - What each context may do --------------------------===//

#include "lifecycle/pointsto/Activities.h"
#include "lifecycle/pointsto/LibraryCall.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;
using models::Role;

/// Only in a `CallSummary`: it blocks or sleeps, or a library waits on it.
constexpr unsigned Idles = 1U << 16;

static unsigned activityOf(const models::CallModel &Entry) {
  switch (Entry.Does) {
  case Role::None:
  case Role::Log:
  case Role::Allocate:
  case Role::Now:
  case Role::MakeDuration:
  case Role::AddTimes:
  case Role::Forever:
  case Role::Attach:
  case Role::ThreadId:
    return 0;
  case Role::Lock:
    return TakesLock;
  case Role::Unlock:
    return ReleasesLock;
  case Role::Store:
  case Role::ReadHeader:
  case Role::RequestMethod:
  case Role::Open:
  case Role::Write:
  case Role::CloseDescriptor:
  case Role::SetTimer:
    return Notable;
  case Role::Sleep:
  case Role::Read:
  case Role::AwaitInput:
    return Synchronizes | Idles;
  case Role::Accept:
  case Role::Await:
  case Role::AwaitSignal:
  case Role::Poll:
  case Role::Receive:
    return Steers | Idles;
  case Role::Start:
  case Role::Serve:
  case Role::StopAccepting:
  case Role::Drain:
  case Role::Cut:
  case Role::Wait:
  case Role::Join:
  case Role::Close:
  case Role::Exit:
  case Role::ExitWithCleanup:
  case Role::HandleSignal:
    return Steers;
  default:
    return Synchronizes;
  }
}

/// What the context's own instructions do.
static unsigned activityOf(const Execution &Run, FrameId Id) {
  const Frame &F = Run.Frames[Id];
  unsigned Does = mayReturn(*F.Fn.What) ? 0 : Notable;
  if (F.Fn.In->Broken)
    Does |= Notable | CallsUnseen;
  auto Add = [&](const LibraryCall &Call) {
    for (const models::CallModel *Entry : Call.entries()) {
      Does |= activityOf(*Entry);
      if (llvm::is_contained({Role::Serve, Role::Drain, Role::Wait, Role::Join,
                              Role::Await, Role::Poll, Role::Receive,
                              Role::Sleep},
                             Entry->Does))
        Does |= Blocks;
      // A socket's traffic is data, and a pipe's is a wake-up.
      for (PlaceId Object : Call.object(*Entry).places())
        if (models::Descriptor Kind = Run.Places[Object].Opens;
            Kind == models::Descriptor::Pipe ||
            (Kind == models::Descriptor::File &&
             Entry->Does == Role::CloseDescriptor))
          Does |= Synchronizes;
    }
  };
  for (facts::Register Reg = 0; Reg < F.Fn->Code.size(); ++Reg) {
    const facts::Instruction &I = F.Fn->Code[Reg];
    if (I.Kind == Op::Destroy)
      forEachLibraryDestructor(Run, {Id, Reg}, Add);
    else if (I.Kind == Op::CallLibrary && Run.entries(I.Name).empty())
      Does |= CallsUnmodelled;
    else if (I.Kind == Op::CallLibrary)
      Add(LibraryCall(Run, {Id, Reg}));
  }
  for (const Targets &Called : F.Calls) {
    Does |= Called.Unseen ? Notable | CallsUnseen : 0;
    Does |= Called.Opaque ? CallsUnmodelled : 0U;
    Does |= Called.Launched.empty() ? 0U : Synchronizes;
  }
  return Does;
}

bool dropsCopy(const Execution &Run, Site At, const Callee &Called) {
  const facts::Instruction &I = Run.instruction(At);
  const Frame &F = Run.Frames[At.Frame];
  auto IsLocal = [&](PlaceId Holder) {
    const Place &Whole = Run.Places[Run.Places.outermost(Holder)];
    return Whole.is(Op::Local) && !Whole.Class;
  };
  return I.Kind == Op::Destroy && I.is(facts::SharedOwner) &&
         (F.Task != Execution::MainTask || F.Depth > 2) &&
         llvm::all_of(Run.operand(At, 0).places(), IsLocal) &&
         (Called.Destroys == None ||
          (Run.Places[Called.Destroys].Shared &&
           Run.Places[Called.Destroys].Made.Frame != F.Original));
}

static void markReached(Execution &Run) {
  std::vector<TaskId> Runners(Run.Frames.size(), None);
  for (TaskId Task : Run.Tasks.ids()) {
    llvm::SmallVector<FrameId> Work = {Run.Tasks[Task].Root};
    while (!Work.empty()) {
      FrameId Id = Work.pop_back_val();
      Frame &F = Run.Frames[Id];
      if (F.InSeveralTasks || std::exchange(Runners[Id], Task) == Task)
        continue;
      F.InSeveralTasks = std::exchange(F.Reached, true);
      if (!F.InSeveralTasks)
        F.Task = Task;
      for (const Targets &Called : F.Calls)
        for (Callee C : Called.Callees)
          Work.push_back(C.Frame);
    }
  }
}

/// Each context's own activity, and its callees.
static std::vector<CallSummary> scanContexts(const Execution &Run) {
  std::vector<CallSummary> Contexts(Run.Frames.size());
  // Each pair of a callee and its caller.
  std::vector<std::pair<const facts::Function *, const facts::Function *>>
      Calls;
  for (const auto &[Id, F] : Run.Frames.entries()) {
    if (!F.Reached)
      continue;
    Contexts[Id].Bits = activityOf(Run, Id);
    for (const Targets &Called : F.Calls)
      for (Callee C : Called.Callees)
        if (!dropsCopy(Run, {Id, Called.Call}, C)) {
          Contexts[Id].Callees.push_back(C.Frame);
          Calls.emplace_back(Run.Frames[C.Frame].Fn.What, F.Fn.What);
        }
  }
  llvm::sort(Calls);
  Calls.erase(llvm::unique(Calls), Calls.end());
  llvm::SmallPtrSet<const facts::Function *, 16> Utilities;
  for (size_t I = CallSummary::Popular; I < Calls.size(); ++I)
    if (Calls[I].first == Calls[I - CallSummary::Popular].first)
      Utilities.insert(Calls[I].first);
  for (const auto &[Id, F] : Run.Frames.entries())
    if (Utilities.contains(F.Fn.What))
      Contexts[Id].Keeps = Synchronizes | Idles;
  return Contexts;
}

/// The cells and containers that a loop or a predicate may wait for. Errs
/// towards more, which only costs frames: whatever is tested in a function that
/// idles within a few calls or that a thread loops in, or in a small helper.
static llvm::BitVector findWatchedCells(const Execution &Run,
                                        llvm::ArrayRef<CallSummary> Contexts,
                                        llvm::ArrayRef<unsigned> ToIdling) {
  constexpr unsigned FarthestWait = 3;
  constexpr size_t LargestHelper = 200;
  llvm::SetVector<FrameId> Waiters;
  for (const auto &[Id, F] : Run.Frames.entries())
    if (F.Reached &&
        (((Contexts[Id].Bits & Idles) && ToIdling[Id] <= FarthestWait) ||
         (!F.Caller && Run.Tasks[F.Task].Kind == TaskKind::Thread)))
      Waiters.insert(Id);
  llvm::BitVector Watched(Run.Places.size());
  for (size_t Next = 0; Next < Waiters.size(); ++Next) {
    FrameId Id = Waiters[Next];
    const Frame &F = Run.Frames[Id];
    for (const facts::Instruction &I : F.Fn->Code)
      if (I.Kind == Op::Size || (I.Kind == Op::Load && I.is(facts::Integral)))
        for (PlaceId Cell : F.Values[I.Operands[0]].places())
          if (!Run.Places.isSummary(Cell) &&
              (Run.Places[Cell].Made.Frame != Id ||
               !Run.Places[Cell].is(Op::Local)))
            Watched.set(Cell);
    for (const Targets &Called : F.Calls)
      for (Callee C : Called.Callees)
        if (Contexts[C.Frame].Size <= LargestHelper)
          Waiters.insert(C.Frame);
  }
  return Watched;
}

Activities findActivities(Execution &Run) {
  markReached(Run);
  std::vector<CallSummary> Contexts = scanContexts(Run);
  std::vector<unsigned> ToSteering = distancesTo(Contexts, Steers);
  std::vector<unsigned> ToIdling = distancesTo(Contexts, Idles);
  llvm::BitVector NotableItself(Contexts.size());
  for (FrameId Id : Run.Frames.ids())
    NotableItself[Id] = Contexts[Id].Bits & (Steers | Synchronizes | Notable);
  auto Propagate = [&] {
    for (const auto &[Id, F] : Run.Frames.entries())
      Contexts[Id].Size = F.Values.size();
    summarizeBottomUp(Contexts);
  };
  Propagate();
  llvm::BitVector Watched = findWatchedCells(Run, Contexts, ToIdling);
  for (const auto &[Id, F] : Run.Frames.entries()) {
    for (const facts::Instruction &I : F.Fn->Code)
      if (F.Reached && writesPlace(I.Kind) && !I.is(facts::Initializes) &&
          llvm::any_of(F.Values[I.Operands[0]], [&](const Atom &A) {
            return A.isPlace() && Watched[A.place()];
          })) {
        Contexts[Id].Bits |= Synchronizes;
        NotableItself.set(Id);
      }
    // So much the callers of a utility do inherit.
    if (Contexts[Id].Bits & Synchronizes)
      Contexts[Id].Bits |= Notable;
  }
  Propagate();
  for (FrameId Id : Run.Frames.ids())
    Run.Frames[Id].Does = Contexts[Id].Bits & ~Idles;
  return {std::move(Contexts), std::move(ToSteering), std::move(NotableItself)};
}

} // namespace shutdown_tidy::lifecycle
