//===- LowerCall.cpp - Calls and their arguments --------------------------===//

#include "facts/FunctionBuilder.h"
#include "facts/Names.h"
#include "clang/Basic/Builtins.h"

using namespace clang;

namespace shutdown_tidy::facts {

using models::CallModel;
using models::Role;
using models::TypeKind;

static uint32_t operandBit(size_t Index) {
  return Index < 32 ? 1U << Index : 0U;
}

/// The one function that a call in a generic lambda's pattern can mean.
static const FunctionDecl *soleCandidate(const Expr *Callee) {
  if (const auto *Overloads = dyn_cast<OverloadExpr>(Callee))
    return Overloads->getNumDecls() == 1
               ? dyn_cast<FunctionDecl>(*Overloads->decls_begin())
               : nullptr;
  return dyn_cast_or_null<FunctionDecl>(Callee->getReferencedDeclOfCallee());
}

FunctionBuilder::Result FunctionBuilder::lowerCall(const CallExpr &Call) {
  const Expr *CalleeExpr = Call.getCallee()->IgnoreParenImpCasts();
  Arguments Args(Call.getArgs(), Call.getNumArgs());
  const FunctionDecl *Callee = soleCandidate(CalleeExpr);
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
  const auto *Member = dyn_cast<MemberExpr>(CalleeExpr);
  bool IsOperator = isa<CXXOperatorCallExpr>(Call);
  if (Call.containsErrors() ||
      (Call.isTypeDependent() &&
       (!Callee || IsOperator || (Method && Method->isInstance() && !Member))))
    return lowerUnresolved(&Call);

  if (const auto *Pointer = dyn_cast<BinaryOperator>(CalleeExpr);
      Pointer && Pointer->isPtrMemOp())
    return callValue(value(Pointer->getRHS()), Pointer->getLHS(), Args, &Call);
  if (isa<CXXPseudoDestructorExpr>(CalleeExpr))
    return {unknown()};
  if (!Callee)
    return callValue(value(Call.getCallee()), nullptr, Args, &Call);

  const Expr *Receiver = nullptr;
  if (Method && IsOperator && !Args.empty()) {
    Receiver = Args.front();
    Args = Args.drop_front();
  } else if (Method && Method->isInstance() && Member) {
    Receiver = Member->getBase();
  }
  return lowerResolvedCall({&Call, Callee, Receiver, Args,
                            Callee->getIdentifier() ? Callee->getName() : "",
                            Callee->getOverloadedOperator()});
}

FunctionBuilder::Result
FunctionBuilder::lowerResolvedCall(const CallSite &Site) {
  const FunctionDecl &Callee = *Site.Callee;
  if (Callee.getBuiltinID() == Builtin::BI__builtin_expect)
    return lower(Site.Args.front());
  if (TypeOf.isLibrary(Callee))
    for (auto Lower :
         {&FunctionBuilder::lowerView, &FunctionBuilder::lowerForEach})
      if (std::optional<Result> Handled = (this->*Lower)(Site))
        return *Handled;
  if (Site.Receiver &&
      TypeOf.kind(receiverType(Site.Receiver)) != TypeKind::Other)
    if (std::optional<Result> Handled = vocabularyMethod(Site))
      return *Handled;

  bool IsLibrary = TypeOf.isLibrary(Callee);
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  if (Method && Site.Receiver && (IsLibrary || Method->isDefaulted()) &&
      Site.Args.size() == 1 &&
      (Method->isCopyAssignmentOperator() ||
       Method->isMoveAssignmentOperator())) {
    Register Source = value(Site.Args.front());
    Register Target = value(Site.Receiver);
    emit(Op::Copy, {Target, Source});
    return {Target};
  }
  if (IsLibrary)
    if (std::optional<Result> Handled = vocabularyFunction(Site))
      return *Handled;
  return Unit.isModelled(Callee) ? callLibrary(Site, modelName(Callee))
                                 : callProject(Site);
}

void FunctionBuilder::addArgument(Instruction &Call, const Expr *Argument,
                                  bool WantsPlace) {
  WantsPlace = WantsPlace && !TypeOf.isObject(Argument->getType()) &&
               operandBit(Call.Operands.size()) != 0;
  if (WantsPlace)
    Call.PlaceOperands |= operandBit(Call.Operands.size());
  Call.Operands.push_back(WantsPlace ? place(Argument) : value(Argument));
}

void FunctionBuilder::addProjectArguments(Instruction &Call,
                                          const FunctionDecl &Callee,
                                          Arguments Args) {
  for (const auto &[Index, Argument] : llvm::enumerate(Args)) {
    QualType Type = Index < Callee.getNumParams()
                        ? Callee.getParamDecl(Index)->getType()
                        : QualType();
    if (Type.isNull()) {
      countMention(Argument, 1);
      addArgument(Call, Argument, false);
    } else if (TypeOf.isTextByReference(Type)) {
      addArgument(Call, Argument, false);
    } else if (Type->isLValueReferenceType() &&
               TypeOf.isObject(Type) == TypeOf.isObject(Argument->getType())) {
      addArgument(Call, Argument, true);
    } else if (withoutWrappers(Argument)->isPRValue() &&
               Unit.Context.hasSameUnqualifiedType(Type.getNonReferenceType(),
                                                   Argument->getType())) {
      addArgument(Call, Argument, Type->isReferenceType());
    } else {
      // A forwarded argument, which the library converts or copies for us.
      Type = Type.getNonReferenceType();
      Register Converted = temporary(Type);
      constructFrom(Converted, Type, Argument);
      Call.Operands.push_back(load(Converted, Type));
    }
  }
}

static bool isForwarded(const FunctionDecl &Callee, size_t Index) {
  const FunctionTemplateDecl *Template = Callee.getPrimaryTemplate();
  if (!Template || Template->getTemplatedDecl()->param_empty())
    return false;
  ArrayRef<ParmVarDecl *> Parameters =
      Template->getTemplatedDecl()->parameters();
  return Parameters[std::min(Index, Parameters.size() - 1)]
      ->getType()
      .getNonPackExpansionType()
      ->isRValueReferenceType();
}

/// What `std::thread` and `std::bind` keep of an argument.
Register FunctionBuilder::decayedCopy(const Expr *Argument) {
  QualType Type = Argument->getType();
  Register Value = value(Argument);
  if (!withoutWrappers(Argument)->isGLValue() ||
      F.Code[Value].Kind == Op::Placeholder)
    return Value;
  if (TypeOf.kind(Type) == TypeKind::SharedPointer)
    emit(Op::Share, Value);
  if (!TypeOf.isObject(Type))
    return Value;
  Register Copy = temporary(Type);
  emit(Op::Copy, {Copy, Value}, Initializes);
  return Copy;
}

CallDetails &FunctionBuilder::detailsOf(Instruction &Call) {
  if (!Call.Details) {
    F.Details.emplace_back();
    Call.Details = F.Details.size();
  }
  return F.Details[Call.Details - 1];
}

void FunctionBuilder::addLibraryArguments(Instruction &Call,
                                          const FunctionDecl &Callee,
                                          Arguments Args) {
  auto Entries = Unit.Models.calls(Call.Name);
  bool KeepsCopies = llvm::any_of(Entries, [](const CallModel *Entry) {
    return Entry->Calls && Entry->Calls->PassesRest &&
           Entry->Calls->Runs != models::Context::Now;
  });
  bool AsksForTypes = llvm::any_of(Entries, [](const CallModel *Entry) {
    return !Entry->When.HasType.empty();
  });
  auto SetType = [&](size_t Operand, StringRef Class) {
    std::vector<Symbol> &Types = detailsOf(Call).OperandTypes;
    Types.resize(std::max(Types.size(), Operand + 1));
    Types[Operand] = Class;
  };

  for (const auto &[Index, Argument] : llvm::enumerate(Args)) {
    size_t Operand = Call.Operands.size();
    QualType Given = Argument->getType();
    if (AsksForTypes) {
      QualType Pointee = TypeOf.pointee(Given);
      if (const auto *Class =
              (Pointee.isNull() ? Given : Pointee)->getAsRecordDecl())
        SetType(Operand, modelName(*Class));
    }
    if (KeepsCopies) {
      Call.Operands.push_back(decayedCopy(Argument));
      continue;
    }
    if (Index >= Callee.getNumParams())
      countMention(Argument, 1);
    QualType Type = Index < Callee.getNumParams()
                        ? Callee.getParamDecl(Index)->getType()
                        : Given;
    QualType Target = Type->getPointeeType();
    bool Writes = !Target.isNull() && !Type->isRValueReferenceType() &&
                  !Target.isConstQualified() && !Target->isVoidType() &&
                  !Target->isFunctionType() && !TypeOf.isObject(Target) &&
                  !isForwarded(Callee, Index);
    // A C function fills in a plain struct, as `poll` does `revents`.
    bool Fills = Callee.isExternC() && Type->isPointerType() &&
                 !Target.isConstQualified() && Target->isRecordType() &&
                 !Target->isIncompleteType();
    if (Writes || Fills)
      Call.WritableOperands |= operandBit(Operand);
    if (const RecordDecl *Handle = Writes && Target->isPointerType()
                                       ? TypeOf.referredClass(Target)
                                       : nullptr;
        Handle && TypeOf.isLibrary(*Handle))
      SetType(Operand, Unit.requireClass(*Handle));
    addArgument(Call, Argument, Writes && Type->isReferenceType());
    if (TypeOf.kind(Given) == TypeKind::SharedPointer && !Writes)
      emit(Op::Share, Call.Operands.back());
    // An algorithm passes on what its iterators point to.
    if (TypeOf.kind(Given) == TypeKind::Pointer) {
      QualType Element = typeArgument(Given, 0);
      if (!Element.isNull() && Element->isPointerType())
        Element = Element->getPointeeType();
      if (!TypeOf.isObject(Element))
        Call.PlaceOperands |= operandBit(Operand);
    }
  }
}

FunctionBuilder::Result FunctionBuilder::finishCall(Instruction Call,
                                                    const CallSite &Site) {
  QualType Type = Site.Whole->getType();
  if (Site.Whole == Ignored)
    Call.Traits |= ResultIgnored;
  if (Type->isVoidType())
    Call.Traits |= ReturnsNothing;
  bool Returns = !Site.Callee || !Site.Callee->isNoReturn();
  if (!Returns)
    Call.Traits |= NoReturn;
  bool GivesPlace = Site.Whole->isGLValue() && Call.Kind != Op::CallLibrary &&
                    !Site.Whole->isTypeDependent() && !Type->isFunctionType();
  moveTo(Site.Whole->getExprLoc());
  Register R = emit(std::move(Call));
  if (!Returns)
    endPath();
  return GivesPlace ? at(R, Type) : Result{R};
}

FunctionBuilder::Result FunctionBuilder::callValue(Register Callable,
                                                   const Expr *Receiver,
                                                   Arguments Args,
                                                   const Expr *Whole) {
  Instruction Call;
  Call.Kind = Op::CallValue;
  Call.Operands = {Callable};
  if (Receiver)
    addArgument(Call, Receiver, false);
  for (const Expr *Argument : Args)
    addArgument(Call, Argument,
                Argument->isGLValue() &&
                    !(Argument->getType().isConstQualified() &&
                      TypeOf.kind(Argument->getType()) == TypeKind::Text));
  if (TypeOf.isLazyTask(Whole->getType()))
    return suspended(std::move(Call));
  return finishCall(std::move(Call), {Whole, nullptr, nullptr, {}, {}, {}});
}

FunctionBuilder::Result FunctionBuilder::callProject(const CallSite &Site) {
  Instruction Call;
  Call.Kind = Op::Call;
  bool IsLazy = TypeOf.isLazyTask(Site.Callee->getReturnType());
  if (IsLazy)
    Call.Operands = {functionAddress(*Site.Callee)};
  else
    Call.Name = Unit.requireFunction(*Site.Callee);
  const auto *Method = dyn_cast<CXXMethodDecl>(Site.Callee);
  if (Site.Receiver && Method->isInstance()) {
    Call.Traits = HasReceiver;
    Call.Operands.push_back(value(Site.Receiver));
    const auto *Member = dyn_cast<MemberExpr>(
        cast<CallExpr>(Site.Whole)->getCallee()->IgnoreParens());
    if (!IsLazy && Method->isVirtual() && !(Member && Member->hasQualifier())) {
      Call.Kind = Op::CallVirtual;
      Call.Type = Method->getNameAsString() + TypeOf.signature(*Method);
      detailsOf(Call).OperandTypes = {
          Symbol(Unit.requireClass(*Method->getParent()))};
    }
  }
  addProjectArguments(Call, *Site.Callee, Site.Args);
  return IsLazy ? suspended(std::move(Call))
                : finishCall(std::move(Call), Site);
}

Register FunctionBuilder::bind(const CallSite &Site) {
  Instruction Call;
  Call.Kind = Op::Bind;
  for (const Expr *Argument : Site.Args)
    Call.Operands.push_back(decayedCopy(Argument));
  // Without placeholders, arguments that the callee lacks room for are dropped.
  if (llvm::none_of(Call.Operands, [&](Register Operand) {
        return F.Code[Operand].Kind == Op::Placeholder;
      }))
    Call.Traits = AppendsArguments;
  return emit(std::move(Call));
}

Range FunctionBuilder::argumentRange(const Expr &Call) {
  const auto *Written = dyn_cast<CallExpr>(&Call);
  if (!Written || Written->getRParenLoc().isMacroID())
    return {};
  SourceLocation Begin = Written->getRParenLoc();
  if (Written->getNumArgs() != 0 && !isa<CXXDefaultArgExpr>(Written->getArg(0)))
    Begin = Written->getArg(0)->getBeginLoc();
  if (Begin.isMacroID())
    return {};
  return {Unit.locate(Begin).At, Unit.locate(Written->getRParenLoc()).At};
}

FunctionBuilder::Result FunctionBuilder::callLibrary(const CallSite &Site,
                                                     StringRef Name) {
  Instruction Call;
  Call.Kind = Op::CallLibrary;
  Call.Name = Name;
  QualType Type = Site.Whole->getType();
  for (const CallModel *Entry : Unit.Models.calls(Call.Name)) {
    if (Entry->Does == Role::Bind && !Site.Args.empty())
      return {bind(Site)};
    if (QualType Made = TypeOf.pointee(Type);
        Entry->Does == Role::Make && !Made.isNull()) {
      moveTo(Site.Whole->getExprLoc());
      Register Object = allocate(Made);
      constructFrom(Object, Made, Site.Args);
      return {Object};
    }
    if (Entry->FixArguments || (Entry->Does == Role::Notify && Entry->Once))
      detailsOf(Call).Arguments = argumentRange(*Site.Whole);
  }

  if (InAwait || TypeOf.isLazyTask(Type))
    Call.Traits |= Awaited;
  if (Site.Receiver) {
    Call.Traits |= HasReceiver;
    Call.Operands.push_back(value(Site.Receiver));
  }
  moveTo(Site.Whole->getExprLoc());
  offerSigterm(Call.Name, Site.Args, Site.Whole);
  addLibraryArguments(Call, *Site.Callee, Site.Args);
  if (const RecordDecl *Class = TypeOf.referredClass(Type)) {
    Call.Type = Unit.requireClass(*Class);
    Call.Traits |= ReturnsObject | (TypeOf.isLibrary(*Class) ? OfLibrary : 0U);
    if (Site.Whole->isGLValue() || Type->isPointerType())
      Call.Traits |= ReturnsBorrowed;
    if (Site.Receiver && Site.Whole->isGLValue() &&
        Class->getCanonicalDecl() ==
            cast<CXXMethodDecl>(Site.Callee)->getParent()->getCanonicalDecl())
      Call.Traits |= ReturnsSelf;
  }
  return finishCall(std::move(Call), Site);
}

} // namespace shutdown_tidy::facts
