//===- LowerObject.cpp - Construction and destruction ---------------------===//

#include "facts/FunctionBuilder.h"
#include "facts/Names.h"

using namespace clang;

namespace shutdown_tidy::facts {

using models::TypeKind;

Register FunctionBuilder::fieldPlace(Register Object, const FieldDecl &Field) {
  return emitPlace(Op::Field, Unit.requireVariable(Field), Field.getType(),
                   Object);
}

Register FunctionBuilder::allocate(QualType Type) {
  Register Place = emitPlace(Op::Heap, {}, Type);
  F.Code[Place].Traits |= Allocates;
  return Place;
}

void FunctionBuilder::initialize(Register Place, QualType Type,
                                 const Expr *Initializer, uint32_t Traits) {
  Nesting Level(*this);
  if (TooLarge)
    return;
  const Expr *Bare = withoutWrappers(Initializer);
  Position At = Now;
  if (Type->isReferenceType()) {
    emit(Op::Store, {Place, place(Initializer)}, Traits);
  } else if (isUnresolved(*Bare)) {
    emit(Op::Store, {Place, value(Bare)}, Traits);
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(Bare)) {
    Arguments Args(Construct->getArgs(), Construct->getNumArgs());
    QualType Made = Unit.Context.getBaseElementType(Construct->getType());
    if (TypeOf.kind(Made) != TypeKind::Other)
      constructVocabulary(Place, Made, Args, Traits);
    else if (Construct->isElidable())
      initialize(Place, Type, Args.front(), Traits);
    else
      construct(Place, *Construct->getConstructor(), Args);
  } else if (const auto *List = dyn_cast<InitListExpr>(Bare)) {
    Arguments Items(List->getInits(), List->getNumInits());
    if (List->isSemanticForm() && List->isTransparent())
      initialize(Place, Type, Items.front(), Traits);
    else if (const FieldDecl *Member = List->getInitializedFieldInUnion())
      initializeField(Place, *Member, Items.empty() ? nullptr : Items.front());
    else
      initializeFromList(Place, List->getType(), Items);
  } else if (const auto *Parenthesized = dyn_cast<CXXParenListInitExpr>(Bare)) {
    initializeFromList(Place, Bare->getType(), Parenthesized->getInitExprs());
  } else if (isa<ImplicitValueInitExpr>(Bare)) {
    constructFrom(Place, Bare->getType(), {});
  } else {
    Register Value = value(Bare);
    Now = At;
    assign(Place, Value, Type, Traits);
  }
}

void FunctionBuilder::initializeFromList(Register Place, QualType Type,
                                         Arguments Items) {
  const RecordDecl *Record = Type->getAsRecordDecl();
  if (!Record || TypeOf.kind(Type) != TypeKind::Other) {
    // The rest of a table of plain data adds nothing.
    constexpr size_t LongestTable = 32;
    QualType Element = TypeOf.core(Type);
    if (Items.size() > LongestTable && Element->isArithmeticType()) {
      Items = {};
      assign(Place, unknown(), Element, Initializes);
    } else if (Items.empty() && !Type->isArrayType()) {
      constructFrom(Place, Type, {});
    }
    for (const Expr *Item : Items)
      if (Item)
        initialize(Place, Type, Item);
    return;
  }
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record)) {
    Unit.requireMethods(*Class);
    for (const auto &[Base, Item] : llvm::zip(Class->bases(), Items))
      if (Item)
        initialize(Place, Base.getType(), Item);
    Items =
        Items.drop_front(std::min<size_t>(Class->getNumBases(), Items.size()));
  }
  for (const FieldDecl *Field : Record->fields()) {
    if (Field->isUnnamedBitField())
      continue;
    initializeField(Place, *Field, Items.empty() ? nullptr : Items.front());
    Items = Items.drop_front(Items.empty() ? 0 : 1);
  }
}

/// Whether \p Initializer is numbers in braces, as `PTHREAD_MUTEX_INITIALIZER`.
static bool isTable(const Expr *Initializer) {
  const Expr *Bare = Initializer->IgnoreParenCasts();
  if (const auto *List = dyn_cast<InitListExpr>(Bare))
    return llvm::all_of(
        List->inits(), [](const Expr *Item) { return !Item || isTable(Item); });
  if (const auto *Name = dyn_cast<DeclRefExpr>(Bare))
    return isa<EnumConstantDecl>(Name->getDecl());
  return isa<IntegerLiteral, ImplicitValueInitExpr>(Bare);
}

void FunctionBuilder::initializeField(Register Object, const FieldDecl &Field,
                                      const Expr *Initializer) {
  if (!Initializer && Field.hasInClassInitializer()) {
    Initializer = Field.getInClassInitializer();
    if (!Initializer)
      Unit.needFullParse();
  }
  QualType Type = Field.getType();
  // No program reads a library's reserved fields.
  if (Initializer && Field.getName().starts_with("__") &&
      TypeOf.isLibrary(Field) && isTable(Initializer))
    return;
  if (Initializer)
    initialize(fieldPlace(Object, Field), Type, Initializer);
  else if (Unit.Context.getBaseElementType(Type)->isRecordType())
    constructFrom(fieldPlace(Object, Field), Type, {});
}

void FunctionBuilder::initializeMembers(Register Object,
                                        const CXXRecordDecl &Record,
                                        const CXXRecordDecl *ExceptBase) {
  for (const CXXBaseSpecifier &Base : Record.bases())
    if (Base.getType()->getAsCXXRecordDecl() != ExceptBase)
      constructFrom(Object, Base.getType(), {});
  for (const FieldDecl *Field : Record.fields()) {
    moveTo(Field->getLocation());
    initializeField(Object, *Field, nullptr);
  }
}

void FunctionBuilder::lowerInitializers(const CXXConstructorDecl &Constructor) {
  if (Constructor.isDefaulted()) {
    if (Constructor.isCopyOrMoveConstructor())
      emit(Op::Copy, {This, Places.lookup(Constructor.getParamDecl(0))},
           Initializes);
    else
      initializeMembers(This, *Constructor.getParent());
    return;
  }
  for (const CXXCtorInitializer *Initializer : Constructor.inits()) {
    moveTo(Initializer->getSourceLocation());
    const Expr *Value = Initializer->getInit();
    if (const FieldDecl *Field = Initializer->getAnyMember())
      initializeField(This, *Field, Value);
    else if (Value && !Value->getType().isNull())
      initialize(This, Value->getType(), Value);
  }
}

void FunctionBuilder::construct(Register Place,
                                const CXXConstructorDecl &Constructor,
                                Arguments Args) {
  const CXXRecordDecl &Record = *Constructor.getParent();
  Unit.requireMethods(Record);
  Position At = Now;
  bool IsModelled = Unit.isModelled(Constructor);
  if (Constructor.isCopyOrMoveConstructor() && !Args.empty() &&
      (IsModelled || Constructor.isDefaulted())) {
    emit(Op::Copy, {Place, value(Args.front())}, Initializes);
    return;
  }
  if (const CXXConstructorDecl *Inherited =
          Constructor.getInheritedConstructor().getConstructor()) {
    construct(Place, *Inherited, Args);
    if (!TypeOf.isLibrary(Record))
      initializeMembers(Place, Record, Inherited->getParent());
    return;
  }
  if (Constructor.isImplicit() && !TypeOf.isLibrary(Record)) {
    emit(Op::Call, Place, HasReceiver | Constructs,
         Unit.requireClass(Record) + "::(construct)");
    return;
  }

  Instruction Call;
  Call.Traits = HasReceiver | Constructs | ReturnsNothing;
  Call.Operands = {Place};
  if (IsModelled) {
    Call.Kind = Op::CallLibrary;
    Call.Name = modelName(Constructor);
    offerSigterm(Call.Name, Args, nullptr);
    addLibraryArguments(Call, Constructor, Args);
    const auto *Template = dyn_cast<ClassTemplateSpecializationDecl>(&Record);
    for (const models::CallModel *Entry : Unit.Models.calls(Call.Name)) {
      if (Entry->Does != models::Role::Instantiate || !Template ||
          Template->getTemplateArgs()[0].getKind() != TemplateArgument::Type)
        continue;
      QualType Made = Template->getTemplateArgs()[0].getAsType();
      Call.Operands.push_back(allocate(Made));
      if (const CXXRecordDecl *Class = Made->getAsCXXRecordDecl())
        Unit.requireMethods(*Class);
    }
  } else {
    Call.Kind = Op::Call;
    Call.Name = Unit.requireFunction(Constructor);
    addProjectArguments(Call, Constructor, Args);
  }
  Now = At;
  emit(std::move(Call));
}

/// Overload resolution in the small: `make_unique` and `emplace` make the real
/// choice in bodies that we neither have nor want.
const CXXConstructorDecl *
FunctionBuilder::chooseConstructor(const CXXRecordDecl &Record,
                                   Arguments Args) {
  auto Likeness = [&](QualType Wanted, const Expr *Argument) {
    QualType Given = Argument->getType();
    if (Wanted->isDependentType())
      return 2;
    if (Unit.Context.hasSameUnqualifiedType(Wanted.getNonReferenceType(),
                                            Given))
      return 4;
    const auto *WantedClass =
        dyn_cast_or_null<CXXRecordDecl>(TypeOf.referredClass(Wanted));
    const auto *GivenClass =
        dyn_cast_or_null<CXXRecordDecl>(TypeOf.referredClass(Given));
    if (WantedClass && GivenClass && GivenClass->hasDefinition() &&
        (GivenClass == WantedClass || GivenClass->isDerivedFrom(WantedClass)))
      return 3;
    if (WantedClass == &Record)
      return -4;
    bool SameKind = TypeOf.kind(Wanted) == TypeOf.kind(Given) &&
                    Wanted->isArithmeticType() == Given->isArithmeticType();
    return (!WantedClass == !GivenClass) + SameKind;
  };

  const CXXConstructorDecl *Best = nullptr;
  int BestScore = -1;
  for (const Decl *Member : Record.decls()) {
    if (const auto *Using = dyn_cast<ConstructorUsingShadowDecl>(Member))
      Member = Using->getTargetDecl();
    const auto *Candidate =
        dyn_cast_or_null<CXXConstructorDecl>(Member->getAsFunction());
    if (!Candidate || Candidate->isDeleted() || Candidate->isImplicit() ||
        Args.size() < Candidate->getMinRequiredArguments())
      continue;
    ArrayRef<ParmVarDecl *> Parameters = Candidate->parameters();
    bool HasPack = !Parameters.empty() && Parameters.back()->isParameterPack();
    if (Args.size() > Parameters.size() && !HasPack)
      continue;
    int Score = 0;
    for (const auto &[Index, Argument] : llvm::enumerate(Args))
      Score += Likeness(
          Parameters[std::min(Index, Parameters.size() - 1)]->getType(),
          Argument);
    if (Score > BestScore)
      std::tie(Best, BestScore) = {Candidate, Score};
  }
  if (!Best || !Best->getDescribedFunctionTemplate() || TypeOf.isLibrary(*Best))
    return Best;
  for (const FunctionDecl *Specialization :
       Best->getDescribedFunctionTemplate()->specializations())
    if (Specialization->hasBody() &&
        Specialization->getNumParams() >= Args.size())
      return cast<CXXConstructorDecl>(Specialization);
  Unit.needFullParse();
  return nullptr;
}

void FunctionBuilder::constructFrom(Register Place, QualType Type,
                                    Arguments Args) {
  Nesting Level(*this);
  if (TooLarge || Type.isNull())
    return;
  Type = Unit.Context.getBaseElementType(Type);
  const CXXRecordDecl *Record = Type->getAsCXXRecordDecl();
  if (TypeOf.kind(Type) != TypeKind::Other)
    return constructVocabulary(Place, Type, Args, Initializes);
  if (Args.size() == 1 &&
      (!Type->isRecordType() ||
       Unit.Context.hasSameUnqualifiedType(Type, Args.front()->getType())))
    return initialize(Place, Type, Args.front());
  if (!Type->isRecordType())
    return assign(Place, number(0), Type, Initializes);
  if (!Record || !Record->hasDefinition() || Record->isInvalidDecl())
    return;
  Record = Record->getDefinition();

  if (const CXXConstructorDecl *Chosen = chooseConstructor(*Record, Args)) {
    llvm::SmallVector<const Expr *> All(Args);
    for (const ParmVarDecl *Parameter : Chosen->parameters().drop_front(
             std::min<size_t>(Args.size(), Chosen->getNumParams()))) {
      if (!Parameter->hasDefaultArg() || Parameter->hasUnparsedDefaultArg() ||
          Parameter->hasUninstantiatedDefaultArg())
        break;
      All.push_back(Parameter->getDefaultArg());
    }
    construct(Place, *Chosen, All);
    if (Chosen->getParent() != Record && !TypeOf.isLibrary(*Record)) {
      Unit.requireMethods(*Record);
      initializeMembers(Place, *Record, Chosen->getParent());
    }
  } else if (TypeOf.isLibrary(*Record)) {
    for (const Expr *Argument : Args)
      lower(Argument);
  } else if (!Args.empty() && Record->isAggregate()) {
    initializeFromList(Place, Type, Args);
  } else {
    Unit.requireMethods(*Record);
    Instruction Call;
    Call.Kind = Op::Call;
    Call.Traits = HasReceiver | Constructs;
    Call.Name = Unit.requireClass(*Record) + "::(construct)";
    Call.Operands = {Place};
    for (const Expr *Argument : Args)
      addArgument(Call, Argument, false);
    emit(std::move(Call));
  }
}

void FunctionBuilder::destroyPointee(Register Holder, QualType Pointee,
                                     uint32_t Traits) {
  Register R = emit(Op::Destroy, Holder, Traits | ThroughPointer);
  if (const RecordDecl *Class = TypeOf.objectClass(Pointee))
    F.Code[R].Type = Unit.requireClass(*Class);
}

void FunctionBuilder::destroy(Register Place, QualType Type, uint32_t Traits) {
  Nesting Level(*this);
  QualType Core = TypeOf.core(Type);
  TypeKind Kind = TypeOf.kind(Core);
  if (Kind == TypeKind::SharedPointer)
    return destroyPointee(Place, typeArgument(Core, 0), Traits | SharedOwner);
  if (Kind != TypeKind::UniquePointer) {
    Register R = emit(Op::Destroy, Place, Traits);
    if (const RecordDecl *Class = TypeOf.objectClass(Core))
      F.Code[R].Type = Unit.requireDestructor(*Class);
    return;
  }
  QualType Deleter = typeArgument(Core, 1);
  const RecordDecl *Functor = TypeOf.objectClass(Deleter);
  if (Deleter.isNull() || (Functor && TypeOf.isLibrary(*Functor)))
    return destroyPointee(Place, typeArgument(Core, 0), Traits);
  Register Callable = NoRegister;
  if (Functor) {
    Callable = temporary(Deleter);
    constructFrom(Callable, Deleter, {});
  } else {
    Callable = emit(Op::Load, emit(Op::Field, Place, Temporary, "(deleter)"));
  }
  emit(Op::Destroy, {Place, Callable}, Traits | ThroughPointer);
}

void FunctionBuilder::replace(Register Place, QualType Type, Register Value) {
  destroy(Place, Type, Explicit);
  // With a deleter of its own, operand 1 is taken.
  if (Instruction &Old = F.Code.back(); Old.Operands.size() == 1) {
    Old.Operands.push_back(Value);
    Old.Traits |= Replaces;
  } else {
    F.Code.pop_back();
  }
}

void FunctionBuilder::destroyMembers(const CXXRecordDecl &Record) {
  if (Record.isUnion())
    return;
  llvm::SmallVector<const FieldDecl *> Fields(Record.fields());
  for (const FieldDecl *Field : llvm::reverse(Fields))
    if (Field->getType().isDestructedType())
      destroy(fieldPlace(This, *Field), Field->getType());
  for (const CXXBaseSpecifier &Base : llvm::reverse(Record.bases()))
    if (const RecordDecl *Class = TypeOf.objectClass(Base.getType());
        Class && Base.getType().isDestructedType())
      F.Code[emit(Op::Destroy, This, AsBase)].Type =
          Unit.requireDestructor(*Class);
}

void FunctionBuilder::lowerImplicitConstructor(const CXXRecordDecl &Record) {
  This = emit(Op::Parameter);
  F.Parameters.emplace_back();
  initializeMembers(This, Record);
}

void FunctionBuilder::lowerImplicitDestructor(const CXXRecordDecl &Record) {
  This = emit(Op::Parameter);
  F.Parameters.emplace_back();
  Destructing = &Record;
}

void FunctionBuilder::lowerGlobal(const VarDecl &Definition) {
  QualType Type = Definition.getType();
  Register Place =
      emitPlace(Op::Global, Unit.requireVariable(Definition), Type);
  if (const Expr *Initializer = Definition.getAnyInitializer())
    initialize(Place, Type, Initializer);
  else
    constructFrom(Place, Type, {});
}

void FunctionBuilder::lowerGlobalEnd(const VarDecl &Definition) {
  QualType Type = Definition.getType();
  destroy(emitPlace(Op::Global, Unit.requireVariable(Definition), Type), Type);
}

} // namespace shutdown_tidy::facts
