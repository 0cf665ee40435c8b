//===- Walks.cpp - Loops, views and algorithms over a sequence ------------===//

#include "facts/FunctionBuilder.h"
#include "facts/Names.h"

using namespace clang;

namespace shutdown_tidy::facts {

using models::TypeKind;

/// The calls of methods in \p Parts, without those in lambdas.
static llvm::SmallVector<const CXXMemberCallExpr *>
methodCallsIn(ArrayRef<const Stmt *> Parts) {
  llvm::SmallVector<const CXXMemberCallExpr *> Calls;
  llvm::SmallVector<const Stmt *> Work(Parts);
  while (!Work.empty()) {
    const Stmt *S = Work.pop_back_val();
    if (!S || isa<LambdaExpr>(S))
      continue;
    llvm::append_range(Work, S->children());
    if (const auto *Call = dyn_cast<CXXMemberCallExpr>(S);
        Call && Call->getMethodDecl() && Call->getMethodDecl()->getIdentifier())
      Calls.push_back(Call);
  }
  return Calls;
}

/// Whether \p E goes up by one, or down; nothing if it does neither.
static std::optional<bool> stepsDown(const Expr *E) {
  E = E ? withoutWrappers(E)->IgnoreImpCasts() : nullptr;
  if (const auto *Unary = dyn_cast_or_null<UnaryOperator>(E);
      Unary && Unary->isIncrementDecrementOp())
    return Unary->isDecrementOp();
  if (const auto *Call = dyn_cast_or_null<CXXOperatorCallExpr>(E);
      Call && (Call->getOperator() == OO_PlusPlus ||
               Call->getOperator() == OO_MinusMinus))
    return Call->getOperator() == OO_MinusMinus;
  if (const auto *Binary = dyn_cast_or_null<BinaryOperator>(E);
      Binary && Binary->isComparisonOp())
    return stepsDown(Binary->getLHS());
  return std::nullopt;
}

/// The container that \p Body indexes, if there is just one.
static const Expr *indexedIn(const Stmt *Body, Types &TypeOf) {
  const Expr *Found = nullptr;
  llvm::SmallVector<const Stmt *> Work = {Body};
  while (!Work.empty()) {
    const Stmt *S = Work.pop_back_val();
    if (!S || isa<LambdaExpr>(S))
      continue;
    llvm::append_range(Work, S->children());
    const Expr *Indexed = nullptr;
    if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(S))
      Indexed = Subscript->getIdx()->IgnoreParenImpCasts();
    const Expr *Base =
        Indexed ? cast<ArraySubscriptExpr>(S)->getBase() : nullptr;
    if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(S);
        Call && Call->getOperator() == OO_Subscript &&
        Call->getNumArgs() == 2) {
      Base = Call->getArg(0);
      Indexed = Call->getArg(1)->IgnoreParenImpCasts();
    }
    if (!Base)
      continue;
    Base = Base->IgnoreParenImpCasts();
    if (!Base->getType()->isArrayType() &&
        TypeOf.kind(Base->getType()) != TypeKind::Container)
      continue;
    // `Parts[Count - 1 - I]` goes against its counter.
    const auto *Offset = dyn_cast<BinaryOperator>(Indexed);
    if ((Offset && !isa<IntegerLiteral>(Offset->getRHS()->IgnoreImpCasts())) ||
        (Found && Found->getReferencedDeclOfCallee() !=
                      Base->getReferencedDeclOfCallee()))
      return nullptr;
    Found = Base;
  }
  return Found;
}

/// Sees whether a loop visits a container's elements from one end to the other:
/// by an iterator, by an index, or by taking them off until none is left.
void FunctionBuilder::noteWalk(BlockId Head, const Expr *Condition,
                               const Stmt *Body, const Expr *Step) {
  auto Note = [&](const Expr *Sequence, bool Backwards) {
    Sequence = Sequence->IgnoreParenImpCasts();
    if (!isa<DeclRefExpr, MemberExpr>(Sequence) || isUnresolved(*Sequence))
      return;
    Register Place = place(Sequence);
    F.Blocks[Head].Walks = Place;
    F.Blocks[Head].Backwards = Backwards;
  };
  std::optional<bool> Down = stepsDown(Step ? Step : Condition);
  for (const CXXMemberCallExpr *Call : methodCallsIn(Condition)) {
    StringRef Name = Call->getMethodDecl()->getName().ltrim('c');
    const Expr *Sequence = Call->getImplicitObjectArgument();
    if (TypeOf.kind(Sequence->getType()) == TypeKind::Other)
      continue;
    if (Name == "end" || Name == "rend")
      return Note(Sequence, Name == "rend");
    if (Name != "empty")
      continue;
    for (const CXXMemberCallExpr *Take : methodCallsIn({Body, Step}))
      if (StringRef End = Take->getMethodDecl()->getName();
          llvm::is_contained({"front", "back", "top"}, End) &&
          Take->getImplicitObjectArgument()->getReferencedDeclOfCallee() ==
              Sequence->getReferencedDeclOfCallee())
        return Note(Sequence, End != "front");
  }
  if (const Expr *Sequence = Down ? indexedIn(Body, TypeOf) : nullptr)
    Note(Sequence, *Down);
}

/// A pointer to the elements of a container, an array or a view.
Register FunctionBuilder::elementsOf(const Expr *Range) {
  TypeKind Kind = TypeOf.kind(Range->getType());
  return Kind == TypeKind::Container || Kind == TypeKind::Map ||
                 Range->getType()->isArrayType()
             ? place(Range)
             : value(Range);
}

/// `Parts | std::views::reverse` is the elements of `Parts`. Its type keeps
/// their order.
std::optional<FunctionBuilder::Result>
FunctionBuilder::lowerView(const CallSite &Site) {
  if (!TypeOf.isView(Site.Whole->getType()) || Site.Args.empty() ||
      (Site.Receiver &&
       TypeOf.kind(receiverType(Site.Receiver)) != TypeKind::Other))
    return std::nullopt;
  return Result{elementsOf(Site.Args.front())};
}

/// `std::for_each` and its kin in `ranges` are the loops that they stand for.
std::optional<FunctionBuilder::Result>
FunctionBuilder::lowerForEach(const CallSite &Site) {
  if (Site.Args.size() < 2 ||
      !(Site.Name == "for_each" || Site.Operator == OO_Call) ||
      !StringRef(modelName(*Site.Callee)).contains("for_each"))
    return std::nullopt;
  Arguments Args = Site.Args.take_while(
      [](const Expr *Argument) { return !isa<CXXDefaultArgExpr>(Argument); });
  const Expr *Range = Args.front();
  QualType Type = Range->getType();
  bool IsPair = Args.size() == 3 &&
                Unit.Context.hasSameUnqualifiedType(Type, Args[1]->getType());
  if ((Args.size() != 2 && !IsPair) ||
      (TypeOf.kind(Type) == TypeKind::Other && Type->isRecordType()))
    return std::nullopt;
  Register Elements = elementsOf(Range);
  Register Action = value(Args.back());
  BlockId Test = newBlock();
  BlockId Inside = newBlock();
  BlockId Done = newBlock();
  F.Blocks[Test].Walks = Elements;
  F.Blocks[Test].Backwards = TypeOf.isReversed(Type);
  moveTo(Site.Whole->getExprLoc());
  jump(Test);
  enter(Test);
  branchOn(unknown(), Inside, Done);
  enter(Inside);
  Register Call = emit(Op::CallValue, {Action, Elements}, ResultIgnored);
  F.Code[Call].PlaceOperands = 1U << 1;
  jump(Test);
  enter(Done);
  return Result{unknown()};
}

} // namespace shutdown_tidy::facts
