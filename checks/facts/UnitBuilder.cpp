//===- UnitBuilder.cpp - Collects the facts of one unit -------------------===//

#include "facts/UnitBuilder.h"
#include "facts/FunctionBuilder.h"
#include "facts/Names.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclFriend.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace shutdown_tidy::facts {

Extraction extract(ASTContext &Context, const models::ModelSet &Models) {
  return UnitBuilder(Context, Models).build();
}

bool canSkipBody(const Decl &Function, const models::ModelSet &Models) {
  const SourceManager &Sources = Function.getASTContext().getSourceManager();
  SourceLocation At = Sources.getExpansionLoc(Function.getLocation());
  if (Sources.isInSystemHeader(At))
    return true;
  const FunctionDecl *F = Function.getAsFunction();
  return F && !Sources.isInMainFile(At) && Models.ownsName(modelName(*F));
}

Extraction UnitBuilder::build() {
  const SourceManager &Sources = Context.getSourceManager();
  Result.Facts.MainFile =
      locate(Sources.getLocForStartOfFile(Sources.getMainFileID())).File;
  Result.Facts.Broken = Context.getDiagnostics().hasUncompilableErrorOccurred();
  for (const Decl *D : Context.getTraversalScope())
    visit(*D);
  drainWork();
  for (const auto &[Declaration, Known] : Variables) {
    QualType Type = Declaration->getType();
    bool IsIntegral = !Type->isReferenceType() &&
                      TypeOf.core(Type)->isIntegralOrEnumerationType();
    if (!IsIntegral &&
        !(isa<FieldDecl>(Declaration) && Type.isDestructedType()))
      continue;
    Result.Facts.Variables.push_back(describeVariable(
        *Declaration, IsIntegral && Known.AwkwardMentions == 0, *this));
    Result.Facts.Variables.back().Id = Known.Id;
  }
  return std::move(Result);
}

void UnitBuilder::visit(const Decl &D) {
  const SourceManager &Sources = Context.getSourceManager();
  SourceLocation At = Sources.getExpansionLoc(D.getLocation());
  if (!isa<TranslationUnitDecl>(D) &&
      (At.isInvalid() || D.isInvalidDecl() || Sources.isInSystemHeader(At)))
    return;
  bool InMainFile = At.isValid() && Sources.isInMainFile(At);

  if (const auto *F = dyn_cast<FunctionDecl>(&D)) {
    if (F->isThisDeclarationADefinition() && !F->isDependentContext() &&
        !F->isImplicit() &&
        (InMainFile || (!F->isInlined() && F->isExternallyVisible())) &&
        !TypeOf.isLibrary(*F)) {
      requireFunction(*F);
      const auto *Method = dyn_cast<CXXMethodDecl>(F);
      if (Method && InMainFile)
        requireMethods(*Method->getParent());
    }
  } else if (const auto *Variable = dyn_cast<VarDecl>(&D)) {
    if (Variable->isThisDeclarationADefinition() && !Variable->isTemplated() &&
        (InMainFile || Variable->getType().isDestructedType()) &&
        !TypeOf.isLibrary(*Variable))
      requireVariable(*Variable);
  } else if (const auto *Template = dyn_cast<ClassTemplateDecl>(&D)) {
    // Other units rely on the instantiations that this one spells out.
    for (const auto *Specialization : Template->specializations())
      if (Specialization->getSpecializationKind() ==
          TSK_ExplicitInstantiationDefinition)
        for (const CXXMethodDecl *Method : Specialization->methods())
          requireFunction(*Method);
  } else if (isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl>(D) ||
             (InMainFile && isa<CXXRecordDecl>(D))) {
    for (const Decl *Member : cast<DeclContext>(&D)->noload_decls())
      visit(*Member);
  }
}

void UnitBuilder::drainWork() {
  while (!PendingFunctions.empty() || !PendingGlobals.empty()) {
    if (!PendingGlobals.empty()) {
      const VarDecl *Definition = PendingGlobals.front();
      PendingGlobals.pop_front();
      defineGlobal(*Definition, requireVariable(*Definition));
      continue;
    }
    PendingFunction Next = std::move(PendingFunctions.front());
    PendingFunctions.pop_front();
    FunctionBuilder Builder(*this, std::move(Next.Header),
                            Next.Definition->getLocation());
    Builder.lowerFunction(*Next.Definition, Next.Lambda);
    Builder.finish(Result.Facts.Functions);
  }
}

Function UnitBuilder::header(const NamedDecl &D, StringRef Id) {
  Function F;
  F.Id = Id;
  F.Name = modelName(D);
  F.Where = locate(D.getLocation());
  F.Internal = !D.isExternallyVisible();
  if (const auto *Definition = dyn_cast<FunctionDecl>(&D)) {
    F.Inline = Definition->isInlined() || Definition->isTemplateInstantiation();
    if (std::string First =
            locate(Definition->getFirstDecl()->getLocation()).File;
        !F.Inline && First != F.Where.File)
      F.Header = First;
  }
  return F;
}

std::string UnitBuilder::requireFunction(const FunctionDecl &F) {
  if (auto Known = Ids.find(F.getCanonicalDecl()); Known != Ids.end())
    return Known->second;
  std::string Id = Ids[F.getCanonicalDecl()] = TypeOf.id(F);
  const FunctionDecl *Definition = F.getDefinition();
  // The compiler writes these only on demand, so we write them ourselves.
  if (!Definition && F.isDefaulted())
    Definition = &F;
  if (Definition && !Definition->isInvalidDecl() &&
      (Definition->isDefaulted() || Definition->getBody()))
    PendingFunctions.push_back({Definition, nullptr, header(*Definition, Id)});
  else if (const FunctionDecl *Pattern = F.getTemplateInstantiationPattern();
           Pattern && Pattern->hasBody())
    Result.Uninstantiated.push_back(&F);
  else if (!F.isPureVirtual())
    Result.Facts.Declarations.push_back(
        {Symbol(Id), Symbol(locate(F.getFirstDecl()->getLocation()).File)});
  return Id;
}

/// A generic lambda's first instantiation, or else its pattern.
const FunctionDecl &UnitBuilder::lambdaBody(const LambdaExpr &Lambda) {
  if (const FunctionTemplateDecl *Template = Lambda.getDependentCallOperator())
    for (const FunctionDecl *Specialization : Template->specializations())
      if (Specialization->getBody() && !Specialization->isInvalidDecl())
        return *Specialization;
  return *Lambda.getCallOperator();
}

std::string UnitBuilder::requireLambda(const LambdaExpr &Lambda,
                                       const Function &Parent) {
  const CXXMethodDecl *Operator = Lambda.getCallOperator();
  if (auto Known = Ids.find(Operator); Known != Ids.end())
    return Known->second;
  Function F;
  std::string Id =
      Parent.Id.str() + "::lambda" + std::to_string(++LambdaCounts[Parent.Id]);
  F.Id = Ids[Operator] = Id;
  F.Name = Parent.Name;
  F.Where = locate(Lambda.getBeginLoc());
  F.Internal = Parent.Internal;
  F.Inline = Parent.Inline;
  if (Operator->getBody())
    PendingFunctions.push_back({&lambdaBody(Lambda), &Lambda, F});
  return Id;
}

std::vector<const CXXMethodDecl *>
UnitBuilder::callableFromOutside(const CXXRecordDecl &Record) {
  const SourceManager &Sources = Context.getSourceManager();
  std::vector<const CXXMethodDecl *> Methods;
  for (const Decl *Member : Record.decls()) {
    if (const auto *Template = dyn_cast<FunctionTemplateDecl>(Member)) {
      if (Template->getDeclName().getCXXOverloadedOperator() != OO_Call)
        continue;
      Result.NeedsFullParse |= Template->specializations().empty();
      for (const FunctionDecl *Specialization : Template->specializations())
        Methods.push_back(cast<CXXMethodDecl>(Specialization));
    }
    const auto *Method = dyn_cast<CXXMethodDecl>(Member);
    if (!Method || Method->isStatic() || Method->isPureVirtual() ||
        Method->isImplicit() || Method->isInvalidDecl() ||
        isa<CXXConstructorDecl, CXXDestructorDecl>(Method))
      continue;
    const FunctionDecl *Definition = Method->getDefinition();
    if (Method->isVirtual() || Method->getOverloadedOperator() == OO_Call ||
        (Definition && !Method->isTemplateInstantiation() &&
         Sources.isInMainFile(Definition->getLocation())))
      Methods.push_back(Method);
  }
  return Methods;
}

static std::vector<const CXXRecordDecl *>
allBases(const CXXRecordDecl &Record) {
  std::vector<const CXXRecordDecl *> Bases = {&Record};
  for (size_t I = 0; I < Bases.size(); ++I) {
    if (!Bases[I]->hasDefinition())
      continue;
    for (const CXXBaseSpecifier &Specifier : Bases[I]->bases()) {
      const CXXRecordDecl *Base = Specifier.getType()->getAsCXXRecordDecl();
      if (Base && !llvm::is_contained(Bases, Base))
        Bases.push_back(Base);
    }
  }
  Bases.erase(Bases.begin());
  return Bases;
}

static bool overridesLibrary(const CXXMethodDecl &Method, Types &TypeOf) {
  return llvm::any_of(Method.overridden_methods(), [&](const auto *Base) {
    return TypeOf.isLibrary(*Base) || overridesLibrary(*Base, TypeOf);
  });
}

void UnitBuilder::describeClass(const RecordDecl &Record, Class &Description) {
  const auto *Definition =
      dyn_cast_or_null<CXXRecordDecl>(Record.getDefinition());
  if (!Definition || Definition->isInvalidDecl())
    return;
  for (const CXXRecordDecl *Base : allBases(*Definition))
    Description.Bases.emplace_back(requireClass(*Base));
  collectAnnotations(*Definition);
  if (Description.OfLibrary)
    return;
  // Models and annotations name a project's class without its arguments.
  if (std::string Plain = modelName(Record); Description.Id != Plain)
    Description.Bases.emplace(Description.Bases.begin(), Plain);
  for (const CXXMethodDecl *Method : callableFromOutside(*Definition)) {
    std::string Name = Method->getNameAsString();
    Description.Methods.push_back({Name, Name + TypeOf.signature(*Method),
                                   Symbol(TypeOf.id(*Method)),
                                   Method->getAccess() == AS_public &&
                                       !overridesLibrary(*Method, TypeOf)});
  }
  for (const CXXConstructorDecl *Constructor : Definition->ctors())
    if (!Constructor->isCopyOrMoveConstructor() && !Constructor->isDeleted() &&
        !Constructor->isImplicit())
      Description.Constructors.emplace_back(TypeOf.id(*Constructor));
  if (!Definition->hasUserDeclaredConstructor())
    Description.Constructors.emplace_back(Description.Id.str() +
                                          "::(construct)");
  if (!Definition->hasTrivialDestructor())
    Description.Destructor =
        Definition->hasUserDeclaredDestructor() && Definition->getDestructor()
            ? TypeOf.id(*Definition->getDestructor())
            : Description.Id.str() + "::(destroy)";
}

std::string UnitBuilder::requireClass(const RecordDecl &Record) {
  if (auto Known = Ids.find(Record.getCanonicalDecl()); Known != Ids.end())
    return Known->second;
  Class Description;
  Description.Id = Ids[Record.getCanonicalDecl()] = TypeOf.id(Record);
  Description.OfLibrary = TypeOf.isLibrary(Record);
  describeClass(Record, Description);
  if (Record.getDefinition() || Description.OfLibrary)
    Result.Facts.Classes.push_back(Description);
  return Description.Id.str();
}

void UnitBuilder::requireMethods(const CXXRecordDecl &Record) {
  const CXXRecordDecl *Definition = Record.getDefinition();
  if (!Definition || Definition->isInvalidDecl() ||
      Definition->isDependentContext() || TypeOf.isLibrary(*Definition) ||
      !Instantiated.insert(Definition).second)
    return;
  requireClass(*Definition);
  for (const CXXRecordDecl *Base : allBases(*Definition))
    requireMethods(*Base);
  for (const CXXMethodDecl *Method : callableFromOutside(*Definition))
    requireFunction(*Method);
  if (!Definition->hasUserDeclaredConstructor())
    synthesize(*Definition, "::(construct)",
               &FunctionBuilder::lowerImplicitConstructor);
  requireDestructor(*Definition);
}

std::string UnitBuilder::requireDestructor(const RecordDecl &Record) {
  const auto *Definition =
      dyn_cast_or_null<CXXRecordDecl>(Record.getDefinition());
  if (Definition && !Definition->isInvalidDecl() &&
      !Definition->isDependentContext() &&
      !Definition->hasTrivialDestructor() && !TypeOf.isLibrary(*Definition) &&
      Destroyed.insert(Definition).second) {
    if (Definition->hasUserDeclaredDestructor() && Definition->getDestructor())
      requireFunction(*Definition->getDestructor());
    else
      synthesize(*Definition, "::(destroy)",
                 &FunctionBuilder::lowerImplicitDestructor);
  }
  return requireClass(Record);
}

void UnitBuilder::synthesize(
    const CXXRecordDecl &Record, StringRef Suffix,
    void (FunctionBuilder::*Lower)(const CXXRecordDecl &)) {
  Function F = header(Record, requireClass(Record) + Suffix.str());
  F.Inline = true;
  FunctionBuilder Builder(*this, std::move(F), Record.getLocation());
  (Builder.*Lower)(Record);
  Builder.finish(Result.Facts.Functions);
}

std::string UnitBuilder::requireVariable(const ValueDecl &Variable) {
  const auto *Key = cast<ValueDecl>(Variable.getCanonicalDecl());
  if (const auto *Known = Variables.find(Key); Known != Variables.end())
    return Known->second.Id;
  std::string Id;
  const auto *Var = dyn_cast<VarDecl>(Key);
  if (const auto *Field = dyn_cast<FieldDecl>(Key)) {
    Id = TypeOf.id(*Field->getParent()) + "::" + Field->getNameAsString();
  } else if (Key->getParentFunctionOrMethod() &&
             !(Var && Var->hasExternalStorage())) {
    Position At = locate(Key->getLocation()).At;
    Id = Key->getNameAsString() + "@" + std::to_string(At.Line) + ":" +
         std::to_string(At.Column);
    // Each instantiation of a function has a static variable of its own.
    if (Var && Var->isStaticLocal())
      if (const auto *Owner =
              dyn_cast<FunctionDecl>(Key->getParentFunctionOrMethod()))
        Id = TypeOf.id(*Owner) + "::" + Id;
  } else {
    Id = TypeOf.id(*Key);
  }
  Variables[Key].Id = Id;
  if (Var && Var->hasGlobalStorage() && !TypeOf.isLibrary(*Var)) {
    const VarDecl *Definition = Var->getDefinition();
    if (!Definition)
      Definition = Var->getActingDefinition();
    if (!Definition)
      Var->getAnyInitializer(Definition);
    if (Definition && !Definition->isInvalidDecl())
      PendingGlobals.push_back(Definition);
  }
  return Id;
}

void UnitBuilder::defineGlobal(const VarDecl &Definition,
                               const std::string &Id) {
  Global G;
  G.Id = Id;
  const auto *Owner =
      dyn_cast_or_null<FunctionDecl>(Definition.getParentFunctionOrMethod());
  G.Internal =
      Owner ? !Owner->isExternallyVisible() : !Definition.isExternallyVisible();
  G.Inline = Owner || Definition.isInline() ||
             Definition.getTemplateSpecializationKind() != TSK_Undeclared;
  G.Constant = Definition.getType().isConstQualified();
  auto Synthesize = [&](StringRef Suffix, auto Lower) {
    Function F = header(Definition, Id + Suffix.str());
    F.Internal = G.Internal;
    F.Lazy = Owner;
    F.Inline = true;
    FunctionBuilder Builder(*this, std::move(F), Definition.getLocation());
    (Builder.*Lower)(Definition);
    Builder.finish(Result.Facts.Functions);
    return Id + Suffix.str();
  };
  G.Initializer = Synthesize("::(initialize)", &FunctionBuilder::lowerGlobal);
  if (Definition.getType().isDestructedType())
    G.Finalizer = Synthesize("::(finalize)", &FunctionBuilder::lowerGlobalEnd);
  Result.Facts.Globals.push_back(std::move(G));
}

void UnitBuilder::countMention(const ValueDecl &Variable, int Awkward) {
  requireVariable(Variable);
  Variables[cast<ValueDecl>(Variable.getCanonicalDecl())].AwkwardMentions +=
      Awkward;
}

bool UnitBuilder::collectAnnotations(const NamedDecl &D) {
  auto [Entry, IsNew] = Annotated.try_emplace(D.getCanonicalDecl(), false);
  if (!IsNew)
    return Entry->second;
  bool Found = false;
  auto Collect = [&](const Decl &Holder, int Parameter) {
    for (const auto *Attribute : Holder.specific_attrs<AnnotateAttr>()) {
      StringRef Text = Attribute->getAnnotation();
      if (!Text.consume_front("shutdown::"))
        continue;
      models::Annotation A{modelName(D), Text.str(), isa<RecordDecl>(D),
                           Parameter};
      if (llvm::Error Error = models::ModelSet::checkAnnotation(A)) {
        report(Attribute->getLocation(), llvm::toString(std::move(Error)));
        continue;
      }
      Result.Facts.Annotations.push_back(std::move(A));
      Found = true;
    }
  };
  const Decl *Latest = D.getMostRecentDecl();
  Collect(*Latest, -1);
  if (const auto *F = dyn_cast<FunctionDecl>(Latest))
    for (const auto &[Index, Parameter] : llvm::enumerate(F->parameters()))
      Collect(*Parameter, static_cast<int>(Index));
  return Entry->second = Found;
}

bool UnitBuilder::isModelled(const FunctionDecl &F) {
  if (collectAnnotations(F) || TypeOf.isLibrary(F))
    return true;
  // A project's own `accept` or `log` is not the C library's.
  std::string Name = modelName(F);
  size_t Entries = Models.calls(Name).size();
  return Entries != 0 &&
         ((F.isExternC() && !F.isDefined()) ||
          Entries > models::ModelSet::builtin().calls(Name).size());
}

void UnitBuilder::report(SourceLocation At, std::string Message) {
  Result.Facts.Problems.push_back({locate(At), std::move(Message)});
}

Location UnitBuilder::locate(SourceLocation At) {
  if (At.isInvalid())
    return {};
  const SourceManager &Sources = Context.getSourceManager();
  auto [File, Offset] = Sources.getDecomposedLoc(Sources.getFileLoc(At));
  auto [Path, IsNew] = Paths.try_emplace(File);
  if (OptionalFileEntryRef Entry = Sources.getFileEntryRefForID(File);
      IsNew && Entry) {
    llvm::SmallString<128> Absolute(Entry->getName());
    Sources.getFileManager().makeAbsolutePath(Absolute);
    llvm::sys::path::remove_dots(Absolute, /*remove_dot_dot=*/true);
    Path->second = Absolute.str().str();
  }
  return {Path->second,
          {Sources.getLineNumber(File, Offset),
           Sources.getColumnNumber(File, Offset)}};
}

} // namespace shutdown_tidy::facts
