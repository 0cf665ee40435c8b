//===- LowerStatement.cpp - Statements, scopes and control flow -----------===//

#include "facts/FunctionBuilder.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace shutdown_tidy::facts {

void FunctionBuilder::statement(const Stmt *S) {
  Nesting Level(*this);
  if (!S || TooLarge)
    return;
  moveTo(S->getBeginLoc());
  size_t Outer = Cleanups.size();
  if (const auto *E = dyn_cast<Expr>(S))
    return discard(E);
  if (const auto *Declarations = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : Declarations->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(D))
        declare(*Variable);
    return;
  }
  if (const auto *Label = dyn_cast<LabelStmt>(S)) {
    jump(labelBlock(Label->getDecl()));
    enter(labelBlock(Label->getDecl()));
    return statement(Label->getSubStmt());
  }
  if (isa<SwitchCase>(S)) {
    // Labels in a row nest in the AST, however many they are.
    for (; isa<SwitchCase>(S); S = cast<SwitchCase>(S)->getSubStmt()) {
      jump(labelBlock(S));
      enter(labelBlock(S));
    }
    return statement(S);
  }

  llvm::SaveAndRestore InScope(ScopeEnd, S->getEndLoc());
  llvm::SaveAndRestore InBranch(Branches, Branches + !isa<CompoundStmt>(S));
  if (const auto *Compound = dyn_cast<CompoundStmt>(S)) {
    for (const Stmt *Child : Compound->body())
      statement(WholeStatement = Child);
  } else if (const auto *If = dyn_cast<IfStmt>(S)) {
    lowerIf(*If);
  } else if (const auto *While = dyn_cast<WhileStmt>(S)) {
    lowerLoop(While->getConditionVariableDeclStmt(), While->getCond(),
              While->getBody(), nullptr, /*TestsFirst=*/true);
  } else if (const auto *Do = dyn_cast<DoStmt>(S)) {
    lowerLoop(nullptr, Do->getCond(), Do->getBody(), nullptr,
              /*TestsFirst=*/false);
  } else if (const auto *For = dyn_cast<ForStmt>(S)) {
    statement(For->getInit());
    lowerLoop(For->getConditionVariableDeclStmt(), For->getCond(),
              For->getBody(), For->getInc(), /*TestsFirst=*/true);
  } else if (const auto *RangeFor = dyn_cast<CXXForRangeStmt>(S)) {
    lowerRangeFor(*RangeFor);
  } else if (const auto *Switch = dyn_cast<SwitchStmt>(S)) {
    lowerSwitch(*Switch);
  } else if (const auto *Try = dyn_cast<CXXTryStmt>(S)) {
    lowerTry(*Try);
  } else if (const auto *Return = dyn_cast<ReturnStmt>(S)) {
    lowerReturn(Return->getRetValue());
  } else if (const auto *Coreturn = dyn_cast<CoreturnStmt>(S)) {
    lowerReturn(Coreturn->getOperand());
  } else if (isa<BreakStmt>(S) && !Breaks.empty()) {
    leave(Breaks.back());
  } else if (isa<ContinueStmt>(S) && !Continues.empty()) {
    leave(Continues.back());
  } else if (const auto *Goto = dyn_cast<GotoStmt>(S)) {
    lowerGoto(*Goto);
  } else if (const auto *Coroutine = dyn_cast<CoroutineBodyStmt>(S)) {
    statement(Coroutine->getBody());
  } else if (const auto *Attributed = dyn_cast<AttributedStmt>(S)) {
    statement(Attributed->getSubStmt());
  }
  if (Cleanups.size() > Outer)
    leaveScope(Outer, S->getEndLoc());
}

void FunctionBuilder::scoped(const Stmt *S) {
  size_t Outer = Cleanups.size();
  statement(S);
  if (Cleanups.size() > Outer)
    leaveScope(Outer, S->getEndLoc());
}

void FunctionBuilder::declare(const VarDecl &Variable) {
  if (Variable.isInvalidDecl()) {
    unknownCall();
    return;
  }
  std::string Id = Unit.requireVariable(Variable);
  if (!Variable.hasLocalStorage())
    return;
  QualType Type = Variable.getType();
  const Expr *Initializer = Variable.getInit();
  const Expr *Bare = Initializer ? withoutWrappers(Initializer) : nullptr;
  const RecordDecl *Class = TypeOf.objectClass(Type);
  moveTo(Variable.getLocation());
  if (Bare && Type->getContainedAutoType())
    countMention(Bare, 1);

  bool Owns = !Type->isReferenceType();
  if (Bare && !Owns) {
    Places[&Variable] = place(Initializer);
    Owns = Bare->isPRValue();
  } else if (Class && !TypeOf.isLibrary(*Class) &&
             isa_and_nonnull<CallExpr>(Bare)) {
    // The callee built this very object, and may have handed out its address.
    Places[&Variable] = value(Initializer);
  } else {
    Register Place = Places[&Variable] = emitPlace(Op::Local, Id, Type);
    DeclaredIn[&Variable] = Current;
    if (Initializer)
      initialize(Place, Type, Initializer);
    if (F.Code.back().Kind == Op::Store)
      FirstValues[&Variable] = F.Code.back().Operands[1];
  }
  if (Owns && Type.getNonReferenceType().isDestructedType())
    addCleanup(Places[&Variable], Type.getNonReferenceType(),
               Variable.getLocation());
  if (const auto *Decomposition = dyn_cast<DecompositionDecl>(&Variable))
    for (const BindingDecl *Binding : Decomposition->bindings())
      if (const VarDecl *Holder = Binding->getHoldingVar())
        declare(*Holder);
}

uint32_t FunctionBuilder::addUnwindStep(BlockId Catch) {
  F.Unwinding.push_back({NoRegister, Catch, Unwinds});
  return F.Unwinding.size();
}

void FunctionBuilder::addCleanup(Register Place, QualType Type,
                                 SourceLocation From) {
  Unwinds = addUnwindStep(NoBlock);
  Cleanups.push_back({Place, Type, Unwinds, {From, ScopeEnd}, Branches});
}

void FunctionBuilder::setSpent(Register Place, bool Spent) {
  for (Cleanup &Pending : Cleanups)
    if (Pending.Place == Place)
      Pending.Spent = Spent && Pending.Branches == Branches;
}

void FunctionBuilder::runCleanups(size_t Depth) {
  for (size_t I = Cleanups.size(); I > Depth && !TooLarge; --I) {
    Cleanup Pending = Cleanups[I - 1];
    if (Pending.Spent)
      continue;
    destroy(Pending.Place, Pending.Type);
    F.Unwinding[Pending.Unwinds - 1].Destroy = F.Code.size() - 1;
  }
}

void FunctionBuilder::leaveScope(size_t Depth, SourceLocation At) {
  moveTo(At);
  runCleanups(Depth);
  if (Depth < Cleanups.size())
    Unwinds = F.Unwinding[Cleanups[Depth].Unwinds - 1].Next;
  Cleanups.resize(Depth);
}

void FunctionBuilder::leave(const JumpTarget &Target) {
  runCleanups(Target.Depth);
  jump(Target.To);
  endPath();
}

void FunctionBuilder::lowerGoto(const GotoStmt &Goto) {
  const SourceManager &Sources = Unit.Context.getSourceManager();
  SourceLocation Label = Goto.getLabel()->getLocation();
  size_t Staying = Cleanups.size();
  for (; Staying != 0; --Staying)
    if (SourceRange Scope = Cleanups[Staying - 1].Scope;
        Scope.isInvalid() ||
        Sources.isPointWithin(Label, Scope.getBegin(), Scope.getEnd()))
      break;
  leave({labelBlock(Goto.getLabel()), Staying});
}

BlockId FunctionBuilder::labelBlock(const void *Label) {
  if (!Labels.contains(Label))
    Labels[Label] = newBlock();
  return Labels[Label];
}

void FunctionBuilder::branch(const Expr *Condition, BlockId IfTrue,
                             BlockId IfFalse) {
  Nesting Level(*this);
  if (TooLarge)
    return;
  const Expr *Bare = withoutWrappers(Condition)->IgnoreParenImpCasts();
  if (const auto *Not = dyn_cast<UnaryOperator>(Bare);
      Not && Not->getOpcode() == UO_LNot)
    return branch(Not->getSubExpr(), IfFalse, IfTrue);
  const auto *Logical = dyn_cast<BinaryOperator>(Bare);
  if (!Logical || !Logical->isLogicalOp())
    return branchOn(value(Condition), IfTrue, IfFalse);
  BlockId Second = newBlock();
  if (Logical->getOpcode() == BO_LAnd)
    branch(Logical->getLHS(), Second, IfFalse);
  else
    branch(Logical->getLHS(), IfTrue, Second);
  enter(Second);
  branch(Logical->getRHS(), IfTrue, IfFalse);
}

void FunctionBuilder::lowerIf(const IfStmt &If) {
  if (!If.getCond())
    return scoped(If.isNegatedConsteval() ? If.getThen() : If.getElse());
  statement(If.getInit());
  statement(If.getConditionVariableDeclStmt());
  BlockId Then = newBlock();
  BlockId Else = newBlock();
  BlockId Done = newBlock();
  branch(If.getCond(), Then, Else);
  enter(Then);
  scoped(If.getThen());
  jump(Done);
  enter(Else);
  scoped(If.getElse());
  jump(Done);
  enter(Done);
}

void FunctionBuilder::lowerLoop(const Stmt *ConditionVariable,
                                const Expr *Condition, const Stmt *Body,
                                const Expr *Step, bool TestsFirst) {
  Register Trips = tripCount(Condition, Body, Step, TestsFirst);
  BlockId Test = newBlock();
  BlockId Inside = newBlock();
  BlockId Next = newBlock();
  BlockId Done = newBlock();
  BlockId Head = TestsFirst ? Test : Inside;
  F.Blocks[Head].TripCount = Trips;
  noteWalk(Head, Condition, Body, Step);
  jump(Head);
  enter(Test);
  statement(ConditionVariable);
  if (Condition)
    branch(Condition, Inside, Done);
  else
    jump(Inside);

  Breaks.push_back({Done, Cleanups.size()});
  Continues.push_back({Next, Cleanups.size()});
  enter(Inside);
  scoped(Body);
  jump(Next);
  enter(Next);
  statement(Step);
  jump(Test);
  Breaks.pop_back();
  Continues.pop_back();
  enter(Done);
}

void FunctionBuilder::lowerRangeFor(const CXXForRangeStmt &Loop) {
  statement(Loop.getInit());
  statement(Loop.getRangeStmt());
  statement(Loop.getBeginStmt());
  Register Trips = NoRegister;
  if (const Expr *Range = Loop.getRangeInit()) {
    if (const auto *List =
            dyn_cast<CXXStdInitializerListExpr>(withoutWrappers(Range)))
      Range = List->getSubExpr();
    if (const auto *Array =
            Unit.Context.getAsConstantArrayType(Range->getType()))
      Trips = number(Array->getSize().roundToDouble());
  }
  BlockId Test = newBlock();
  BlockId Inside = newBlock();
  BlockId Done = newBlock();
  F.Blocks[Test].TripCount = Trips;
  if (const DeclStmt *Declared = Loop.getRangeStmt()) {
    const auto *Range = cast<VarDecl>(Declared->getSingleDecl());
    if (auto Known = Places.find(Range); Known != Places.end()) {
      Register Elements = TypeOf.isView(Range->getType())
                              ? emit(Op::Load, Known->second)
                              : Known->second;
      F.Blocks[Test].Walks = Elements;
      F.Blocks[Test].Backwards = TypeOf.isReversed(Range->getType());
    }
  }
  jump(Test);
  enter(Test);
  branchOn(unknown(), Inside, Done);

  size_t Outer = Cleanups.size();
  Breaks.push_back({Done, Outer});
  Continues.push_back({Test, Outer});
  enter(Inside);
  statement(Loop.getLoopVarStmt());
  scoped(Loop.getBody());
  leaveScope(Outer, Loop.getEndLoc());
  jump(Test);
  Breaks.pop_back();
  Continues.pop_back();
  enter(Done);
}

void FunctionBuilder::lowerSwitch(const SwitchStmt &Switch) {
  statement(Switch.getInit());
  statement(Switch.getConditionVariableDeclStmt());
  Register Subject = value(Switch.getCond());
  BlockId Done = newBlock();
  BlockId Otherwise = Done;
  for (const SwitchCase *Label = Switch.getSwitchCaseList(); Label;
       Label = Label->getNextSwitchCase()) {
    const auto *Case = dyn_cast<CaseStmt>(Label);
    if (!Case) {
      Otherwise = labelBlock(Label);
      continue;
    }
    Register Expected = Case->getRHS() ? unknown() : value(Case->getLHS());
    BlockId Next = newBlock();
    branchOn(emit(Op::Compare, {Subject, Expected}, 0, "=="), labelBlock(Label),
             Next);
    enter(Next);
  }
  jump(Otherwise);
  endPath();
  Breaks.push_back({Done, Cleanups.size()});
  scoped(Switch.getBody());
  Breaks.pop_back();
  jump(Done);
  enter(Done);
}

// Any call may throw. The two extremes stand for them all: before anything in
// the block has happened, and after everything has. A `throw` that is in view
// finds the handlers through `Function::Unwinding`.
void FunctionBuilder::lowerTry(const CXXTryStmt &Try) {
  BlockId Inside = newBlock();
  BlockId Caught = newBlock();
  BlockId Done = newBlock();
  F.Blocks[Current].Successors = {Inside, Caught};
  F.Blocks[Caught].Catches = true;
  uint32_t Outside = std::exchange(Unwinds, addUnwindStep(Caught));
  ++TryDepth;
  enter(Inside);
  statement(Try.getTryBlock());
  --TryDepth;
  Unwinds = Outside;
  F.Blocks[Current].Successors = {Done, Caught};

  enter(Caught);
  for (unsigned I = 0; I < Try.getNumHandlers(); ++I) {
    BlockId Handler = newBlock();
    F.Blocks[Caught].Successors.push_back(Handler);
    enter(Handler);
    statement(Try.getHandler(I)->getHandlerBlock());
    jump(Done);
  }
  enter(Done);
}

void FunctionBuilder::lowerReturn(const Expr *Value) {
  Position At = Now;
  Register Returned = NoRegister;
  if (Value && !ReturnType.isNull() && ReturnType->isReferenceType()) {
    Returned = place(Value);
  } else if (Value) {
    // A returned local is the caller's object, not a copy of it.
    const auto *Copy = dyn_cast<CXXConstructExpr>(withoutWrappers(Value));
    const auto *Name =
        Copy && Copy->getConstructor()->isCopyOrMoveConstructor()
            ? dyn_cast<DeclRefExpr>(Copy->getArg(0)->IgnoreParenImpCasts())
            : nullptr;
    const auto *Local = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
    if (Local && Local->hasLocalStorage() &&
        !Local->getType()->isReferenceType() &&
        !Name->refersToEnclosingVariableOrCapture()) {
      emit(Op::Move, place(Name));
      Value = Name;
    }
    Returned = value(Value);
    // Callers take this function for the coroutine that it hands on.
    if (!InCoroutine && TypeOf.isLazyTask(ReturnType))
      Returned = await(Returned, {});
  }
  Now = At;
  runCleanups(0);
  if (Destructing)
    destroyMembers(*Destructing);
  F.Blocks[Current].Returns = true;
  F.Blocks[Current].Result = Returned;
  F.Blocks[Current].At = At;
  endPath();
}

} // namespace shutdown_tidy::facts
