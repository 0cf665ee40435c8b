//===- Variables.cpp - Describes variables that could be flags ------------===//

#include "facts/UnitBuilder.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace shutdown_tidy::facts {

/// Turns `static volatile bool ` into `static std::atomic<bool> `.
static std::optional<std::string> atomicSpecifiers(StringRef Written) {
  if (Written.find_first_of(",/[(#\"") != StringRef::npos)
    return std::nullopt;
  llvm::SmallVector<StringRef> Words;
  llvm::SmallVector<StringRef> Type;
  llvm::SplitString(Written, Words);
  std::string Storage;
  for (StringRef Word : Words) {
    if (llvm::is_contained({"auto", "enum", "const"}, Word))
      return std::nullopt;
    if (llvm::is_contained({"static", "extern", "inline", "mutable"}, Word))
      Storage += Word.str() + " ";
    else if (Word != "volatile")
      Type.push_back(Word);
  }
  return Storage + "std::atomic<" + llvm::join(Type, " ") + "> ";
}

static const Expr *initializerAfterEquals(const DeclaratorDecl &D) {
  if (const auto *Field = dyn_cast<FieldDecl>(&D))
    return Field->getInClassInitStyle() == ICIS_CopyInit
               ? Field->getInClassInitializer()
               : nullptr;
  const auto &Variable = cast<VarDecl>(D);
  return Variable.getInitStyle() == VarDecl::CInit ? Variable.getInit()
                                                   : nullptr;
}

/// Appends the edits for one declaration; false if there are none to be had.
static bool makeAtomic(const DeclaratorDecl &D, UnitBuilder &Builder,
                       std::vector<Edit> &Edits) {
  const SourceManager &Sources = Builder.Context.getSourceManager();
  const LangOptions &Language = Builder.Context.getLangOpts();
  auto Text = [&](SourceLocation Begin, SourceLocation End) {
    return Lexer::getSourceText(CharSourceRange::getCharRange(Begin, End),
                                Sources, Language);
  };
  auto Replace = [&](SourceLocation Begin, SourceLocation End,
                     std::string With) {
    Location From = Builder.locate(Begin);
    Edits.push_back(
        {From.File, {From.At, Builder.locate(End).At}, std::move(With)});
  };
  auto After = [&](SourceLocation Token) {
    return Lexer::getLocForEndOfToken(Token, 0, Sources, Language);
  };

  SourceLocation Begin = D.getInnerLocStart();
  SourceLocation Name =
      D.getQualifierLoc() ? D.getQualifierLoc().getBeginLoc() : D.getLocation();
  std::optional<Token> Next =
      Lexer::findNextToken(D.getEndLoc(), Sources, Language);
  if (Begin.isMacroID() || Name.isMacroID() || !Next || Next->isNot(tok::semi))
    return false;
  std::optional<std::string> Specifiers = atomicSpecifiers(Text(Begin, Name));
  if (!Specifiers)
    return false;
  Replace(Begin, Name, *Specifiers);

  const Expr *Initializer = initializerAfterEquals(D);
  if (!Initializer || isa<InitListExpr>(Initializer))
    return true;
  // Braces work before C++17 too, but would refuse a narrowing conversion.
  if (Initializer->isValueDependent() ||
      !Initializer->isIntegerConstantExpr(Builder.Context))
    return Language.CPlusPlus17;
  CharSourceRange Value =
      Sources.getExpansionRange(Initializer->getSourceRange());
  SourceLocation End = After(Value.getEnd());
  Replace(After(D.getLocation()), End,
          ("{" + Text(Value.getBegin(), End) + "}").str());
  return true;
}

Variable describeVariable(const ValueDecl &Declaration, bool CanBeAtomic,
                          UnitBuilder &Builder) {
  ASTContext &Context = Builder.Context;
  QualType Type = Declaration.getType();
  const auto *Var = dyn_cast<VarDecl>(&Declaration);
  const auto *Field = dyn_cast<FieldDecl>(&Declaration);
  const ValueDecl *Definition = Var ? Var->getDefinition() : nullptr;

  Variable V;
  V.Where =
      Builder.locate((Definition ? Definition : &Declaration)->getLocation());
  V.TypeName = Type.getAsString(Context.getPrintingPolicy());
  V.Boolean = Builder.TypeOf.core(Type)->isBooleanType();
  // A variable that each thread has for itself is as good as an atomic one.
  V.Atomic = Type->isAtomicType() ||
             Builder.TypeOf.kind(Type) == models::TypeKind::Atomic ||
             (Var && Var->getTLSKind() != VarDecl::TLS_None);
  V.SignalSafe = Type.isVolatileQualified() &&
                 Context.hasSameUnqualifiedType(Type, Context.IntTy);
  if (!CanBeAtomic || !Context.getLangOpts().CPlusPlus11 ||
      !Type->isIntegralOrEnumerationType() || isa<ParmVarDecl>(Declaration) ||
      !(Var || (Field && !Field->isBitField())))
    return V;
  for (const Decl *Redeclaration : Declaration.redecls())
    if (!makeAtomic(*cast<DeclaratorDecl>(Redeclaration), Builder,
                    V.MakeAtomic)) {
      V.MakeAtomic.clear();
      break;
    }
  return V;
}

} // namespace shutdown_tidy::facts
