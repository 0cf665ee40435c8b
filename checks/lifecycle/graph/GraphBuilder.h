//===- GraphBuilder.h - Turns frames into events ----------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_GRAPH_GRAPHBUILDER_H
#define SHUTDOWN_TIDY_LIFECYCLE_GRAPH_GRAPHBUILDER_H

#include "lifecycle/graph/Graph.h"
#include "lifecycle/graph/Sequences.h"

namespace shutdown_tidy::lifecycle {

class GraphBuilder {
public:
  GraphBuilder(const Execution &Run, const Accesses &Touched)
      : Run(Run), Touched(Touched), Known(Run, Touched),
        Quiet(Run.Frames.size()) {}

  Graph build();

private:
  /// One trip of a loop that is written out.
  struct Trip {
    const Walk *Of;
    size_t Number;
    const Trip *Outer;
  };

  /// One run of a frame. There are several if its call is in a loop that is
  /// written out, or is a destructor that an exception runs too.
  struct Body {
    FrameId Frame;
    /// The first has its caller's context.
    EventId Entry;
    EventId End;
    /// Null for a task's root.
    const Body *Parent;
    const Trip *During;
    bool Deliberate;
  };

  /// Where the blocks of the current body begin.
  struct Layout {
    llvm::SmallVector<EventId> Starts;
    llvm::BitVector Deliberate;
    llvm::SmallDenseMap<BlockId, LoopId> Loops;
    /// By the head of a loop that is written out, where its next trip begins.
    llvm::SmallDenseMap<BlockId, EventId> NextTrips;
  };

  bool isMain(const Frame &F) const {
    return F.Depth == 1 && F.Fn.What == Main;
  }

  // GraphBuilder.cpp: frames, blocks and tasks.
  EventId create(Act Kind);
  Event &append(Act Kind, PlaceList Objects = {});
  const Body &addBody(FrameId Id, const Body *Parent);
  void addFrame(const Body &B);
  void addBlocks(Layout &Blocks, BlockId Within);
  void addWalk(Layout &Blocks, BlockId Head, const Walk &InTurn);
  void addBlock(Layout &Blocks, BlockId Id);
  void addJumps(Layout &Blocks, BlockId Id);
  bool isOnlyWay(EventId From, BlockId Block, BlockId Next) const;
  void jump(Layout &Blocks, EventId From, BlockId Block, BlockId Next);
  LoopId loopAt(const Layout &Blocks, BlockId Head) const;
  bool testsStop(const Condition &When) const;
  EventId addTest(Condition When);
  void addReturn(const facts::Block &B);
  void call(llvm::ArrayRef<Callee> Callees);
  void launch(TaskId Id, EventId From);
  void linkCleanup();

  // GraphEvents.cpp: instructions.
  bool isQuiet(FrameId Id);
  bool allCallees(llvm::function_ref<bool(Callee)> Are) const;
  void addInstruction();
  void addAccess(Act Kind, size_t Operand);
  void addUnseen(Doubt Why);
  void addSummaries(llvm::ArrayRef<Callee> Alternatives);
  void addCall();
  void addDestruction();
  void addThrow();
  PlaceList sharedOperands(size_t First, size_t Last) const;

  // GraphRoles.cpp: library calls.
  void addLibraryCall();
  void addDelay(const models::CallModel &Entry);
  void addRole(const LibraryCall &Call, const models::CallModel &Entry);
  models::Role roleOf(const LibraryCall &Call, const models::CallModel &Entry,
                      llvm::ArrayRef<PlaceId> Objects) const;
  PlaceList objectsOf(const LibraryCall &Call,
                      const models::CallModel &Entry) const;

  /// What each new event starts as.
  Event Context;
  const Execution &Run;
  const Accesses &Touched;
  const facts::Function *Main = Run.Linked.Definitions->main().What;
  Conditions Known;
  Graph G;
  std::deque<Body> Bodies;
  std::deque<Walk> Walks;
  std::deque<Trip> Trips;
  /// By frame.
  std::vector<std::optional<bool>> Quiet;
  /// Where the handlers of each `try` begin.
  llvm::DenseMap<std::pair<const Body *, BlockId>, EventId> Handlers;

  /// A task's first call that a limit left out is named for all of them.
  llvm::DenseMap<TaskId, Site> FirstOmitted;
  /// The contexts that each task has a summary of.
  llvm::DenseSet<std::pair<TaskId, FrameId>> Summaries;
  const Body *Current = nullptr;
  const Trip *During = nullptr;
  /// The code is reached whatever happens, or because of a stop. So a `throw`
  /// here is meant to happen, and is followed; any other is an error path.
  bool Deliberate = true;
  /// The event that the next one follows.
  EventId Last = None;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_GRAPH_GRAPHBUILDER_H
