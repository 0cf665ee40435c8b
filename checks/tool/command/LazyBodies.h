//===- LazyBodies.h - Compiles only what the facts need ---------*- C++ -*-===//
//
// The bodies of library functions are most of a parse, and the facts need only
// what they instantiate of the project's templates. Where its arguments are
// known, such a function is instantiated afterwards. A generic lambda gets its
// arguments from the library, so the standard library's templates are parsed,
// and instantiated for such lambdas alone. What is left takes a second parse.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_LAZYBODIES_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_LAZYBODIES_H

#include "facts/Extract.h"
#include "clang/Sema/SemaConsumer.h"
#include "llvm/ADT/DenseMap.h"

namespace clang {
class DeclContext;
class TemplateArgument;
} // namespace clang

namespace shutdown_tidy::command {

class LazyBodies : public clang::SemaConsumer {
public:
  /// Unless \p Skips, library code is compiled as usual.
  LazyBodies(const models::ModelSet &Models, bool Skips)
      : Models(Models), Skips(Skips) {}

  void InitializeSema(clang::Sema &S) override { Compiler = &S; }
  bool shouldSkipFunctionBody(clang::Decl *Function) override;
  void HandleCXXImplicitFunctionInstantiation(clang::FunctionDecl *F) override;

protected:
  /// `facts::extract`, with the instantiations that it asks for.
  facts::Extraction extract(clang::ASTContext &Context);

private:
  bool involvesGenericCallable(const clang::DeclContext &D);
  bool involvesGenericCallable(const clang::TemplateArgument &Argument);

  const models::ModelSet &Models;
  bool Skips;
  clang::Sema *Compiler = nullptr;
  llvm::DenseMap<const clang::DeclContext *, bool> Involves;
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_LAZYBODIES_H
