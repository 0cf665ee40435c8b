//===- Types.h - How facts see C++ types ------------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_FACTS_TYPES_H
#define SHUTDOWN_TIDY_FACTS_TYPES_H

#include "models/ModelSet.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"

namespace shutdown_tidy::facts {

/// Whether \p D is a library's: its body is then neither read nor missed.
bool belongsToLibrary(const clang::NamedDecl &D,
                      const models::ModelSet &Models);

/// The template argument at \p Index of a class type, if it is a type.
clang::QualType typeArgument(clang::QualType T, unsigned Index);

class Types {
public:
  Types(clang::ASTContext &Context, const models::ModelSet &Models)
      : Context(Context), Models(Models) {}

  bool isLibrary(const clang::NamedDecl &D);

  /// The vocabulary kind of \p T, or `Other`. A view counts as a `Pointer`.
  models::TypeKind kind(clang::QualType T);
  bool isView(clang::QualType T);
  /// Whether a view or an iterator goes from the last element to the first.
  bool isReversed(clang::QualType T);
  /// Whether a call that returns \p T only makes a coroutine, to be run later.
  bool isLazyTask(clang::QualType T);

  /// \p T without references, arrays, containers, optionals and atomics.
  clang::QualType core(clang::QualType T);

  /// A pair or a map is the same place as one of its two parts: the second, or
  /// a pair's first if the second is only a number or a text beside it.
  unsigned keptPart(clang::QualType Pair);

  /// The class of a place of type \p T, or null if the place holds a value.
  const clang::RecordDecl *objectClass(clang::QualType T);
  bool isObject(clang::QualType T) { return objectClass(T) != nullptr; }

  /// A `const std::string &` is passed as its text, so that the calls of a
  /// logger look alike to the analysis.
  bool isTextByReference(clang::QualType T) {
    return T->isLValueReferenceType() &&
           T.getNonReferenceType().isConstQualified() &&
           kind(T) == models::TypeKind::Text;
  }

  /// What a plain or smart pointer points to, or a null type.
  clang::QualType pointee(clang::QualType T);

  /// The class that \p T is, or points to.
  const clang::RecordDecl *referredClass(clang::QualType T);

  /// The length of one tick of a duration type, in seconds.
  std::optional<double> tick(clang::QualType Duration);

  /// A name that is the same in every unit and keeps template arguments.
  std::string id(const clang::NamedDecl &D);
  std::string signature(const clang::FunctionDecl &F);

private:
  models::TypeKind modelledKind(clang::QualType T);

  clang::ASTContext &Context;
  const models::ModelSet &Models;
  llvm::DenseMap<const clang::Decl *, models::TypeKind> Kinds;
  llvm::DenseMap<const clang::Decl *, bool> Libraries;
};

} // namespace shutdown_tidy::facts

#endif // SHUTDOWN_TIDY_FACTS_TYPES_H
