//===- GraphBuilder.cpp - Turns frames and blocks into events -------------===//

#include "lifecycle/graph/GraphBuilder.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

Graph buildGraph(Execution &Run, const Accesses &Touched) {
  return GraphBuilder(Run, Touched).build();
}

Graph GraphBuilder::build() {
  constexpr size_t MostEvents = 4'000'000;
  G.Spans.resize(Run.Tasks.size());
  launch(Execution::MainTask, None);
  launch(Execution::CleanupTask, None);
  for (const auto &[Id, T] : llvm::enumerate(Run.Tasks))
    if (T.Override)
      launch(Id, None);
  for (size_t Done = 0; Done < Pending.size(); ++Done) {
    if (G.Events.size() > MostEvents) {
      Run.stopShort(Pending[Done], "is too large to follow");
      break;
    }
    addFrame(Pending[Done]);
  }
  linkCleanup();
  return std::move(G);
}

EventId GraphBuilder::create(Act Kind) {
  G.Events.emplace_back(Context).Kind = Kind;
  return G.Events.size() - 1;
}

Event &GraphBuilder::append(Act Kind, PlaceList Objects) {
  EventId Id = create(Kind);
  G.link(std::exchange(Last, Id), Id, Edge::Flow);
  G.Events[Id].Objects = std::move(Objects);
  return G.Events[Id];
}

GraphBuilder::Body GraphBuilder::bodyOf(FrameId Id) {
  if (Bodies[Id].Entry == None) {
    Bodies[Id] = {create(Act::Point), create(Act::Point)};
    Pending.push_back(Id);
  }
  return Bodies[Id];
}

void GraphBuilder::launch(TaskId Id, EventId From) {
  Span &Launched = G.Spans[Id];
  if (Launched.Entry == None) {
    Event Launcher = std::exchange(Context, {});
    Context.Task = Id;
    Context.At = {Run.Tasks[Id].Root, None};
    Context.Position = Run.codeOf(Id)->Where.At;
    Body Root = bodyOf(Run.Tasks[Id].Root);
    EventId Resumed = std::exchange(Last, Launched.Entry = create(Act::Point));
    Launched.End = Root.End;
    if (const models::CallModel *Model = Run.Tasks[Id].Model;
        Model && Model->Calls->Delayed) {
      Context.At = Launcher.At;
      Context.Position = Launcher.Position;
      addDelay(*Model);
    }
    G.link(std::exchange(Last, Resumed), Root.Entry, Edge::Flow);
    Context = std::move(Launcher);
  }
  if (From != None)
    Launched.Launches.push_back(From);
}

/// Exit handlers run first, then the static destructors.
void GraphBuilder::linkCleanup() {
  EventId Destructors = G.Spans[Execution::CleanupTask].Entry;
  EventList Firsts = {Destructors};
  for (const auto &[Id, S] : llvm::enumerate(G.Spans))
    if (Run.Tasks[Id].Kind == TaskKind::Cleanup && !S.Launches.empty()) {
      Firsts.push_back(S.Entry);
      G.link(S.End, Destructors, Edge::Launch);
    }
  for (EventId Id = 0; Id < G.Events.size(); ++Id)
    if (G[Id].is(Role::ExitWithCleanup) &&
        Run.Tasks[G[Id].Task].Kind != TaskKind::SignalHandler)
      for (EventId First : Firsts)
        G.link(Id, First, Edge::Launch);
}

EventId GraphBuilder::addTest(Condition When) {
  EventId Id = create(Act::Test);
  G.Events[Id].When = &G.Conditions.emplace_back(std::move(When));
  G.link(Last, Id, Edge::Flow);
  return Id;
}

EventId GraphBuilder::successorOf(EventId Test) const {
  return llvm::find_if(llvm::reverse(G.Links),
                       [&](const Link &L) { return L.From == Test; })
      ->Out.To;
}

void GraphBuilder::addReturn(FrameId Id, const facts::Block &B) {
  const Frame &F = Run.Frames[Id];
  if (!isMain(F))
    return G.link(Last, Bodies[Id].End, Edge::Flow);
  Context.At = {Id, None};
  Event &Exit = append(Act::Call);
  Exit.Does = Role::ExitWithCleanup;
  Exit.Value = B.Result == facts::NoRegister ? 0 : F.Values[B.Result].number();
}

void GraphBuilder::addFrame(FrameId Id) {
  const Frame &F = Run.Frames[Id];
  const ControlFlow &Flow = Run.flowOf(Id);
  const Event &Caller = G[Bodies[Id].Entry];
  Context = {};
  Context.Task = Caller.Task;
  Context.Uncertain = Caller.Uncertain;

  Walks.clear();
  llvm::SmallDenseMap<BlockId, LoopId> Loops;
  auto LoopAt = [&](BlockId Head) {
    return Head == None ? Caller.Loop : Loops[Head];
  };
  llvm::SmallVector<EventId> Starts(F.Fn->Blocks.size(), None);
  Starts.front() = Bodies[Id].Entry;
  for (BlockId Current : Flow.order()) {
    const facts::Block &B = F.Fn->Blocks[Current];
    if (Starts[Current] == None)
      continue;
    Last = Starts[Current];
    if (Flow.loopOf(Current) == Current) {
      Loops[Current] = G.Loops.size();
      Loop &Made = G.Loops.emplace_back();
      Made.Head = Last;
      Made.Frame = Id;
      Made.Block = Current;
      Made.Outer = LoopAt(Flow.outerLoop(Current));
      if (B.TripCount != facts::NoRegister)
        Made.Trips = F.Values[B.TripCount].number();
      if (std::optional<Walk> Found = findWalk(Run, Touched, Id, Current)) {
        Walks[Current] = std::move(*Found);
        Made.Trips = 1;
      }
    }
    if (Current != 0) {
      G.Events[Last].Loop = LoopAt(Flow.loopOf(Current));
      G.Events[Last].Catches = B.InCatch;
    }
    Context.Loop = LoopAt(Flow.loopOf(Current));
    Context.InTry = Caller.InTry || B.InTry;
    for (facts::Register Reg = B.Begin; Reg < B.End; ++Reg) {
      Context.At = {Id, Reg};
      Context.Position = F.Fn->Code[Reg].At;
      addInstruction();
    }

    Context.At = {Id, B.Condition};
    Context.Position = B.At;
    if (B.Returns)
      addReturn(Id, B);
    EventId FirstSide = None;
    for (const auto &[Index, Next] : llvm::enumerate(B.Successors)) {
      EventId From = Last;
      if (B.Condition != facts::NoRegister) {
        Condition When = Known.whenValueIs(Context.At, Index == 0);
        if (When.empty())
          continue;
        From = addTest(std::move(When));
        if (EventId Other = std::exchange(FirstSide, From); Other != None) {
          G.Events[From].Otherwise = Other;
          G.Events[Other].Otherwise = From;
        }
        for (BlockId Head = Flow.loopOf(Current);
             Head != None && !Flow.isInLoop(Next, Head);
             Head = Flow.outerLoop(Head)) {
          G.Events[From].Leaves = true;
          G.Loops[Loops[Head]].Exits.push_back(From);
        }
      }
      if (Flow.isBackEdge(Current, Next) && Walks.contains(Next)) {
        for (EventId Exit : G.Loops[Loops[Next]].Exits)
          if (G[Exit].At.Reg == F.Fn->Blocks[Next].Condition)
            G.link(From, successorOf(Exit), Edge::Flow);
        continue;
      }
      if (Starts[Next] == None)
        Starts[Next] = create(Act::Point);
      G.link(From, Starts[Next],
             Flow.isBackEdge(Current, Next) ? Edge::Back : Edge::Flow);
    }
  }
}

void GraphBuilder::call(llvm::ArrayRef<Callee> Callees) {
  while (!Callees.empty()) {
    auto Step = Callees.take_while(
        [&](Callee C) { return C.Step == Callees.front().Step; });
    Callees = Callees.drop_front(Step.size());
    if (llvm::all_of(Step, [&](Callee C) { return isQuiet(C.Frame); }))
      continue;
    EventId After = create(Act::Point);
    for (Callee C : Step) {
      const Frame &F = Run.Frames[C.Frame];
      Body Called = bodyOf(C.Frame);
      G.link(Last, Called.Entry, Edge::Flow);
      G.link(F.Merged ? Last : Called.End, After, Edge::Flow);
      if (F.Merged && Run.outline(F.Fn).Waits)
        G.Events[After].Kind = Act::Unseen;
    }
    Last = After;
  }
}

} // namespace shutdown_tidy::lifecycle
