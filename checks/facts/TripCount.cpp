//===- TripCount.cpp - How often a counted loop runs ----------------------===//

#include "facts/FunctionBuilder.h"

using namespace clang;

namespace shutdown_tidy::facts {

static const Decl *namedVariable(const Expr *E) {
  const auto *Name = dyn_cast<DeclRefExpr>(E->IgnoreParenImpCasts());
  return Name ? Name->getDecl() : nullptr;
}

/// The amount by which one trip changes \p Counter, if it changes in one place
/// and by a constant.
static std::optional<double> stepOf(const Decl *Counter,
                                    ArrayRef<const Stmt *> Parts,
                                    const ASTContext &Context) {
  llvm::SmallVector<std::optional<double>> Steps;
  llvm::SmallVector<const Stmt *> Work(Parts);
  while (!Work.empty()) {
    const Stmt *S = Work.pop_back_val();
    if (!S)
      continue;
    llvm::append_range(Work, S->children());
    if (const auto *Unary = dyn_cast<UnaryOperator>(S)) {
      if (Unary->isIncrementDecrementOp() &&
          namedVariable(Unary->getSubExpr()) == Counter)
        Steps.push_back(Unary->isIncrementOp() ? 1 : -1);
    } else if (const auto *Binary = dyn_cast<BinaryOperator>(S);
               Binary && Binary->isAssignmentOp() &&
               namedVariable(Binary->getLHS()) == Counter) {
      std::optional<double> &Step = Steps.emplace_back();
      bool Adds = Binary->getOpcode() == BO_AddAssign;
      if ((!Adds && Binary->getOpcode() != BO_SubAssign) ||
          Binary->getRHS()->isValueDependent())
        continue;
      if (auto Amount = Binary->getRHS()->getIntegerConstantExpr(Context))
        Step = (Adds ? 1 : -1) * Amount->signedRoundToDouble();
    }
  }
  return Steps.size() == 1 ? Steps.front() : std::nullopt;
}

Register FunctionBuilder::tripCount(const Expr *Condition, const Stmt *Body,
                                    const Expr *Step, bool TestsFirst) {
  llvm::SmallVector<const Expr *> Terms;
  if (Condition && !Condition->isInstantiationDependent())
    Terms.push_back(Condition);
  while (!Terms.empty()) {
    const Expr *Left = withoutWrappers(Terms.pop_back_val())->IgnoreImpCasts();
    const Expr *Limit = nullptr;
    BinaryOperatorKind Relation = BO_NE;
    if (const auto *Binary = dyn_cast<BinaryOperator>(Left)) {
      if (Binary->getOpcode() == BO_LAnd)
        Terms.append({Binary->getLHS(), Binary->getRHS()});
      if (!Binary->isComparisonOp() || Binary->getOpcode() == BO_EQ ||
          Binary->getRHS()->HasSideEffects(Unit.Context, false))
        continue;
      Left = Binary->getLHS()->IgnoreParenImpCasts();
      Limit = Binary->getRHS();
      Relation = Binary->getOpcode();
    }
    double Extra = Relation == BO_LE || Relation == BO_GE ? 1 : 0;
    if (const auto *Unary = dyn_cast<UnaryOperator>(Left);
        Unary && Unary->isIncrementDecrementOp()) {
      Extra += (TestsFirst ? 0 : 1) - (Unary->isPrefix() ? 1 : 0);
      Left = Unary->getSubExpr();
    }
    const Decl *Counter = namedVariable(Left);
    auto First = FirstValues.find(Counter);
    if (!Counter || First == FirstValues.end())
      continue;
    std::optional<double> Stride =
        stepOf(Counter, {Condition, Body, Step}, Unit.Context);
    if (!Stride || *Stride == 0)
      continue;
    Register From = First->second;
    Register Distance =
        emit(Op::Arithmetic, {Limit ? value(Limit) : number(0), From}, 0, "-");
    Register Trips = emit(Op::Arithmetic, {Distance, number(*Stride)}, 0, "/");
    return emit(Op::Arithmetic, {Trips, number(Extra)}, 0, "+");
  }
  return NoRegister;
}

} // namespace shutdown_tidy::facts
