//===- Unfold.cpp - Gives the calls that matter frames of their own -------===//

#include "lifecycle/pointsto/Unfold.h"
#include "lifecycle/pointsto/LibraryCall.h"
#include "lifecycle/support/CallGraph.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;
using models::Role;

namespace {

class Unfolder {
public:
  explicit Unfolder(Execution &Run)
      : Run(Run), Contexts(Run.Frames.size()), Copies(Run.Frames.size()),
        Watched(Run.Places.size()) {}

  void unfold();

private:
  void markReached();
  void findWatchedCells();
  void summarize();
  bool isEssential(TaskId Id) const;
  bool needsFrame(FrameId Context, TaskId Task);
  FrameId frameFor(FrameId Context, TaskId Task, Site Caller);
  void unfoldCalls(FrameId Id, std::vector<FrameId> &Pending);

  Execution &Run;
  std::vector<CallSummary> Contexts;
  /// By context, and by task and context: how many frames it has.
  std::vector<unsigned> Copies;
  llvm::DenseMap<std::pair<TaskId, FrameId>, unsigned> CopiesInTask;
  /// The cells and containers that a loop or a predicate may wait for.
  llvm::BitVector Watched;
};

} // namespace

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

void Unfolder::markReached() {
  std::vector<TaskId> Runners(Contexts.size(), None);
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

/// Errs towards more cells, which only costs frames: whatever is tested in a
/// function that idles or that a thread loops in, or in a small helper of one.
void Unfolder::findWatchedCells() {
  constexpr size_t LargestHelper = 200;
  llvm::SetVector<FrameId> Waiters;
  for (const auto &[Id, F] : Run.Frames.entries())
    if (F.Reached &&
        ((Contexts[Id].Bits & Idles) ||
         (!F.Caller && Run.Tasks[F.Task].Kind == TaskKind::Thread)))
      Waiters.insert(Id);
  for (size_t Next = 0; Next < Waiters.size(); ++Next) {
    FrameId Id = Waiters[Next];
    const Frame &F = Run.Frames[Id];
    for (const facts::Instruction &I : F.Fn->Code)
      if (I.Kind == Op::Size || (I.Kind == Op::Load && I.is(facts::Integral)))
        for (PlaceId Cell : F.Values[I.Operands[0]].places())
          if (Run.Places[Cell].Made.Frame != Id ||
              !Run.Places[Cell].is(Op::Local))
            Watched.set(Cell);
    for (const Targets &Called : F.Calls)
      for (Callee C : Called.Callees)
        if (Contexts[C.Frame].Size <= LargestHelper)
          Waiters.insert(C.Frame);
  }
}

void Unfolder::summarize() {
  for (const auto &[Id, F] : Run.Frames.entries()) {
    if (!F.Reached)
      continue;
    Contexts[Id].Bits = activityOf(Run, Id);
    for (const Targets &Called : F.Calls)
      for (Callee C : Called.Callees)
        Contexts[Id].Callees.push_back(C.Frame);
  }
  auto Propagate = [&] {
    for (const auto &[Id, F] : Run.Frames.entries())
      Contexts[Id].Size = F.Values.size();
    summarizeBottomUp(Contexts);
  };
  Propagate();
  findWatchedCells();
  for (const auto &[Id, F] : Run.Frames.entries())
    for (const facts::Instruction &I : F.Fn->Code)
      if (F.Reached && writesPlace(I.Kind) && !I.is(facts::Initializes) &&
          llvm::any_of(F.Values[I.Operands[0]], [&](const Atom &A) {
            return A.isPlace() && Watched[A.place()];
          }))
        Contexts[Id].Bits |= Synchronizes;
  Propagate();
  for (FrameId Id : Run.Frames.ids())
    Run.Frames[Id].Does = Contexts[Id].Bits & ~Idles;
}

/// Whether the task may carry out the shutdown, or be waited for by name. The
/// others are handlers, and one of those is as good a witness as the next.
bool Unfolder::isEssential(TaskId Id) const {
  const Task &T = Run.Tasks[Id];
  return T.Kind == TaskKind::Main || T.Kind == TaskKind::Cleanup ||
         T.Kind == TaskKind::Thread || T.startsBy(Role::HandleSignal);
}

bool Unfolder::needsFrame(FrameId Context, TaskId Task) {
  // The instructions that any context's frames may come to in all.
  constexpr size_t Allowance = 2000;
  constexpr size_t LargestWrapper = 80;
  constexpr unsigned MostInTask = 64;
  constexpr unsigned Witnesses = 8;
  constexpr size_t MostFrames = 1'000'000;
  const CallSummary &Summary = Contexts[Context];
  auto Does = [&](unsigned Any) { return (Summary.Bits & Any) != 0; };
  if ((Copies[Context] + 1) * Summary.Size <= Allowance ||
      (Summary.Size <= LargestWrapper && Does(TakesLock) != Does(ReleasesLock)))
    return true;
  // In a signal handler, even a lock or a log line is a fault.
  bool Matters = Does(Steers | Synchronizes) ||
                 Run.Tasks[Task].Kind == TaskKind::SignalHandler;
  if (!Matters)
    return Does(Notable) && Copies[Context] == 0;
  if (!isEssential(Task))
    return Copies[Context] < Witnesses;
  unsigned Limit = Run.Frames.size() > MostFrames ? Does(Steers)
                   : Does(Steers)                 ? MostInTask
                                                  : Witnesses;
  return CopiesInTask[{Task, Context}]++ < Limit;
}

FrameId Unfolder::frameFor(FrameId Context, TaskId Task, Site Caller) {
  FrameId Id =
      Copies[Context]++ == 0 ? Context : Run.Frames.add(Run.Frames[Context]);
  Frame &F = Run.Frames[Id];
  F.Unfolded = true;
  F.Task = Task;
  F.Caller = Caller;
  F.Depth = Caller ? Run.Frames[Caller.Frame].Depth + 1 : 0;
  return Id;
}

static bool isOnStack(const Execution &Run, FrameId Context, FrameId Top) {
  while (Top != None && Run.Frames[Top].Original != Context)
    Top = Run.Frames[Top].Caller.Frame;
  return Top != None;
}

void Unfolder::unfoldCalls(FrameId Id, std::vector<FrameId> &Pending) {
  Frame &F = Run.Frames[Id];
  for (Targets &Called : F.Calls) {
    Site At{Id, Called.Call};
    for (TaskId Launched : Called.Launched)
      Run.Tasks[Launched].Launches.push_back(At);
    for (Callee &C : Called.Callees) {
      FrameId Context = Run.Frames[C.Frame].Original;
      // What a function does by calling itself, its outer call shows already.
      bool Recurs = Contexts[Context].Size == CallSummary::Huge &&
                    isOnStack(Run, Context, Id);
      C.Summarized = Recurs || !needsFrame(Context, F.Task);
      C.Omitted = C.Summarized && !Recurs && isEssential(F.Task) &&
                  (Contexts[Context].Bits & (Steers | Synchronizes));
      C.Frame = C.Summarized ? Context : frameFor(Context, F.Task, At);
      if (C.Summarized)
        continue;
      Run.Frames[C.Frame].Destroys = C.Destroys;
      Pending.push_back(C.Frame);
    }
  }
}

void Unfolder::unfold() {
  markReached();
  summarize();
  std::vector<llvm::SmallVector<Site, 1>> Solved;
  for (Task &T : Run.Tasks)
    Solved.push_back(std::exchange(T.Launches, {}));
  // The essential tasks come first, and so have the witnesses among them.
  for (bool Essential : {true, false})
    for (TaskId Id : Run.Tasks.ids()) {
      if (isEssential(Id) != Essential)
        continue;
      FrameId &Root = Run.Tasks[Id].Root;
      Root = frameFor(Root, Id, {});
      std::vector<FrameId> Pending = {Root};
      for (size_t Next = 0; Next < Pending.size(); ++Next)
        unfoldCalls(Pending[Next], Pending);
    }
  // No call launches an override; the site that made its object stands for one.
  for (TaskId Id : Run.Tasks.ids())
    if (Run.Tasks[Id].Launches.empty())
      Run.Tasks[Id].Launches = std::move(Solved[Id]);
}

void unfold(Execution &Run) { Unfolder(Run).unfold(); }

} // namespace shutdown_tidy::lifecycle
