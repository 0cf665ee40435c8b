//===- LowerExpression.cpp - Names, operators and constants ---------------===//

#include "facts/FunctionBuilder.h"
#include "facts/Names.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace shutdown_tidy::facts {

using models::TypeKind;

const Expr *withoutWrappers(const Expr *E) {
  for (const Expr *Inner = E; Inner;) {
    E = Inner->IgnoreParens();
    Inner = nullptr;
    if (const auto *Full = dyn_cast<FullExpr>(E))
      Inner = Full->getSubExpr();
    else if (const auto *Materialized = dyn_cast<MaterializeTemporaryExpr>(E))
      Inner = Materialized->getSubExpr();
    else if (const auto *Bound = dyn_cast<CXXBindTemporaryExpr>(E))
      Inner = Bound->getSubExpr();
    else if (const auto *Argument = dyn_cast<CXXDefaultArgExpr>(E))
      Inner = Argument->getExpr();
    else if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(E))
      Inner = Default->getExpr();
    else if (const auto *Parameter = dyn_cast<SubstNonTypeTemplateParmExpr>(E))
      Inner = Parameter->getReplacement();
    else if (const auto *Rewritten = dyn_cast<CXXRewrittenBinaryOperator>(E);
             Rewritten && BinaryOperator::isEqualityOp(Rewritten->getOpcode()))
      Inner = Rewritten->getSemanticForm();
    else if (const auto *Cast = dyn_cast<CastExpr>(E);
             Cast && (Cast->getCastKind() == CK_NoOp ||
                      Cast->getCastKind() == CK_ConstructorConversion ||
                      Cast->getCastKind() == CK_UserDefinedConversion))
      Inner = Cast->getSubExpr();
  }
  return E;
}

FunctionBuilder::Result FunctionBuilder::at(Register Place, QualType Type) {
  return {Place, !TypeOf.isObject(Type)};
}

Register FunctionBuilder::value(const Expr *E) {
  Result R = lower(E);
  return R.IsPlace ? load(R.Reg, E->getType()) : R.Reg;
}

Register FunctionBuilder::place(const Expr *E) {
  Result R = lower(E);
  if (R.IsPlace || !E || TypeOf.isObject(E->getType()))
    return R.Reg;
  Register Place = temporary(E->getType());
  assign(Place, R.Reg, E->getType(), Initializes);
  return Place;
}

void FunctionBuilder::discard(const Expr *E) {
  const Expr *Bare = withoutWrappers(E);
  if (const auto *Cast = dyn_cast<CastExpr>(Bare);
      Cast && Cast->getCastKind() == CK_ToVoid)
    Bare = withoutWrappers(Cast->getSubExpr());
  Ignored = Bare;
  Result R = lower(Bare);
  // An unnamed guard or future ends here. Other temporaries are moved from.
  if (Bare->isPRValue() && !Bare->getType().isNull() &&
      TypeOf.isObject(Bare->getType()) && Bare->getType().isDestructedType())
    destroy(R.Reg, Bare->getType());
}

FunctionBuilder::Result FunctionBuilder::lower(const Expr *E) {
  Nesting Level(*this);
  if (!E || TooLarge)
    return {unknown()};
  E = withoutWrappers(E);
  if (E->getType().isNull())
    return {unknownCall()};
  if (std::optional<Register> Constant = constant(E))
    return {*Constant};
  return dispatch(E);
}

/// What a literal such as `"POST"_method` stands for.
static std::string enumeratorOf(const EnumDecl &Enumeration,
                                const llvm::APSInt &Value) {
  for (const EnumConstantDecl *Enumerator : Enumeration.enumerators())
    if (llvm::APSInt::isSameValue(Enumerator->getInitVal(), Value))
      return Enumerator->getNameAsString();
  return {};
}

/// Evaluates the leaves of an expression; the lifecycle does the arithmetic,
/// where it also knows the arguments.
std::optional<Register> FunctionBuilder::constant(const Expr *E) {
  if (isa<CXXNullPtrLiteralExpr, GNUNullExpr, CXXScalarValueInitExpr>(E))
    return number(0);
  if (const auto *String = dyn_cast<StringLiteral>(E)) {
    constexpr size_t LongestKept = 80;
    return emit(Op::Text, {}, 0,
                String->getBytes().ltrim().take_front(LongestKept));
  }
  QualType Type = E->getType();
  bool IsTime = TypeOf.kind(Type) == TypeKind::Duration;
  if (E->isInstantiationDependent() || E->containsErrors() ||
      !(IsTime || Type->isArithmeticType() || Type->isEnumeralType()))
    return std::nullopt;
  const auto *Name = dyn_cast<DeclRefExpr>(E);
  const auto *Call = dyn_cast<CallExpr>(E);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  if (Name ? !Type.isConstQualified() && !isa<EnumConstantDecl>(Name->getDecl())
           : !(Callee && Callee->isConstexpr()) &&
                 !isa<IntegerLiteral, FloatingLiteral, CXXBoolLiteralExpr,
                      CharacterLiteral, UnaryExprOrTypeTraitExpr, TypeTraitExpr,
                      SizeOfPackExpr, CXXNoexceptExpr>(E))
    return std::nullopt;
  Expr::EvalResult Evaluated;
  if (!E->EvaluateAsRValue(Evaluated, Unit.Context) || Evaluated.HasSideEffects)
    return std::nullopt;
  const APValue *Value = &Evaluated.Val;
  std::optional<double> Scale = IsTime ? TypeOf.tick(Type) : 1;
  if (Value->isStruct() && Value->getStructNumFields() == 1)
    Value = &Value->getStructField(0);
  if (!Scale || !(Value->isInt() || Value->isFloat()))
    return std::nullopt;
  double Amount = 0;
  if (Value->isInt()) {
    Amount = Value->getInt().roundToDouble(Value->getInt().isSigned());
  } else {
    llvm::APFloat Float = Value->getFloat();
    bool Inexact = false;
    Float.convert(llvm::APFloat::IEEEdouble(),
                  llvm::APFloat::rmNearestTiesToEven, &Inexact);
    Amount = Float.convertToDouble();
  }
  Register R =
      number(Amount * *Scale, IsTime ? IsDuration : accessTraits(Type));
  if (Name && isa<EnumConstantDecl>(Name->getDecl()))
    F.Code[R].Name = Name->getDecl()->getNameAsString();
  else if (const auto *Enumeration = Type->getAs<EnumType>())
    F.Code[R].Name = enumeratorOf(*Enumeration->getDecl(), Value->getInt());
  return R;
}

FunctionBuilder::Result FunctionBuilder::dispatch(const Expr *E) {
  QualType Type = E->getType();
  if (const auto *Name = dyn_cast<DeclRefExpr>(E))
    return lowerName(*Name->getDecl(), E);
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return lowerMember(*Member);
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return lowerCast(*Cast);
  if (const auto *Call = dyn_cast<CallExpr>(E))
    return lowerCall(*Call);
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return lowerUnary(*Unary);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return lowerBinary(*Binary);
  // C++20 makes `(A <=> B) < 0` of `A < B`, which hides what is compared.
  if (const auto *Ordering = dyn_cast<CXXRewrittenBinaryOperator>(E)) {
    std::optional<Result> AsWritten = vocabularyOperator(
        *E, Ordering->getOpcodeStr(), Ordering->getLHS(), Ordering->getRHS());
    return AsWritten ? *AsWritten : lower(Ordering->getSemanticForm());
  }
  if (isa<CXXThisExpr>(E))
    return {This == NoRegister ? unknown() : This};
  if (const auto *Lambda = dyn_cast<LambdaExpr>(E))
    return {lowerLambda(*Lambda)};
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E))
    return lowerChoice(E, Choice->getCond(), Choice->getTrueExpr(),
                       Choice->getFalseExpr());
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E)) {
    lower(Subscript->getIdx());
    return at(value(Subscript->getBase()), Type);
  }
  if (const auto *List = dyn_cast<CXXStdInitializerListExpr>(E))
    return lower(List->getSubExpr());
  if (const auto *Literal = dyn_cast<CompoundLiteralExpr>(E))
    return lower(Literal->getInitializer());
  if (isa<CXXConstructExpr, InitListExpr, CXXParenListInitExpr,
          ImplicitValueInitExpr>(E) &&
      !isUnresolved(*E) && !Type->isVoidType()) {
    if (const auto *List = dyn_cast<InitListExpr>(E);
        List && List->isGLValue() && List->getNumInits() == 1)
      return lower(List->getInit(0));
    moveTo(E->getBeginLoc());
    Register Place = temporary(Type);
    initialize(Place, Type, E);
    return at(Place, Type);
  }
  if (const auto *New = dyn_cast<CXXNewExpr>(E)) {
    moveTo(New->getBeginLoc());
    Register Place = allocate(New->getAllocatedType());
    if (New->getInitializer())
      initialize(Place, New->getAllocatedType(), New->getInitializer());
    return {Place};
  }
  if (const auto *Delete = dyn_cast<CXXDeleteExpr>(E)) {
    Register Holder = place(Delete->getArgument()->IgnoreParenImpCasts());
    moveTo(Delete->getBeginLoc());
    destroyPointee(Holder, TypeOf.pointee(Delete->getArgument()->getType()),
                   Explicit | Allocates);
    return {unknown()};
  }
  if (const auto *Throw = dyn_cast<CXXThrowExpr>(E)) {
    lower(Throw->getSubExpr());
    moveTo(Throw->getThrowLoc());
    emit(Op::Throw);
    endPath();
    return {unknown()};
  }
  if (const auto *Await = dyn_cast<CoroutineSuspendExpr>(E))
    return lowerAwait(*Await);
  if (const auto *Builtin = dyn_cast<AtomicExpr>(E))
    return lowerAtomicBuiltin(*Builtin);
  if (const auto *Block = dyn_cast<StmtExpr>(E)) {
    statement(Block->getSubStmt());
    return {unknown()};
  }
  return lowerUnresolved(E);
}

/// Broken or dependent code may do anything; the rest does what its parts do.
FunctionBuilder::Result FunctionBuilder::lowerUnresolved(const Expr *E) {
  if (isa<UnaryExprOrTypeTraitExpr, CXXTypeidExpr, PredefinedExpr>(E))
    return {unknown()};
  for (const Stmt *Child : E->children())
    if (const auto *Part = dyn_cast_or_null<Expr>(Child))
      lower(Part);
  if (E->isTypeDependent() && !E->containsErrors())
    Unit.needFullParse();
  return {E->containsErrors() || (E->isTypeDependent() && isa<CallExpr>(E))
              ? unknownCall()
              : unknown()};
}

Register FunctionBuilder::functionAddress(const FunctionDecl &Function) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  bool IsMethod = Method && Method->isInstance();
  if (Unit.isModelled(Function))
    return emit(Op::Function, {}, OfLibrary | (IsMethod ? HasReceiver : 0U),
                modelName(Function));
  Register R = emit(Op::Function, {}, 0, Unit.requireFunction(Function));
  if (IsMethod && Method->isVirtual()) {
    F.Code[R].Traits = Virtual;
    F.Code[R].Type = Method->getNameAsString() + TypeOf.signature(*Method);
    detailsOf(F.Code[R]).OperandTypes = {
        Symbol(Unit.requireClass(*Method->getParent()))};
  }
  return R;
}

FunctionBuilder::Result FunctionBuilder::lowerName(const ValueDecl &Declaration,
                                                   const Expr *E) {
  QualType Type = Declaration.getType();
  moveTo(E->getExprLoc());
  if (const auto *Function = dyn_cast<FunctionDecl>(&Declaration))
    return {functionAddress(*Function)};
  const auto *Variable = dyn_cast<VarDecl>(&Declaration);
  if (Variable)
    Unit.countMention(*Variable, 1);
  if (auto Known = Places.find(&Declaration); Known != Places.end()) {
    // It may be given something new to own.
    setSpent(Known->second, false);
    return at(Known->second, Type);
  }
  if (const auto *Binding = dyn_cast<BindingDecl>(&Declaration))
    return lower(Binding->getBinding());
  if (!Variable)
    return {unknown()};
  if (!Variable->hasGlobalStorage()) {
    // An instantiated generic lambda has init-captures of its own.
    for (const auto &[Captured, Place] : Places)
      if (Captured->getLocation() == Variable->getLocation() &&
          Variable->isInitCapture())
        return at(Place, Type);
    return {unknown()};
  }
  if (TypeOf.isLibrary(*Variable)) {
    unsigned Index = 0;
    StringRef Name = Variable->getIdentifier() ? Variable->getName() : "";
    if (Name.consume_front("_") && !Name.getAsInteger(10, Index)) {
      Register R = emit(Op::Placeholder);
      F.Code[R].Number = Index;
      return {R};
    }
    // `methods::POST` and its kin say what they are.
    if (TypeOf.kind(Type) == TypeKind::Text && Type.isConstQualified())
      return {emit(Op::Text, {}, 0, Variable->getNameAsString())};
  }
  Register Place = emitPlace(Op::Global, Unit.requireVariable(*Variable), Type);
  return at(Type->isReferenceType() ? emit(Op::Load, Place) : Place, Type);
}

FunctionBuilder::Result FunctionBuilder::lowerMember(const MemberExpr &Member) {
  const auto *Field = dyn_cast<FieldDecl>(Member.getMemberDecl());
  if (!Field)
    return lowerName(*Member.getMemberDecl(), &Member);
  Register Object =
      Member.isArrow() ? value(Member.getBase()) : place(Member.getBase());
  moveTo(Member.getMemberLoc());
  QualType Type = Field->getType();
  if (QualType Pair = receiverType(Member.getBase());
      TypeOf.kind(Pair) == TypeKind::Map) {
    if (Field->getName() == (TypeOf.keptPart(Pair) == 0 ? "first" : "second"))
      return at(Object, Type);
    // What was put in the other part is not known.
    Register Other = fieldPlace(Object, *Field);
    emit(Op::Store, {Other, unknown()}, Initializes);
    return at(TypeOf.isObject(Type) ? unknown() : Other, Type);
  }
  Unit.countMention(*Field, 1);
  Register Place = fieldPlace(Object, *Field);
  return at(Type->isReferenceType() ? emit(Op::Load, Place) : Place, Type);
}

void FunctionBuilder::countMention(const Expr *E, int Awkward) {
  E = E->IgnoreParenImpCasts();
  const ValueDecl *Variable = nullptr;
  if (const auto *Name = dyn_cast<DeclRefExpr>(E))
    Variable = Name->getDecl();
  else if (const auto *Member = dyn_cast<MemberExpr>(E))
    Variable = Member->getMemberDecl();
  if (isa_and_nonnull<VarDecl, FieldDecl>(Variable))
    Unit.countMention(*Variable, Awkward);
}

FunctionBuilder::Result FunctionBuilder::lowerCast(const CastExpr &Cast) {
  const Expr *Operand = Cast.getSubExpr();
  switch (Cast.getCastKind()) {
  case CK_LValueToRValue:
    countMention(Operand, -1);
    return {value(Operand)};
  case CK_ArrayToPointerDecay:
    return {isa<StringLiteral>(Operand->IgnoreParens()) ? value(Operand)
                                                        : place(Operand)};
  case CK_NullToPointer:
  case CK_NullToMemberPointer:
    return {number(0)};
  case CK_ToVoid:
    lower(Operand);
    return {unknown()};
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
    // A vocabulary type's bases are its implementation, not objects.
    if (TypeOf.kind(Operand->getType()) != TypeKind::Other)
      return {place(Operand), true};
    return lower(Operand);
  case CK_BaseToDerived:
  case CK_Dynamic:
  case CK_BitCast: {
    const RecordDecl *Class = TypeOf.referredClass(Cast.getType());
    if (!Class || TypeOf.isLibrary(*Class) ||
        (Cast.getCastKind() == CK_BitCast &&
         !Operand->getType()->isVoidPointerType()))
      return lower(Operand);
    Register R = emit(Op::Cast, value(Operand),
                      Cast.getCastKind() == CK_Dynamic ? Checked : 0U);
    F.Code[R].Type = Unit.requireClass(*Class);
    return {R};
  }
  default:
    return lower(Operand);
  }
}

void FunctionBuilder::adjust(Register Place, QualType Type, StringRef Operator,
                             const Expr *Amount) {
  Position At = Now;
  Register By = Amount ? value(Amount) : number(1);
  Now = At;
  // A pointer stays within its array, which is one place.
  if (TypeOf.core(Type)->isPointerType())
    return;
  uint32_t Traits =
      TypeOf.kind(Type) == TypeKind::Duration ? IsDuration : accessTraits(Type);
  Register R = emit(Op::Adjust, {Place, By}, Traits, Operator.str());
  if (F.Code[By].Kind == Op::Number && (Operator == "+" || Operator == "-"))
    F.Code[R].Number = Operator == "+" ? F.Code[By].Number : -F.Code[By].Number;
}

FunctionBuilder::Result
FunctionBuilder::lowerUnary(const UnaryOperator &Unary) {
  const Expr *Operand = Unary.getSubExpr();
  QualType Type = Operand->getType();
  if (Unary.isIncrementDecrementOp()) {
    countMention(Operand, -1);
    Register Place = place(Operand);
    Register Before = Unary.isPostfix() ? load(Place, Type) : NoRegister;
    adjust(Place, Type, Unary.isIncrementOp() ? "+" : "-", nullptr);
    return Unary.isPostfix() ? Result{Before} : at(Place, Type);
  }
  switch (Unary.getOpcode()) {
  case UO_AddrOf:
    return {Type->isFunctionType() || Unary.getType()->isMemberPointerType()
                ? value(Operand)
                : place(Operand)};
  case UO_Deref:
    if (Unary.isTypeDependent())
      return lowerUnresolved(&Unary);
    if (Unary.getType()->isFunctionType())
      return {value(Operand)};
    return at(value(Operand), Unary.getType());
  case UO_LNot:
    return {emit(Op::Not, value(Operand))};
  case UO_Minus:
    return {emit(Op::Arithmetic, {number(0), value(Operand)}, 0, "-")};
  case UO_Plus:
  case UO_Extension:
    return lower(Operand);
  default:
    lower(Operand);
    return {unknown()};
  }
}

FunctionBuilder::Result
FunctionBuilder::lowerBinary(const BinaryOperator &Binary) {
  const Expr *Left = Binary.getLHS();
  const Expr *Right = Binary.getRHS();
  BinaryOperatorKind Kind = Binary.getOpcode();
  if (Binary.isLogicalOp())
    return lowerChoice(&Binary, &Binary, nullptr, nullptr);
  if (Binary.isTypeDependent())
    return lowerUnresolved(&Binary);
  if (Kind == BO_Comma) {
    lower(Left);
    return lower(Right);
  }
  if (!Binary.isAssignmentOp()) {
    Register First = value(Left);
    Register Second = value(Right);
    if (Binary.isAdditiveOp() && Binary.getType()->isPointerType())
      return {Left->getType()->isPointerType() ? First : Second};
    uint32_t Traits = Kind == BO_Div ? accessTraits(Binary.getType()) : 0;
    return {emit(Binary.isComparisonOp() ? Op::Compare : Op::Arithmetic,
                 {First, Second}, Traits, Binary.getOpcodeStr())};
  }

  countMention(Left, -1);
  QualType Type = Left->getType();
  if (Kind == BO_Assign) {
    Register Value = value(Right);
    Register Place = place(Left);
    assign(Place, Value, Type, 0);
    return Binary.isGLValue() ? at(Place, Type) : Result{Value};
  }
  Register Place = place(Left);
  adjust(Place, Type, Binary.getOpcodeStr().drop_back(), Right);
  return at(Place, Type);
}

/// `Condition ? IfTrue : IfFalse`, or the condition's truth if those are null.
FunctionBuilder::Result FunctionBuilder::lowerChoice(const Expr *Whole,
                                                     const Expr *Condition,
                                                     const Expr *IfTrue,
                                                     const Expr *IfFalse) {
  llvm::SaveAndRestore InBranch(Branches, Branches + 1);
  Register Slot = emit(Op::Local, {}, Temporary);
  BlockId Arms[] = {newBlock(), newBlock()};
  BlockId Done = newBlock();
  branch(Condition, Arms[0], Arms[1]);
  for (bool Taken : {true, false}) {
    enter(Arms[Taken ? 0 : 1]);
    const Expr *Arm = Taken ? IfTrue : IfFalse;
    Register Value = Arm ? value(Arm) : number(Taken ? 1 : 0);
    emit(Op::Store, {Slot, Value}, Initializes);
    jump(Done);
  }
  enter(Done);
  return {emit(Op::Load, Slot, accessTraits(Whole->getType()) & Integral)};
}

FunctionBuilder::Result
FunctionBuilder::lowerAtomicBuiltin(const AtomicExpr &Builtin) {
  Register Place = value(Builtin.getPtr());
  moveTo(Builtin.getBeginLoc());
  Register Before = emit(Op::Load, Place, IsAtomic | Integral);
  StringRef Name = Builtin.getOpAsString();
  if (Name.contains("fetch"))
    emit(Op::Adjust, Place, IsAtomic | Integral);
  else if (!Name.contains("load"))
    emit(Op::Store,
         {Place, Builtin.isCmpXChg() ? unknown() : value(Builtin.getVal1())},
         IsAtomic | Integral);
  return {Builtin.isCmpXChg() ? unknown() : Before};
}

Register FunctionBuilder::lowerLambda(const LambdaExpr &Lambda) {
  moveTo(Lambda.getBeginLoc());
  Register Closure = emit(Op::Closure, {}, 0, Unit.requireLambda(Lambda, F));
  for (const auto &[Capture, Initializer] :
       llvm::zip(Lambda.captures(), Lambda.capture_inits())) {
    if (!Initializer || Capture.capturesVLAType())
      continue;
    if (Capture.capturesThis()) {
      emit(Op::Store,
           {emit(Op::Field, Closure, Temporary, "this"), value(Initializer)},
           Initializes);
      continue;
    }
    const ValueDecl *Variable = Capture.getCapturedVar();
    std::string Name = Variable->getNameAsString();
    if (Capture.getCaptureKind() == LCK_ByRef) {
      countMention(Initializer, -1);
      emit(Op::Store,
           {emit(Op::Field, Closure, Temporary, Name), place(Initializer)},
           Initializes);
    } else {
      QualType Type = Variable->getType().getNonReferenceType();
      initialize(emitPlace(Op::Field, Name, Type, Closure), Type, Initializer);
    }
  }
  return Closure;
}

} // namespace shutdown_tidy::facts
