//===- GraphBuilder.h - Turns frames into events ----------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_GRAPH_GRAPHBUILDER_H
#define SHUTDOWN_TIDY_LIFECYCLE_GRAPH_GRAPHBUILDER_H

#include "lifecycle/graph/Graph.h"
#include "lifecycle/graph/Sequences.h"

namespace shutdown_tidy::lifecycle {

class GraphBuilder {
public:
  GraphBuilder(Execution &Run, const Accesses &Touched)
      : Run(Run), Touched(Touched), Known(Run, Touched), G(Run.Kept),
        Bodies(Run.Frames.size()), Quiet(Run.Frames.size()) {}

  Graph build();

private:
  /// A frame's first and last event. The first has its caller's context.
  struct Body {
    EventId Entry = None;
    EventId End = None;
  };

  bool isMain(const Frame &F) const {
    return F.Depth == 1 && F.Fn.What == Main;
  }

  // GraphBuilder.cpp: frames, blocks and tasks.
  EventId create(Act Kind);
  Event &append(Act Kind, PlaceList Objects = {});
  Body bodyOf(FrameId Id);
  void addFrame(FrameId Id);
  EventId addTest(Condition When);
  EventId successorOf(EventId Test) const;
  void addReturn(FrameId Id, const facts::Block &B);
  void call(llvm::ArrayRef<Callee> Callees);
  void launch(TaskId Id, EventId From);
  void linkCleanup();

  // GraphEvents.cpp: instructions.
  bool isQuiet(FrameId Id);
  void addInstruction();
  void addAccess(Act Kind, size_t Operand);
  void addCall();
  void addDestruction();
  void addLibraryCall();
  void addDelay(const models::CallModel &Entry);
  void addRole(const LibraryCall &Call, const models::CallModel &Entry);
  PlaceList objectsOf(const LibraryCall &Call,
                      const models::CallModel &Entry) const;
  PlaceList sharedOperands(size_t First, size_t Last) const;

  /// What each new event starts as.
  Event Context;
  Execution &Run;
  const Accesses &Touched;
  const facts::Function *Main = Run.Linked.Definitions->main().What;
  Conditions Known;
  Graph G;
  /// By frame.
  std::vector<Body> Bodies;
  std::vector<std::optional<bool>> Quiet;
  std::vector<FrameId> Pending;
  /// By head, the loops of the current frame that are made one trip.
  llvm::SmallDenseMap<BlockId, Walk> Walks;
  /// The event that the next one follows.
  EventId Last = None;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_GRAPH_GRAPHBUILDER_H
