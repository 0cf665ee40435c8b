//===- Unfold.cpp - Frames for the calls that matter ----------------------===//

#include "lifecycle/pointsto/Unfold.h"
#include "lifecycle/pointsto/Activities.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

namespace {

class Unfolder {
public:
  explicit Unfolder(Execution &Run)
      : Run(Run), Known(findActivities(Run)), Copies(Run.Frames.size()),
        Exhausted(Run.Frames.size()),
        Allowance(std::clamp<size_t>(24'000'000 / Run.Size, 16, 2000)),
        Witnesses(std::clamp<size_t>(400'000 / Run.Size, 1, 8)) {}

  void unfold();

private:
  /// What the frames of a function, or of a template's instances, come to.
  struct Cost {
    size_t Instructions = 0;
    unsigned Contexts = 0;
    unsigned Frames = 0;

    /// Its contexts have been unfolded over and over.
    bool isWorn() const { return Frames > 128 + 3 * Contexts; }
  };

  bool isEssential(TaskId Id) const;
  bool leads(TaskId Id) const;
  void numberSources();
  Cost &costOf(FrameId Context) { return Costs[Sources[Context]]; }
  bool leadsToNews(FrameId Context, unsigned Depth = 0);
  bool needsFrame(FrameId Context, const Frame &Caller);
  bool needsFrameToSteer(FrameId Context, const Frame &Caller);
  FrameId frameFor(FrameId Context, TaskId Task, Site Caller);
  void unfoldCalls(FrameId Id);

  Execution &Run;
  const Activities Known;
  /// By context, and by task and context: how many frames it has.
  std::vector<unsigned> Copies;
  llvm::DenseMap<std::pair<TaskId, FrameId>, unsigned> CopiesInTask;
  /// The contexts for which `leadsToNews` has failed.
  llvm::BitVector Exhausted;
  /// The instructions that any function's frames may come to, and the runs of a
  /// context that stand for all of them. A large program affords fewer.
  const size_t Allowance;
  const unsigned Witnesses;
  /// By context, and by the source that contexts share.
  std::vector<uint32_t> Sources;
  std::vector<Cost> Costs;
  /// The current task's frames, the shallowest first.
  std::vector<FrameId> Pending;
};

} // namespace

/// Whether the task may carry out the shutdown, or be waited for by name. The
/// others are handlers, and one of those is as good a witness as the next.
bool Unfolder::isEssential(TaskId Id) const {
  const Task &T = Run.Tasks[Id];
  return T.Kind == TaskKind::Main || T.Kind == TaskKind::Cleanup ||
         T.Kind == TaskKind::Thread || T.startsBy(Role::HandleSignal);
}

/// Whether the task is one of those that mostly do carry it out.
bool Unfolder::leads(TaskId Id) const {
  const Task &T = Run.Tasks[Id];
  auto IsAnotherSignal = [](const ValueSet &Given) {
    return Given.has(Atom::Signal) && !Given.hasNumber(SigTerm) &&
           !Given.hasNumber(SigInt);
  };
  return Id <= Execution::CleanupTask ||
         (T.startsBy(Role::HandleSignal) &&
          llvm::none_of(Run.Frames[T.Root].Arguments, IsAnotherSignal));
}

void Unfolder::numberSources() {
  llvm::DenseMap<uint64_t, uint32_t> Numbers;
  for (const Frame &F : Run.Frames) {
    const auto &[File, At] = F.Fn->Where;
    Sources.push_back(
        Numbers
            .try_emplace(llvm::hash_combine(File, At.Line, At.Column) >> 1,
                         Numbers.size())
            .first->second);
  }
  Costs.resize(Numbers.size());
}

/// Whether the context, or one that it calls, does something notable that no
/// frame shows yet. The thousandth instance of a logging template does not.
bool Unfolder::leadsToNews(FrameId Context, unsigned Depth) {
  constexpr unsigned EnoughFrames = 128;
  constexpr unsigned DeepestCall = 32;
  const CallSummary &Summary = Known.Contexts[Context];
  if (!(Summary.Bits & Notable) || Copies[Context] != 0 || Exhausted[Context])
    return false;
  if (Depth == DeepestCall || (costOf(Context).Frames < EnoughFrames &&
                               (Depth == 0 || Known.NotableItself[Context])))
    return true;
  Exhausted.set(Context);
  bool Leads = llvm::any_of(Summary.Callees, [&](uint32_t Callee) {
    return leadsToNews(FrameId(Callee), Depth + 1);
  });
  Exhausted[Context] = !Leads;
  return Leads;
}

/// For a call that synchronises, in an essential task.
bool Unfolder::needsFrameToSteer(FrameId Context, const Frame &Caller) {
  constexpr size_t SmallestTangle = 50'000;
  constexpr unsigned Far = 3;
  constexpr unsigned MostInTask = 64;
  constexpr size_t MostFrames = 1'000'000;
  bool Leads = leads(Caller.Task);
  bool IsWorn = costOf(Context).isWorn();
  // In the tangle at the heart of a daemon everything leads to some stop. The
  // real ones are close to where their task begins.
  bool IsTangle = Known.Contexts[Context].Size >= SmallestTangle;
  unsigned Distance = std::min(Known.Distances[Context], Far);
  if ((IsWorn && Caller.Depth > (Leads ? 4U : 2U)) ||
      (IsTangle && Caller.Depth + Distance > (Leads ? 7U : 3U)))
    return Copies[Context] == 0;
  bool DoesSteer = Known.Contexts[Context].Bits & Steers;
  unsigned Limit = IsTangle && Distance == Far      ? 2
                   : Run.Frames.size() > MostFrames ? DoesSteer
                   : DoesSteer                      ? MostInTask
                   : IsWorn                         ? 1
                                                    : Witnesses;
  return CopiesInTask[{Caller.Task, Context}]++ < Limit;
}

bool Unfolder::needsFrame(FrameId Context, const Frame &Caller) {
  constexpr size_t LargestWrapper = 80;
  constexpr size_t EnoughOfHandler = 100;
  const CallSummary &Summary = Known.Contexts[Context];
  const Cost &Spent = costOf(Context);
  auto Does = [&](unsigned Any) { return (Summary.Bits & Any) != 0; };
  if (Spent.Instructions + Summary.Size <= Allowance ||
      (Summary.Size <= LargestWrapper && Does(TakesLock) != Does(ReleasesLock)))
    return true;
  // In a signal handler, even a lock or a log line is a fault.
  bool Matters = Does(Steers | Synchronizes) ||
                 (Run.Tasks[Caller.Task].Kind == TaskKind::SignalHandler &&
                  Pending.size() < EnoughOfHandler);
  if (!Matters)
    return leadsToNews(Context);
  return isEssential(Caller.Task)
             ? needsFrameToSteer(Context, Caller)
             : Copies[Context] < (Spent.isWorn() ? 1 : Witnesses);
}

FrameId Unfolder::frameFor(FrameId Context, TaskId Task, Site Caller) {
  FrameId Id =
      Copies[Context]++ == 0 ? Context : Run.Frames.add(Run.Frames[Context]);
  Frame &F = Run.Frames[Id];
  F.Unfolded = true;
  F.Task = Task;
  F.Caller = Caller;
  F.Depth = Caller ? Run.Frames[Caller.Frame].Depth + 1 : 0;
  Cost &Spent = costOf(Context);
  Spent.Instructions += Known.Contexts[Context].Size;
  Spent.Contexts += Id == Context;
  ++Spent.Frames;
  Pending.push_back(Id);
  return Id;
}

static bool isOnStack(const Execution &Run, FrameId Context, FrameId Top) {
  while (Top != None && Run.Frames[Top].Original != Context)
    Top = Run.Frames[Top].Caller.Frame;
  return Top != None;
}

void Unfolder::unfoldCalls(FrameId Id) {
  Frame &F = Run.Frames[Id];
  // A thread's wake-ups have their witnesses; its stops and waits have none.
  unsigned Missed = !isEssential(F.Task) ? 0U
                    : Run.Tasks[F.Task].Kind == TaskKind::Thread
                        ? Steers
                        : Steers | Synchronizes;
  for (Targets &Called : F.Calls) {
    Site At{Id, Called.Call};
    for (TaskId Launched : Called.Launched)
      Run.Tasks[Launched].Launches.push_back(At);
    for (Callee &C : Called.Callees) {
      FrameId Context = Run.Frames[C.Frame].Original;
      const CallSummary &Summary = Known.Contexts[Context];
      // What a function does by calling itself, its outer call shows already.
      bool IsShown =
          (Summary.Size == CallSummary::Huge && isOnStack(Run, Context, Id)) ||
          (Copies[Context] != 0 && Run.Size > Execution::Crowded &&
           dropsCopy(Run, At, C));
      C.Summarized = IsShown || !needsFrame(Context, F);
      C.Omitted = C.Summarized && !IsShown && (Summary.Bits & Missed);
      C.Frame = C.Summarized ? Context : frameFor(Context, F.Task, At);
      if (!C.Summarized)
        Run.Frames[C.Frame].Destroys = C.Destroys;
    }
  }
}

void Unfolder::unfold() {
  numberSources();
  std::vector<llvm::SmallVector<Site, 1>> Solved;
  for (Task &T : Run.Tasks)
    Solved.push_back(std::exchange(T.Launches, {}));
  // The essential tasks come first, and so have the witnesses among them.
  for (bool Essential : {true, false})
    for (TaskId Id : Run.Tasks.ids()) {
      if (isEssential(Id) != Essential)
        continue;
      Pending.clear();
      Run.Tasks[Id].Root = frameFor(Run.Tasks[Id].Root, Id, {});
      // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
      for (size_t Next = 0; Next < Pending.size(); ++Next)
        unfoldCalls(Pending[Next]);
    }
  // No call launches an override; the site that made its object stands for one.
  for (TaskId Id : Run.Tasks.ids())
    if (Run.Tasks[Id].Launches.empty())
      Run.Tasks[Id].Launches = std::move(Solved[Id]);
}

void unfold(Execution &Run) { Unfolder(Run).unfold(); }

} // namespace shutdown_tidy::lifecycle
