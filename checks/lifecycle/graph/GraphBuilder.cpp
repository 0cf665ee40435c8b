//===- GraphBuilder.cpp - Turns frames and blocks into events -------------===//

#include "lifecycle/graph/GraphBuilder.h"
#include "lifecycle/graph/Build.h"
#include "llvm/Support/SaveAndRestore.h"

namespace shutdown_tidy::lifecycle {

using models::Role;

Graph buildGraph(const Execution &Run, const Accesses &Touched) {
  return GraphBuilder(Run, Touched).build();
}

Graph GraphBuilder::build() {
  G.Spans = Table<TaskId, Span>(Run.Tasks.size());
  launch(Execution::MainTask, None);
  launch(Execution::CleanupTask, None);
  for (const auto &[Id, T] : Run.Tasks.entries())
    if (T.Override)
      launch(Id, None);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
  for (size_t Done = 0; Done < Bodies.size(); ++Done)
    addFrame(Bodies[Done]);
  linkCleanup();
  return std::move(G);
}

EventId GraphBuilder::create(Act Kind) {
  EventId Id = G.Events.add(Context);
  G.Events[Id].Kind = Kind;
  return Id;
}

Event &GraphBuilder::append(Act Kind, PlaceList Objects) {
  EventId Id = create(Kind);
  G.link(std::exchange(Last, Id), Id, Edge::Flow);
  G.Events[Id].Objects = std::move(Objects);
  return G.Events[Id];
}

const GraphBuilder::Body &GraphBuilder::addBody(FrameId Id,
                                                const Body *Parent) {
  return Bodies.emplace_back(Body{Id, create(Act::Point), create(Act::Point),
                                  Parent, Parent ? During : nullptr,
                                  !Parent || Deliberate});
}

void GraphBuilder::launch(TaskId Id, EventId From) {
  Span &Launched = G.Spans[Id];
  if (Launched.Entry == None) {
    Event Launcher = std::exchange(Context, {});
    Context.Task = Id;
    Context.At = {Run.Tasks[Id].Root, None};
    Context.Position = Run.codeOf(Id)->Where.At;
    const Body &Root = addBody(Run.Tasks[Id].Root, nullptr);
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
  for (const auto &[Id, S] : G.Spans.entries())
    if (Run.Tasks[Id].Kind == TaskKind::Cleanup && !S.Launches.empty()) {
      Firsts.push_back(S.Entry);
      G.link(S.End, Destructors, Edge::Launch);
    }
  for (const auto &[Id, E] : G.Events.entries())
    if (E.is(Role::ExitWithCleanup) &&
        Run.Tasks[E.Task].Kind != TaskKind::SignalHandler)
      for (EventId First : Firsts)
        G.link(Id, First, Edge::Launch);
}

EventId GraphBuilder::addTest(Condition When) {
  EventId Id = create(Act::Test);
  G.Events[Id].When = &G.Conditions.emplace_back(std::move(When));
  G.link(Last, Id, Edge::Flow);
  return Id;
}

void GraphBuilder::addReturn(const facts::Block &B) {
  const Frame &F = Run.Frames[Current->Frame];
  Context.At = {Current->Frame, None};
  if (F.Fn.In->Broken && F.Fn->Where)
    addUnseen({DoubtKind::BrokenCode, Context.At});
  if (!isMain(F))
    return G.link(Last, Current->End, Edge::Flow);
  Event &Exit = append(Act::Call);
  Exit.Does = Role::ExitWithCleanup;
  Exit.Value = B.Result == facts::NoRegister ? 0 : F.Values[B.Result].number();
}

void GraphBuilder::addFrame(const Body &B) {
  const Frame &F = Run.Frames[B.Frame];
  const Event &Caller = G[B.Entry];
  Current = &B;
  During = B.During;
  Context = {};
  Context.Task = Caller.Task;
  Context.Uncertain = Caller.Uncertain;
  Context.Why = Caller.Why;
  Context.During = Caller.During;
  // Which of its callers' objects such a context stops or closes is not known.
  if (F.Merged && (F.Does & Steers) && !Context.Uncertain &&
      llvm::any_of(F.Arguments, [](const ValueSet &Given) {
        return Given.places().size() > 1;
      })) {
    Context.Uncertain = true;
    Context.Why = {DoubtKind::Limit, {B.Frame, None}};
  }
  Layout Blocks;
  Blocks.Starts.assign(F.Fn->Blocks.size(), None);
  Blocks.Starts.front() = B.Entry;
  Blocks.Deliberate.resize(F.Fn->Blocks.size());
  Blocks.Deliberate[0] = B.Deliberate;
  addBlocks(Blocks, None);
}

LoopId GraphBuilder::loopAt(const Layout &Blocks, BlockId Head) const {
  return Head == None ? G[Current->Entry].Loop : Blocks.Loops.lookup(Head);
}

/// Adds the blocks that have a start, and are in the loop \p Within if given.
void GraphBuilder::addBlocks(Layout &Blocks, BlockId Within) {
  const Frame &F = Run.Frames[Current->Frame];
  const ControlFlow &Flow = Run.flowOf(Current->Frame);
  for (BlockId Id : Flow.order()) {
    if (Blocks.Starts[Id] == None ||
        (Within != None && !Flow.isInLoop(Id, Within)))
      continue;
    Last = Blocks.Starts[Id];
    if (Flow.loopOf(Id) == Id && Id != Within) {
      if (auto InTurn = Walk::find(Run, Touched, Current->Frame, Id)) {
        addWalk(Blocks, Id, Walks.emplace_back(std::move(*InTurn)));
        continue;
      }
      Loop Made;
      Made.Head = Last;
      Made.Frame = Current->Frame;
      Made.Block = Id;
      Made.Outer = loopAt(Blocks, Flow.outerLoop(Id));
      Made.IsWalk = F.Fn->Blocks[Id].Walks != facts::NoRegister ||
                    F.Fn->Blocks[Id].TripCount != facts::NoRegister;
      if (F.Fn->Blocks[Id].TripCount != facts::NoRegister)
        Made.Trips = F.Values[F.Fn->Blocks[Id].TripCount].number();
      Blocks.Loops[Id] = G.Loops.add(std::move(Made));
    }
    addBlock(Blocks, Id);
  }
}

void GraphBuilder::addWalk(Layout &Blocks, BlockId Head, const Walk &InTurn) {
  const ControlFlow &Flow = Run.flowOf(Current->Frame);
  Blocks.Loops[Head] = loopAt(Blocks, Flow.outerLoop(Head));
  for (size_t Number = 0; Number < InTurn.trips(); ++Number) {
    llvm::SaveAndRestore<const Trip *> InTrip(
        During, &Trips.emplace_back(Trip{&InTurn, Number, During}));
    Blocks.Starts[Head] = Last;
    Blocks.NextTrips[Head] = create(Act::Point);
    addBlocks(Blocks, Head);
    Last = Blocks.NextTrips[Head];
    for (BlockId Id : Flow.order())
      if (Flow.isInLoop(Id, Head))
        Blocks.Starts[Id] = None;
  }
  G.Events[Last].Loop = Blocks.Loops[Head];
  for (BlockId Next : Run.Frames[Current->Frame].Fn->Blocks[Head].Successors)
    if (!Flow.isInLoop(Next, Head)) {
      Blocks.Deliberate[Next] = Blocks.Deliberate[Head];
      jump(Blocks, Last, Head, Next);
    }
}

void GraphBuilder::addBlock(Layout &Blocks, BlockId Id) {
  const facts::Function &F = *Run.Frames[Current->Frame].Fn.What;
  const facts::Block &B = F.Blocks[Id];
  Context.Loop = loopAt(Blocks, Run.flowOf(Current->Frame).loopOf(Id));
  Context.InTry = G[Current->Entry].InTry || B.InTry;
  G.Events[Last].Loop = Context.Loop;
  Deliberate = Blocks.Deliberate[Id];

  for (facts::Register Reg = B.Begin; Reg < B.End; ++Reg) {
    Context.At = {Current->Frame, Reg};
    Context.Position = F.Code[Reg].At;
    addInstruction();
  }
  Context.At = {Current->Frame, B.Condition};
  Context.Position = B.At;
  if (B.Returns)
    addReturn(B);
  addJumps(Blocks, Id);
}

/// Whether the branch is taken because of a signal, or of a flag that another
/// task sets.
bool GraphBuilder::testsStop(const Condition &When) const {
  return implies(When, [&](const Test &T) {
    return T.Kind == Test::Signal || T.Kind == Test::Token ||
           (T.Kind == Test::Cell && Touched.isShared(T.Places.front()) &&
            Touched.initialValue(T.Places.front()) &&
            !T.admits(*Touched.initialValue(T.Places.front())) &&
            Touched.holdsConstants(T.Places.front()));
  });
}

void GraphBuilder::addJumps(Layout &Blocks, BlockId Id) {
  const ControlFlow &Flow = Run.flowOf(Current->Frame);
  const facts::Block &B = Run.Frames[Current->Frame].Fn->Blocks[Id];
  EventId FirstSide = None;
  std::array<Condition, 2> Sides;
  if (B.Condition != facts::NoRegister && !Blocks.NextTrips.contains(Id))
    Sides = Known.sidesOf(Context.At);
  for (const auto &[Index, Next] : llvm::enumerate(B.Successors)) {
    EventId From = Last;
    bool IsDeliberate = Deliberate;
    if (Blocks.NextTrips.contains(Id)) {
      if (!Flow.isInLoop(Next, Id))
        continue;
    } else if (B.Condition != facts::NoRegister) {
      Condition &When = Sides[Index];
      if (When.empty())
        continue;
      IsDeliberate = testsStop(When);
      From = addTest(std::move(When));
      if (EventId Other = std::exchange(FirstSide, From); Other != None) {
        G.Events[From].Otherwise = Other;
        G.Events[Other].Otherwise = From;
      }
      for (BlockId Head = Flow.loopOf(Id);
           Head != None && !Flow.isInLoop(Next, Head);
           Head = Flow.outerLoop(Head)) {
        if (Blocks.NextTrips.contains(Head))
          continue;
        G.Events[From].Leaves = true;
        G.Loops[Blocks.Loops[Head]].Exits.push_back(From);
      }
    }
    // Where ways meet again, it is as it was before they parted.
    Blocks.Deliberate[Next] =
        Flow.predecessors(Next).size() > 1 && Flow.dominator(Next) != Id
            ? Blocks.Deliberate.test(Flow.dominator(Next))
            : IsDeliberate;
    jump(Blocks, From, Id, Next);
  }
}

/// Whether \p Next needs no event of its own to begin with: it is in the same
/// loop, only \p From leads to it, and that leads nowhere else.
bool GraphBuilder::isOnlyWay(EventId From, BlockId Block, BlockId Next) const {
  const ControlFlow &Flow = Run.flowOf(Current->Frame);
  const facts::Function &F = *Run.Frames[Current->Frame].Fn.What;
  return Flow.predecessors(Next).size() == 1 && Flow.loopOf(Next) != Next &&
         Flow.loopOf(Next) == Flow.loopOf(Block) && !F.Blocks[Next].Catches &&
         (From != Last || F.Blocks[Block].Successors.size() == 1);
}

void GraphBuilder::jump(Layout &Blocks, EventId From, BlockId Block,
                        BlockId Next) {
  bool IsBack = Run.flowOf(Current->Frame).isBackEdge(Block, Next);
  if (IsBack && Blocks.NextTrips.contains(Next))
    return G.link(From, Blocks.NextTrips[Next], Edge::Flow);
  if (isOnlyWay(From, Block, Next)) {
    Blocks.Starts[Next] = From;
    return;
  }
  if (Blocks.Starts[Next] == None)
    Blocks.Starts[Next] = create(Act::Point);
  if (Run.Frames[Current->Frame].Fn->Blocks[Next].Catches) {
    Handlers[{Current, Next}] = Blocks.Starts[Next];
    EventId Exception = create(Act::Point);
    G.Events[Exception].Catches = true;
    G.link(std::exchange(From, Exception), Exception, Edge::Flow);
  }
  G.link(From, Blocks.Starts[Next], IsBack ? Edge::Back : Edge::Flow);
}

void GraphBuilder::call(llvm::ArrayRef<Callee> Callees) {
  constexpr size_t MostEvents = 8'000'000;
  while (!Callees.empty()) {
    auto Step = Callees.take_while(
        [&](Callee C) { return C.Step == Callees.front().Step; });
    Callees = Callees.drop_front(Step.size());
    EventId Before = Last;
    llvm::SmallSetVector<EventId, 2> Ends;
    llvm::SmallVector<Callee> Summarized;
    for (Callee C : Step) {
      C.Omitted |= G.Events.size() > MostEvents;
      if (C.Summarized || C.Omitted) {
        Summarized.push_back(C);
      } else if (isQuiet(C.Frame)) {
        Ends.insert(Before);
      } else {
        const Body &Called = addBody(C.Frame, Current);
        G.link(Before, Called.Entry, Edge::Flow);
        Ends.insert(Called.End);
      }
    }
    if (!Summarized.empty()) {
      addSummaries(Summarized);
      Ends.insert(Last);
    }
    Last = Ends.size() == 1 ? Ends.front() : create(Act::Point);
    for (EventId End :
         Ends.size() == 1 ? llvm::ArrayRef<EventId>() : Ends.getArrayRef())
      G.link(End, Last, Edge::Flow);
  }
}

} // namespace shutdown_tidy::lifecycle
