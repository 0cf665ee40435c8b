//===- FunctionBuilder.cpp - Instructions, blocks and prologues -----------===//

#include "facts/FunctionBuilder.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace shutdown_tidy::facts {

FunctionBuilder::FunctionBuilder(UnitBuilder &Unit, Function Header,
                                 SourceLocation At)
    : Unit(Unit), TypeOf(Unit.TypeOf), F(std::move(Header)), Now(F.Where.At) {
  const SourceManager &Sources = Unit.Context.getSourceManager();
  File = Sources.getFileID(Sources.getFileLoc(At));
  newBlock();
}

void FunctionBuilder::finish(std::vector<Function> &Functions) {
  lowerReturn(nullptr);
  F.Blocks[Current].End = F.Code.size();
  if (TooLarge) {
    F.TooLarge = true;
    F.Code.clear();
    F.Details.clear();
    F.Unwinding.clear();
    F.Blocks.assign(1, Block());
    F.Blocks.front().Returns = true;
  }
  Functions.push_back(std::move(F));
}

void FunctionBuilder::lowerFunction(const FunctionDecl &Definition,
                                    const LambdaExpr *Lambda) {
  ReturnType = Definition.getReturnType();
  const auto *Method = dyn_cast<CXXMethodDecl>(&Definition);
  if (Lambda || (Method && Method->isImplicitObjectMemberFunction())) {
    This = emit(Op::Parameter);
    F.Parameters.emplace_back();
  }
  InCoroutine = isa_and_nonnull<CoroutineBodyStmt>(Definition.getBody());
  if (Lambda)
    bindCaptures(*Lambda);
  bindParameters(Definition);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Definition))
    lowerInitializers(*Constructor);
  if (isa<CXXDestructorDecl>(Definition))
    Destructing = Method->getParent();
  if (Definition.isDefaulted() || !Definition.getBody())
    return;
  statement(Definition.getBody());
  moveTo(Definition.getBody()->getEndLoc());
}

void FunctionBuilder::bindParameters(const FunctionDecl &Definition) {
  for (const ParmVarDecl *Declaration : Definition.parameters()) {
    QualType Type = Declaration->getType();
    Register Argument = emit(Op::Parameter);
    F.Code[Argument].Number = static_cast<double>(F.Parameters.size());
    Parameter &P = F.Parameters.emplace_back();
    if (const RecordDecl *Class = TypeOf.referredClass(Type))
      P.Type = Unit.requireClass(*Class);
    P.TakesPlace = Type->isReferenceType() && !TypeOf.isObject(Type) &&
                   !TypeOf.isTextByReference(Type);
    P.IsCallable = TypeOf.kind(Type) == models::TypeKind::Function;
    if (P.TakesPlace || TypeOf.isObject(Type)) {
      Places[Declaration] = Argument;
      // `void serve(InFlight Ticket)` owns what cannot have been copied.
      if (const auto *Class = Type->getAsCXXRecordDecl();
          Class && Class->hasDefinition() && !TypeOf.isLibrary(*Class) &&
          Class->hasUserDeclaredDestructor() &&
          Class->hasUserDeclaredMoveConstructor() &&
          llvm::none_of(Class->ctors(), [](const CXXConstructorDecl *Other) {
            return Other->isCopyConstructor() && !Other->isDeleted();
          }))
        addCleanup(Argument, Type, {});
      continue;
    }
    Type = Type.getNonReferenceType();
    moveTo(Declaration->getLocation());
    Register Place =
        emitPlace(Op::Local, Unit.requireVariable(*Declaration), Type);
    assign(Place, Argument, Type, Initializes);
    Places[Declaration] = Place;
    FirstValues[Declaration] = Argument;
    if (TypeOf.kind(Type) == models::TypeKind::UniquePointer)
      addCleanup(Place, Type, {});
  }
}

void FunctionBuilder::bindCaptures(const LambdaExpr &Lambda) {
  Register Closure = std::exchange(This, NoRegister);
  for (const LambdaCapture &Capture : Lambda.captures()) {
    if (Capture.capturesThis()) {
      This = emit(Op::Load, emit(Op::Field, Closure, Temporary, "this"));
    } else if (Capture.capturesVariable()) {
      const ValueDecl *Variable = Capture.getCapturedVar();
      std::string Name = Variable->getNameAsString();
      Places[Variable] =
          Capture.getCaptureKind() == LCK_ByRef
              ? emit(Op::Load, emit(Op::Field, Closure, Temporary, Name))
              : emitPlace(Op::Field, Name, Variable->getType(), Closure);
      // `[Guard = InFlight(Count)] { ... }` is mostly a job that runs once, so
      // what it owns ends with the call.
      const RecordDecl *Owned = TypeOf.objectClass(Variable->getType());
      if (Capture.getCaptureKind() == LCK_ByCopy && Variable->isInitCapture() &&
          Owned && !TypeOf.isLibrary(*Owned) &&
          Variable->getType().isDestructedType())
        addCleanup(Places[Variable], Variable->getType(), {});
    }
  }
}

Register FunctionBuilder::emit(Instruction I) {
  I.At = Now;
  I.Unwinds = Unwinds;
  F.Code.push_back(std::move(I));
  return F.Code.size() - 1;
}

Register FunctionBuilder::emit(Op Kind, ArrayRef<Register> Operands,
                               uint32_t Traits, StringRef Name) {
  Instruction I;
  I.Kind = Kind;
  I.Operands.append(Operands.begin(), Operands.end());
  I.Traits = Traits;
  I.Name = Name;
  return emit(std::move(I));
}

Register FunctionBuilder::number(double Value, uint32_t Traits) {
  Register R = emit(Op::Number, {}, Traits);
  F.Code[R].Number = Value;
  return R;
}

Register FunctionBuilder::unknownCall() {
  return emit(Op::CallValue, unknown());
}

Register FunctionBuilder::emitPlace(Op Kind, StringRef Name, QualType Type,
                                    ArrayRef<Register> Operands) {
  Register R = emit(Kind, Operands, 0, Name);
  const RecordDecl *Class = Kind != Op::Field || !Type->isReferenceType()
                                ? TypeOf.objectClass(Type)
                                : nullptr;
  if (Class) {
    F.Code[R].Type = Unit.requireClass(*Class);
    F.Code[R].Traits = TypeOf.isLibrary(*Class) ? OfLibrary : 0U;
  }
  return R;
}

Register FunctionBuilder::temporary(QualType Type) {
  Register R = emitPlace(Op::Local, {}, Type);
  F.Code[R].Traits |= Temporary;
  return R;
}

uint32_t FunctionBuilder::accessTraits(QualType Type) {
  if (Type.isNull())
    return 0;
  Type = Type.getNonReferenceType();
  if (!Type->isAtomicType() && TypeOf.kind(Type) != models::TypeKind::Atomic)
    return Type->isIntegralOrEnumerationType() ? Integral : 0U;
  return IsAtomic | accessTraits(TypeOf.core(Type));
}

Register FunctionBuilder::load(Register Place, QualType Type) {
  return TypeOf.isObject(Type) ? Place
                               : emit(Op::Load, Place, accessTraits(Type));
}

void FunctionBuilder::assign(Register Place, Register Value, QualType Type,
                             uint32_t Traits) {
  emit(TypeOf.isObject(Type) ? Op::Copy : Op::Store, {Place, Value},
       Traits | accessTraits(Type));
}

void FunctionBuilder::moveTo(SourceLocation At) {
  if (At.isInvalid())
    return;
  const SourceManager &Sources = Unit.Context.getSourceManager();
  auto [In, Offset] = Sources.getDecomposedLoc(Sources.getFileLoc(At));
  // Default arguments and member initialisers may stand in another file.
  if (In == File)
    Now = {Sources.getLineNumber(In, Offset),
           Sources.getColumnNumber(In, Offset)};
}

BlockId FunctionBuilder::newBlock() {
  F.Blocks.emplace_back();
  return F.Blocks.size() - 1;
}

void FunctionBuilder::enter(BlockId Block) {
  F.Blocks[Current].End = F.Code.size();
  Current = Block;
  F.Blocks[Block].Begin = F.Code.size();
  F.Blocks[Block].InTry = TryDepth != 0;
}

void FunctionBuilder::jump(BlockId To) {
  F.Blocks[Current].Successors = {To};
  F.Blocks[Current].At = Now;
}

void FunctionBuilder::branchOn(Register Condition, BlockId IfTrue,
                               BlockId IfFalse) {
  if (F.Code[Condition].Kind == Op::Number)
    return jump(F.Code[Condition].Number != 0 ? IfTrue : IfFalse);
  F.Blocks[Current].Condition = Condition;
  F.Blocks[Current].Successors = {IfTrue, IfFalse};
  F.Blocks[Current].At = Now;
}

void FunctionBuilder::endPath() { enter(newBlock()); }

} // namespace shutdown_tidy::facts
