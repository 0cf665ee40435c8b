//===- Extract.h - From an AST to facts -------------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_FACTS_EXTRACT_H
#define SHUTDOWN_TIDY_FACTS_EXTRACT_H

#include "facts/Facts.h"

namespace clang {
class ASTContext;
class Decl;
class FunctionDecl;
} // namespace clang

namespace shutdown_tidy::facts {

struct Extraction {
  Unit Facts;
  /// The project's functions that lack a body for want of an instantiation.
  std::vector<const clang::FunctionDecl *> Uninstantiated;
  /// A template of the project lacks arguments that a skipped body may have
  /// given it. If bodies were skipped, parse the file again in full.
  bool NeedsFullParse = false;
};

/// Safe on code that does not compile: what is broken becomes unknown.
Extraction extract(clang::ASTContext &Context, const models::ModelSet &Models);

/// Whether the facts are the same without the body of \p Function.
bool canSkipBody(const clang::Decl &Function, const models::ModelSet &Models);

} // namespace shutdown_tidy::facts

#endif // SHUTDOWN_TIDY_FACTS_EXTRACT_H
