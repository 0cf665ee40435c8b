//===- Conditions.cpp - What is known on each side of a branch ------------===//

#include "lifecycle/graph/Conditions.h"
#include "llvm/ADT/StringSwitch.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;

constexpr int StepsPerBranch = 160;
constexpr size_t MostAlternatives = 8;

bool Test::mayContradict(const Test &That) const {
  if (Kind != That.Kind || Places != That.Places)
    return false;
  if (!Label.empty() && !That.Label.empty())
    return Label != That.Label;
  auto [Low, High] = std::minmax(Value, That.Value);
  return llvm::none_of(
      std::array{Low - 1, Low, (Low + High) / 2, High, High + 1},
      [&](double Number) { return admits(Number) && That.admits(Number); });
}

bool anyTest(const Condition &When, llvm::function_ref<bool(const Test &)> Is) {
  return llvm::any_of(When,
                      [&](auto &Tests) { return llvm::any_of(Tests, Is); });
}

bool implies(const Condition &When, llvm::function_ref<bool(const Test &)> Is) {
  return !When.empty() && llvm::all_of(When, [&](auto &Tests) {
    return llvm::any_of(Tests, Is);
  });
}

static Condition always() { return Condition(1); }

static Condition only(Test T) {
  Condition When = always();
  When.front().push_back(std::move(T));
  return When;
}

static Condition truncated() {
  Test Rest;
  Rest.Truncated = true;
  return only(Rest);
}

/// Narrows \p A to where \p B holds too.
static void require(Condition &A, Condition &&B) {
  if (A.size() == 1 && A.front().empty()) {
    A = std::move(B);
    return;
  }
  if (A.size() * B.size() > MostAlternatives) {
    if (A.size() >= B.size())
      A = std::move(B);
    return require(A, truncated());
  }
  if (B.size() == 1) {
    for (Alternative &Left : A)
      Left.append(B.front());
    return;
  }
  Condition Product;
  for (const Alternative &Left : A)
    for (const Alternative &Right : B)
      Product.emplace_back(Left).append(Right);
  A = std::move(Product);
}

static Condition both(Condition A, Condition &&B) {
  require(A, std::move(B));
  return A;
}

static void addAlternatives(Condition &All, Condition &&More) {
  if (All.empty())
    All = std::move(More);
  else
    llvm::move(More, std::back_inserter(All));
  if (All.size() > MostAlternatives)
    All = truncated();
}

Condition Conditions::withinBudget(llvm::function_ref<Condition()> Explain) {
  Budget = StepsPerBranch;
  Condition When = Explain();
  if (Budget < 0)
    for (Alternative &Tests : When)
      for (Test &T : Tests)
        T.Truncated = true;
  return When;
}

std::array<Condition, 2> Conditions::sidesOf(Site At) {
  auto Side = [&](bool Truth) {
    return withinBudget([&] { return explain(At, truth(Truth)); });
  };
  std::array Sides{Side(true), Side(false)};
  if (Sides[0].empty() && Sides[1].empty())
    return {only(ask(Test::Other, At, truth(true))),
            only(ask(Test::Other, At, truth(false)))};
  return Sides;
}

Condition Conditions::whenPredicateHolds(Site At) {
  return withinBudget([&] { return explainResults(At, truth(true)); });
}

Test Conditions::stopOf(Site At, const ValueSet &Token) const {
  Test Stop = ask(Test::Token, At, truth(true));
  Stop.Places = Token.places();
  return Stop;
}

Test Conditions::ask(Test::KindType Kind, Site At, Question Asked) {
  Test T;
  T.Kind = Kind;
  T.Is = Asked.Is;
  T.Value = Asked.Value;
  T.Label = Asked.Label;
  T.At = At;
  return T;
}

Condition Conditions::explain(Site At, Question Asked) {
  Test Opaque = ask(Test::Other, At, Asked);
  if (--Budget < 0)
    return only(Opaque);
  const facts::Instruction &I = Run.instruction(At);
  if (Asked.IsOptional &&
      (I.is(facts::Integral) || I.Kind == Op::Compare || I.Kind == Op::Not))
    return Opaque.admits(1) ? always() : Condition();
  switch (I.Kind) {
  case Op::Number:
    return Opaque.admits(I.Number) ? always() : Condition();
  case Op::Not:
  case Op::Present:
  case Op::Compare: {
    Condition Either;
    for (bool Truth : {true, false}) {
      if (!Opaque.admits(Truth))
        continue;
      Question Inner = truth(Truth != (I.Kind == Op::Not));
      Inner.Presence = Inner.IsOptional = I.Kind == Op::Present;
      addAlternatives(Either, I.Kind == Op::Compare
                                  ? explainComparison(At, Truth)
                                  : explain(operand(At, 0), Inner));
    }
    return Either;
  }
  case Op::Arithmetic:
    return explainOperands(At, I.Name.text() == "-" && !Opaque.admits(0));
  case Op::Size:
    Opaque.Kind = Test::Size;
    Opaque.Places = Run.operand(At, 0).places();
    return only(Opaque);
  case Op::Load:
    Asked.Presence |= !I.is(facts::Integral);
    return explainPlace(At, Run.operand(At, 0), Asked);
  case Op::Local:
  case Op::Field:
  case Op::Global:
    if (!Asked.Presence || I.Type.empty())
      return only(Opaque);
    return explainPlace(At, Run.Frames[At.Frame].Values[At.Reg], Asked);
  case Op::Parameter:
    return explainParameter(At, Asked);
  case Op::Cast:
    return I.is(facts::Checked) ? only(Opaque) : explain(operand(At, 0), Asked);
  case Op::Await:
  case Op::Call:
  case Op::CallVirtual:
  case Op::CallValue:
    return explainResults(At, Asked);
  case Op::CallLibrary:
    return explainLibraryCall(At, Asked);
  default:
    return only(Opaque);
  }
}

/// The time that has passed if a comparison of times has one of \p Outcomes.
static TimeLimit deadlineOf(const ValueSet &Left, const ValueSet &Right,
                            unsigned Outcomes, const Execution &Run) {
  TimeLimit First = timeOf(Left, 1, Run);
  TimeLimit Second = timeOf(Right, 1, Run);
  bool AreInstants = First.Origin && Second.Origin;
  TimeLimit Early{Bound::Instant, 0, {}};
  if (AreInstants ? First.Seconds <= Second.Seconds
                  : Left.has(Atom::Elapsed) && Right.has(Atom::Duration))
    return Outcomes & Greater ? Second : Early;
  if (AreInstants || (Right.has(Atom::Elapsed) && Left.has(Atom::Duration)))
    return Outcomes & Less ? First : Early;
  return {Bound::Unknown, 0, {}};
}

static bool isTime(const ValueSet &Values) {
  return Values.has(Atom::Instant) || Values.has(Atom::Elapsed);
}

Condition Conditions::explainComparison(Site At, bool Truth) {
  unsigned Outcomes = llvm::StringSwitch<unsigned>(Run.instruction(At).Name)
                          .Case("==", Equal)
                          .Case("!=", Unequal)
                          .Case("<", Less)
                          .Case("<=", Less | Equal)
                          .Case(">", Greater)
                          .Case(">=", Greater | Equal)
                          .Default(Anything);
  if (!Truth && Outcomes != Anything)
    Outcomes ^= Anything;
  if (isTime(Run.operand(At, 0)) || isTime(Run.operand(At, 1))) {
    Test Clock = ask(Test::Clock, At, {Anything});
    Clock.Time =
        deadlineOf(Run.operand(At, 0), Run.operand(At, 1), Outcomes, Run);
    return only(Clock);
  }
  bool LiteralFirst = Run.instruction(operand(At, 0)).Kind == Op::Number;
  for (size_t Fixed : {LiteralFirst ? 0 : 1, LiteralFirst ? 1 : 0}) {
    const ValueSet &Values = Run.operand(At, Fixed);
    if (Values.size() != 1)
      continue;
    const Atom &Constant = *Values.begin();
    if (Constant.Kind != Atom::Number && Constant.Kind != Atom::Text)
      continue;
    bool Mirrored = Fixed == 0 && !(Outcomes & Less) != !(Outcomes & Greater);
    Question Asked{static_cast<Relation>(Outcomes ^ (Mirrored ? Unequal : 0)),
                   Constant.Amount};
    if (Constant.Source && Outcomes == Equal)
      Asked.Label = Constant.Source->Name;
    if (Constant.Kind == Atom::Text)
      Asked.Is = Anything;
    return explain(operand(At, 1 - Fixed), Asked);
  }
  return explainOperands(At, !(Outcomes & Equal));
}

Condition Conditions::explainOperands(Site At, bool Differ) {
  Condition Both = both(explain(operand(At, 0), {Anything}),
                        explain(operand(At, 1), {Anything}));
  for (Alternative &Tests : Both)
    for (Test &T : Tests)
      T.Differs |= Differ;
  return Both;
}

/// Whether somebody puts an empty item in: `Jobs.push(nullptr)`. A queue of
/// numbers has zeros of its own.
static bool holdsSentinel(const Execution &Run, const Accesses &Touched,
                          PlaceId Queue) {
  return llvm::any_of(Touched.writers(Queue), [&](Site Write) {
    const facts::Instruction &I = Run.instruction(Write);
    return I.Kind == Op::Store && !I.is(facts::Integral) &&
           Run.operand(Write, 1).hasNumber(0);
  });
}

Condition Conditions::explainPlace(Site At, const ValueSet &Pointers,
                                   Question Asked) {
  Test Cell = ask(Test::Cell, At, Asked);
  Cell.Places = Pointers.places();
  if (Cell.Places.size() != 1)
    return only(Cell.Places.empty() ? ask(Test::Other, At, Asked) : Cell);
  PlaceId Id = Cell.Places.front();
  const Place &Subject = Run.Places[Id];
  auto Present = [&] { return Cell.admits(1) ? always() : Condition(); };
  // An item that was taken is there, unless an empty one is sent as a sentinel.
  if (Asked.Presence && Touched.isContainer(Id))
    return Budget > StepsPerBranch - 4 || holdsSentinel(Run, Touched, Id)
               ? only(ask(Test::Other, At, Asked))
               : Present();
  // A field of a library's result, such as a count of connections.
  if (const Place &Whole = Run.Places[Run.Places.outermost(Id)];
      Whole.is(Op::CallLibrary) && Touched.writers(Id).empty())
    return only(ask(Test::Result, Whole.Made, Asked));
  // `pollfd Watch{Fd, POLLIN, 0}` is not still zero after `poll`.
  if (Site Filler = Touched.fillerOf(Id))
    return only(ask(Test::Result, Run.inCallersOf(At.Frame, Filler), Asked));
  if (!Subject.is(Op::Local) || Touched.isShared(Id))
    return only(Cell);
  if (Subject.Contents.has(Atom::Signal))
    return explainSignal(At, Subject.Contents, Asked);
  llvm::ArrayRef<Site> Writers = Touched.writers(Id);
  if (Writers.empty() && Subject.Class)
    return Present();
  if (Writers.empty() ||
      ((Subject.Escaped || Subject.Untracked) && !Subject.Class))
    return only(ask(Test::Other, At, Asked));

  Condition Any;
  for (Site Write : Writers)
    addAlternatives(Any,
                    explainWrite(Run.inCallersOf(At.Frame, Write), At, Asked));
  // A library may have kept the local's address.
  if (Any.empty() && Subject.Contents.has(Atom::Unknown) && !Asked.Presence)
    return only(ask(Test::Other, At, Asked));
  for (Alternative &Tests : Any)
    for (Test &T : Tests)
      T.Snapshot |= !Subject.Maker->is(facts::Temporary);
  bool Changes = llvm::any_of(Writers, [&](Site Write) {
    const facts::Instruction &I = Run.instruction(Write);
    return I.Kind == Op::Adjust ||
           (I.Kind == Op::Store && !I.is(facts::Initializes) &&
            Run.instruction(operand(Write, 1)).Kind == Op::Number);
  });
  if (Changes && !Asked.Presence)
    require(Any, only(Cell));
  return Any;
}

/// A handler that is installed for several signals is a task for each, which
/// takes only that signal's case of `switch (Signal)`.
Condition Conditions::explainSignal(Site At, const ValueSet &Values,
                                    Question Asked) {
  Test Signal = ask(Test::Signal, At, Asked);
  bool IsRuledOut = Run.Tasks[Run.taskAt(At)].Kind == TaskKind::SignalHandler &&
                    llvm::all_of(Values, [&](const Atom &A) {
                      return A.Kind == Atom::Signal && !Signal.admits(A.Amount);
                    });
  return IsRuledOut ? Condition() : only(Signal);
}

Condition Conditions::explainWrite(Site Write, Site Read, Question Asked) {
  const facts::Instruction &I = Run.instruction(Write);
  if (I.Kind == Op::CallLibrary)
    return only(ask(Test::Result, Write, {Anything}));
  if (I.Kind != Op::Store && I.Kind != Op::Copy)
    return I.Operands.size() > 1 ? explain(operand(Write, 1), {Anything})
                                 : always();
  const ControlFlow &Flow = Run.flowOf(Write.Frame);
  BlockId Block = Flow.blockOf(Write.Reg);
  if (!Flow.isReachable(Block))
    return {};
  Condition Value = explain(operand(Write, 1), Asked);
  // With no value asked for, it is no matter which write gave it.
  if (Asked.Is == Anything || Value.empty())
    return Value;
  BlockId Since = 0;
  if (Write.Frame == Read.Frame && Flow.isReachable(Flow.blockOf(Read.Reg)))
    Since = Flow.commonDominator(Block, Flow.blockOf(Read.Reg));
  return both(guard(Write.Frame, Block, Since), std::move(Value));
}

Condition Conditions::explainParameter(Site At, Question Asked) {
  const Frame &F = Run.Frames[At.Frame];
  auto Index = static_cast<size_t>(Run.instruction(At).Number);
  if (F.Arguments[Index].has(Atom::Signal))
    return explainSignal(At, F.Arguments[Index], Asked);
  if (F.Caller && F.Unfolded) {
    const facts::Instruction &Call = Run.instruction(F.Caller);
    // A call of the function by itself has other arguments.
    bool Recurs = llvm::any_of(F.Fn->Code, [&](const facts::Instruction &I) {
      return I.Kind == Op::Call && I.Name == F.Fn->Id;
    });
    if ((Call.Kind == Op::Call || Call.Kind == Op::CallVirtual) &&
        Index < Call.Operands.size() && !Call.PlaceOperands && !Recurs)
      return explain(operand(F.Caller, Index), Asked);
  }
  return only(ask(Test::Other, At, Asked));
}

Condition Conditions::explainResults(Site At, Question Asked) {
  const Targets *Called = Run.targets(At);
  if (!Called || Called->Unseen || Called->Callees.empty())
    return only(ask(Test::Other, At, Asked));
  Condition Any;
  for (Callee C : Called->Callees)
    for (BlockId Id : Run.flowOf(C.Frame).order()) {
      const facts::Block &B = Run.Frames[C.Frame].Fn->Blocks[Id];
      if (B.Result == facts::NoRegister)
        continue;
      if (Condition Value = explain({C.Frame, B.Result}, Asked); !Value.empty())
        addAlternatives(Any, both(guard(C.Frame, Id, 0), std::move(Value)));
      if (Budget < 0)
        return only(ask(Test::Other, At, Asked));
    }
  return Any;
}

Condition Conditions::explainLibraryCall(Site At, Question Asked) {
  Test Result = ask(Test::Result, At, Asked);
  LibraryCall Call(Run, At);
  for (const models::CallModel *Entry : Call.entries()) {
    if (Entry->Does == models::Role::StopRequested) {
      Result.Kind = Test::Token;
      Result.Places = Call.object(*Entry).places();
      return only(Result);
    }
    if (!Entry->Calls || Entry->Calls->Runs != models::Context::Predicate ||
        Asked.Is == Anything)
      continue;
    Condition Known =
        both(only(Result), explainResults(At, truth(Result.admits(1))));
    // With no time limit, only the token ends a wait whose predicate is false.
    if (Entry->Value && !Entry->Time && !Result.admits(1))
      require(Known, only(stopOf(At, Call.values(Entry->Value))));
    return Known;
  }
  if (Run.Frames[At.Frame].Values[At.Reg].has(Atom::Signal))
    Result.Kind = Test::Signal;
  // A comparison of texts, such as `strcmp`, gives zero if they are equal.
  for (size_t I = 0; I < Run.instruction(At).Operands.size(); ++I)
    for (const Atom &A : Run.operand(At, I))
      if (A.Kind == Atom::Text && Asked.Is == Equal && Asked.Value == 0 &&
          !Asked.Presence)
        Result.Label = A.Source->Name;
  return only(Result);
}

/// The tests on the ways to \p Block from \p Since, which dominates it.
Condition Conditions::guard(FrameId Frame, BlockId Block, BlockId Since) {
  const ControlFlow &Flow = Run.flowOf(Frame);
  Condition Known = always();
  for (; Block != Since && --Budget >= 0; Block = Flow.dominator(Block)) {
    if (Flow.predecessors(Block).size() > 1 && Flow.rejoins(Block))
      continue;
    Condition Ways;
    for (BlockId From : Flow.predecessors(Block)) {
      const facts::Block &B = Run.Frames[Frame].Fn->Blocks[From];
      Condition Way = guard(Frame, From, Flow.dominator(Block));
      if (B.Condition != facts::NoRegister)
        require(Way, explain({Frame, B.Condition},
                             truth(B.Successors.front() == Block)));
      addAlternatives(Ways, std::move(Way));
    }
    require(Known, std::move(Ways));
  }
  return Known;
}

} // namespace shutdown_tidy::lifecycle
