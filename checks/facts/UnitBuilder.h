//===- UnitBuilder.h - Collects the facts of one unit -----------*- C++ -*-===//
//
// Starts from the unit's own definitions, and takes from headers only what
// those refer to.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_FACTS_UNITBUILDER_H
#define SHUTDOWN_TIDY_FACTS_UNITBUILDER_H

#include "facts/Extract.h"
#include "facts/Types.h"
#include "llvm/ADT/MapVector.h"
#include <deque>

namespace clang {
class LambdaExpr;
} // namespace clang

namespace shutdown_tidy::facts {

class FunctionBuilder;

class UnitBuilder {
public:
  UnitBuilder(clang::ASTContext &Context, const models::ModelSet &Models)
      : Context(Context), Models(Models), TypeOf(Context, Models) {}

  Extraction build();

  /// Each returns the id under which the declaration's facts will stand.
  std::string requireFunction(const clang::FunctionDecl &F);
  std::string requireLambda(const clang::LambdaExpr &Lambda,
                            const Function &Parent);
  std::string requireClass(const clang::RecordDecl &Record);
  std::string requireVariable(const clang::ValueDecl &Variable);

  /// An object of the class is made here, so others may call its methods.
  void requireMethods(const clang::CXXRecordDecl &Record);
  /// One ends here, although only a container's own code may have made it.
  std::string requireDestructor(const clang::RecordDecl &Record);

  /// Whether a model or an annotation, not a body, gives a call its meaning.
  bool isModelled(const clang::FunctionDecl &F);

  /// Keeps count of the mentions of a variable that would still compile if it
  /// were atomic.
  void countMention(const clang::ValueDecl &Variable, int Awkward);

  void needFullParse() { Result.NeedsFullParse = true; }
  void offer(SigtermFix Fix) {
    Result.Facts.SigtermFixes.push_back(std::move(Fix));
  }
  void report(clang::SourceLocation At, std::string Message);
  Location locate(clang::SourceLocation At);

  clang::ASTContext &Context;
  const models::ModelSet &Models;
  Types TypeOf;

private:
  struct PendingFunction {
    const clang::FunctionDecl *Definition;
    const clang::LambdaExpr *Lambda;
    Function Header;
  };
  struct KnownVariable {
    std::string Id;
    int AwkwardMentions = 0;
  };

  void visit(const clang::Decl &D);
  bool collectAnnotations(const clang::NamedDecl &D);
  void synthesize(const clang::CXXRecordDecl &Record, llvm::StringRef Suffix,
                  void (FunctionBuilder::*Lower)(const clang::CXXRecordDecl &));
  void describeClass(const clang::RecordDecl &Record, Class &Description);
  void defineGlobal(const clang::VarDecl &Definition, const std::string &Id);
  void drainWork();
  Function header(const clang::NamedDecl &D, llvm::StringRef Id);
  const clang::FunctionDecl &lambdaBody(const clang::LambdaExpr &Lambda);
  std::vector<const clang::CXXMethodDecl *>
  callableFromOutside(const clang::CXXRecordDecl &Record);

  Extraction Result;
  std::deque<PendingFunction> PendingFunctions;
  std::deque<const clang::VarDecl *> PendingGlobals;
  llvm::DenseMap<const clang::Decl *, std::string> Ids;
  llvm::DenseMap<const clang::Decl *, bool> Annotated;
  llvm::DenseSet<const clang::Decl *> Instantiated;
  llvm::DenseSet<const clang::Decl *> Destroyed;
  llvm::MapVector<const clang::ValueDecl *, KnownVariable> Variables;
  llvm::DenseMap<clang::FileID, std::string> Paths;
  llvm::StringMap<unsigned> LambdaCounts;
};

/// What the facts keep about a variable or a field, but for its id.
Variable describeVariable(const clang::ValueDecl &Declaration, bool CanBeAtomic,
                          UnitBuilder &Builder);

} // namespace shutdown_tidy::facts

#endif // SHUTDOWN_TIDY_FACTS_UNITBUILDER_H
