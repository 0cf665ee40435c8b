//===- Types.cpp - How facts see C++ types --------------------------------===//

#include "facts/Types.h"
#include "facts/Names.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace shutdown_tidy::facts {

using models::TypeKind;

bool belongsToLibrary(const NamedDecl &D, const models::ModelSet &Models) {
  const SourceManager &Sources = D.getASTContext().getSourceManager();
  const NamedDecl *Home = &D;
  if (const auto *F = dyn_cast<FunctionDecl>(&D)) {
    if (F->getBuiltinID() != 0)
      return true;
    if (const FunctionDecl *Definition = F->getDefinition())
      Home = Definition;
    else
      Home = F->getFirstDecl();
  } else if (const auto *Tag = dyn_cast<TagDecl>(&D)) {
    if (const TagDecl *Definition = Tag->getDefinition())
      Home = Definition;
    // A project's header may declare a library's handle ahead of the library.
    else if (Models.kindOf(modelName(D)) != TypeKind::Other ||
             llvm::any_of(Tag->redecls(), [&](const TagDecl *Other) {
               return Sources.isInSystemHeader(Other->getLocation());
             }))
      return true;
  }
  SourceLocation At = Sources.getExpansionLoc(Home->getLocation());
  if (At.isInvalid() || Sources.isInSystemHeader(At))
    return true;
  // A project may add to a library's namespace in its own source files.
  if (const auto *F = dyn_cast<FunctionDecl>(Home))
    if (F->doesThisDeclarationHaveABody() && Sources.isInMainFile(At))
      return false;
  return Models.ownsName(modelName(D));
}

static const TemplateArgument *templateArgument(QualType T, unsigned Index) {
  const auto *Specialization =
      dyn_cast_or_null<ClassTemplateSpecializationDecl>(
          T.isNull() ? nullptr : T.getNonReferenceType()->getAsCXXRecordDecl());
  if (!Specialization || Index >= Specialization->getTemplateArgs().size())
    return nullptr;
  return &Specialization->getTemplateArgs()[Index];
}

QualType typeArgument(QualType T, unsigned Index) {
  const TemplateArgument *Argument = templateArgument(T, Index);
  return Argument && Argument->getKind() == TemplateArgument::Type
             ? Argument->getAsType()
             : QualType();
}

bool Types::isLibrary(const NamedDecl &D) {
  auto [Entry, IsNew] = Libraries.try_emplace(&D, false);
  if (IsNew)
    Entry->second = belongsToLibrary(D, Models);
  return Entry->second;
}

TypeKind Types::modelledKind(QualType T) {
  const CXXRecordDecl *Record =
      T.isNull() ? nullptr : T.getNonReferenceType()->getAsCXXRecordDecl();
  if (!Record)
    return TypeKind::Other;
  auto [Entry, IsNew] = Kinds.try_emplace(Record, TypeKind::Other);
  if (IsNew) {
    TypeKind Kind = Record->isLambda() ? TypeKind::Function
                                       : Models.kindOf(modelName(*Record));
    if (models::isVocabulary(Kind))
      Entry->second = Kind;
  }
  return Entry->second;
}

TypeKind Types::kind(QualType T) {
  return isView(T) ? TypeKind::Pointer : modelledKind(T);
}

bool Types::isView(QualType T) {
  TypeKind Kind = modelledKind(T);
  return Kind == TypeKind::View || Kind == TypeKind::ReversedView;
}

bool Types::isReversed(QualType T) {
  return isView(T) && (modelledKind(T) == TypeKind::ReversedView) !=
                          isReversed(typeArgument(T, 0));
}

static const NamedDecl *member(const CXXRecordDecl *Class, StringRef Name) {
  if (!Class || !Class->hasDefinition())
    return nullptr;
  auto Found =
      Class->getDefinition()->lookup(&Class->getASTContext().Idents.get(Name));
  if (!Found.empty())
    return Found.front();
  for (const CXXBaseSpecifier &Base : Class->bases())
    if (const NamedDecl *Inherited =
            member(Base.getType()->getAsCXXRecordDecl(), Name))
      return Inherited;
  return nullptr;
}

bool Types::isLazyTask(QualType T) {
  if (!Context.getLangOpts().Coroutines || T.isNull())
    return false;
  const CXXRecordDecl *Task = T->getAsCXXRecordDecl();
  const NamedDecl *Promise = member(Task, "promise_type");
  // A library names its promise through `coroutine_traits`.
  if (!Promise)
    return member(Task, "await_suspend") && isLibrary(*Task);
  const auto *Alias = dyn_cast<TypedefNameDecl>(Promise);
  const auto *First = dyn_cast_or_null<CXXMethodDecl>(
      member(Alias ? Alias->getUnderlyingType()->getAsCXXRecordDecl()
                   : dyn_cast<CXXRecordDecl>(Promise),
             "initial_suspend"));
  const RecordDecl *Awaiter =
      First ? First->getReturnType()->getAsRecordDecl() : nullptr;
  return !Awaiter || Awaiter->getName() != "suspend_never";
}

unsigned Types::keptPart(QualType Pair) {
  auto IsLabel = [&](QualType T) {
    if (T->isPointerType())
      return T->getPointeeType()->isCharType();
    return T->isArithmeticType() || T->isEnumeralType() ||
           kind(T) == TypeKind::Text;
  };
  QualType First = typeArgument(Pair, 0), Second = typeArgument(Pair, 1);
  // Maps have more arguments, and their pairs a constant first.
  bool IsPair = !First.isNull() && !Second.isNull() &&
                !First.isConstQualified() && typeArgument(Pair, 2).isNull();
  return IsPair && IsLabel(Second) && !IsLabel(First) ? 0 : 1;
}

QualType Types::core(QualType T) {
  while (!T.isNull()) {
    T = Context.getBaseElementType(T.getNonReferenceType());
    if (const auto *Atomic = T->getAs<AtomicType>())
      T = Atomic->getValueType();
    TypeKind Kind = kind(T);
    if (Kind != TypeKind::Container && Kind != TypeKind::Optional &&
        Kind != TypeKind::Atomic && Kind != TypeKind::Map)
      return T;
    T = typeArgument(T, Kind == TypeKind::Map ? keptPart(T) : 0);
  }
  // A wrapper with no argument, such as `atomic_flag`.
  return Context.BoolTy;
}

const RecordDecl *Types::objectClass(QualType T) {
  T = core(T);
  return kind(T) == TypeKind::Other ? T->getAsRecordDecl() : nullptr;
}

QualType Types::pointee(QualType T) {
  if (T.isNull())
    return T;
  T = T.getNonReferenceType();
  if (T->isPointerType())
    return T->getPointeeType();
  TypeKind Kind = kind(T);
  return Kind == TypeKind::UniquePointer || Kind == TypeKind::SharedPointer
             ? typeArgument(T, 0)
             : QualType();
}

const RecordDecl *Types::referredClass(QualType T) {
  QualType Pointee = pointee(core(T));
  return objectClass(Pointee.isNull() ? T : Pointee);
}

std::optional<double> Types::tick(QualType Duration) {
  QualType Ratio = typeArgument(Duration, 1);
  const TemplateArgument *Numerator = templateArgument(Ratio, 0);
  const TemplateArgument *Denominator = templateArgument(Ratio, 1);
  if (!Numerator || !Denominator ||
      Numerator->getKind() != TemplateArgument::Integral ||
      Denominator->getKind() != TemplateArgument::Integral)
    return std::nullopt;
  return Numerator->getAsIntegral().signedRoundToDouble() /
         Denominator->getAsIntegral().signedRoundToDouble();
}

std::string Types::signature(const FunctionDecl &F) {
  std::string Text = "(";
  if (const auto *Prototype = F.getType()->getAs<FunctionProtoType>())
    for (QualType Parameter : Prototype->param_types())
      Text += Parameter.getCanonicalType().getUnqualifiedType().getAsString(
                  Context.getPrintingPolicy()) +
              ",";
  const auto *Method = dyn_cast<CXXMethodDecl>(&F);
  return Text + (Method && Method->isConst() ? ")const" : ")");
}

std::string Types::id(const NamedDecl &D) {
  const auto *F = dyn_cast<FunctionDecl>(&D);
  if (F && (F->isExternC() || F->isMain()))
    return D.getNameAsString();
  if (isa<RecordDecl>(D) && isLibrary(D))
    return modelName(D);
  std::string Text;
  llvm::raw_string_ostream Stream(Text);
  D.getNameForDiagnostic(Stream, Context.getPrintingPolicy(),
                         /*Qualified=*/true);
  // Local and unnamed classes print alike wherever they are.
  if (isa<RecordDecl>(D) &&
      (D.getParentFunctionOrMethod() || !D.getIdentifier()))
    Stream << '@'
           << Context.getSourceManager().getExpansionLineNumber(
                  D.getLocation());
  if (F)
    Stream << signature(*F);
  return Text;
}

} // namespace shutdown_tidy::facts
