//===- LazyBodies.cpp - Compiles only what the facts need -----------------===//

#include "tool/command/LazyBodies.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace shutdown_tidy::command {

/// In `std`, or in a namespace that is reserved for its implementation.
static bool isOfStandardLibrary(const Decl &D) {
  const NamespaceDecl *Outermost = nullptr;
  for (const DeclContext *In = D.getDeclContext(); In; In = In->getParent())
    if (const auto *Namespace = dyn_cast<NamespaceDecl>(In))
      Outermost = Namespace;
  return Outermost && (Outermost->isStdNamespace() ||
                       Outermost->getName().starts_with("__"));
}

/// Whether the template, or one around it, has a pack or a parameter whose name
/// speaks of a callable: `template <typename _Functor> function(_Functor)`.
/// Errs towards no, which costs a second parse and changes no result.
static bool mayTakeCallable(const Decl &Function) {
  auto IsCallable = [](const NamedDecl *Parameter) {
    return Parameter->isParameterPack() ||
           llvm::any_of(std::array{"_F", "Func", "Call", "Pred", "Comp", "Op",
                                   "Gen", "Visit", "Tuple"},
                        [&](StringRef Part) {
                          return Parameter->getName().contains(Part);
                        });
  };
  for (const Decl *D = &Function; D && !isa<NamespaceDecl>(D);
       D = cast_or_null<Decl>(D->getDeclContext()))
    if (const TemplateParameterList *Parameters =
            isa<TemplateDecl>(D)
                ? cast<TemplateDecl>(D)->getTemplateParameters()
                : D->getDescribedTemplateParams();
        Parameters && llvm::any_of(*Parameters, IsCallable))
      return true;
  return false;
}

bool LazyBodies::shouldSkipFunctionBody(Decl *Function) {
  return facts::canSkipBody(*Function, Models) &&
         !(Function->isTemplated() && isOfStandardLibrary(*Function) &&
           mayTakeCallable(*Function));
}

void LazyBodies::HandleCXXImplicitFunctionInstantiation(FunctionDecl *F) {
  // Clang takes it for defined, as it does if the template's body was skipped.
  if (Skips && isOfStandardLibrary(*F) && facts::canSkipBody(*F, Models) &&
      !F->isDefined() && !F->getReturnType()->isUndeducedType() &&
      !involvesGenericCallable(*F))
    F->setHasSkippedBody();
}

bool LazyBodies::involvesGenericCallable(const TemplateArgument &Argument) {
  if (Argument.getKind() == TemplateArgument::Pack)
    return llvm::any_of(Argument.pack_elements(), [&](const auto &Element) {
      return involvesGenericCallable(Element);
    });
  if (Argument.getKind() != TemplateArgument::Type)
    return false;
  const CXXRecordDecl *Record = Argument.getAsType()
                                    .getNonReferenceType()
                                    ->getPointeeOrArrayElementType()
                                    ->getAsCXXRecordDecl();
  return Record && involvesGenericCallable(*Record);
}

bool LazyBodies::involvesGenericCallable(const DeclContext &D) {
  if (D.isFileContext())
    return false;
  if (auto [Known, IsNew] = Involves.try_emplace(&D, false); !IsNew)
    return Known->second;

  bool Found = false;
  const TemplateArgumentList *Arguments = nullptr;
  if (const auto *F = dyn_cast<FunctionDecl>(&D))
    Arguments = F->getTemplateSpecializationArgs();
  else if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&D))
    Arguments = &Class->getTemplateArgs();
  if (const auto *Record = dyn_cast<CXXRecordDecl>(&D);
      Record && !facts::canSkipBody(*Record, Models))
    Found = llvm::any_of(Record->decls(), [](const Decl *Member) {
      const auto *Template = dyn_cast<FunctionTemplateDecl>(Member);
      return Template &&
             Template->getDeclName().getCXXOverloadedOperator() == OO_Call;
    });
  if (Arguments)
    for (const TemplateArgument &Argument : Arguments->asArray())
      Found = Found || involvesGenericCallable(Argument);
  Found = Found || involvesGenericCallable(*D.getParent());
  return Involves[&D] = Found;
}

facts::Extraction LazyBodies::extract(ASTContext &Context) {
  // Each round goes a step further into classes that make one another.
  constexpr unsigned MaxRounds = 8;
  // A member that nothing calls need not compile for these arguments.
  Context.getDiagnostics().setSuppressAllDiagnostics(true);
  // The end of the file has unset it, and a first use of a builtin needs it.
  Compiler->TUScope = Compiler->getCurScope();
  llvm::DenseSet<const FunctionDecl *> Tried;
  for (unsigned Round = 1;; ++Round) {
    facts::Extraction Result = facts::extract(Context, Models);
    llvm::erase_if(Result.Uninstantiated, [&](const FunctionDecl *F) {
      return F->isDependentContext() || !Tried.insert(F).second;
    });
    if (Result.Uninstantiated.empty() || Result.Facts.Broken)
      return Result;
    if (Round == MaxRounds) {
      Result.NeedsFullParse = true;
      return Result;
    }
    for (const FunctionDecl *F : Result.Uninstantiated)
      Compiler->InstantiateFunctionDefinition(
          F->getLocation(), const_cast<FunctionDecl *>(F), /*Recursive=*/true);
  }
}

} // namespace shutdown_tidy::command
