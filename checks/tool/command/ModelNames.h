//===- ModelNames.h - Finds mistyped names in models ------------*- C++ -*-===//
//
// A name counts if any file declares it, called or not: a model may describe
// more of a library than the project uses.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_MODELNAMES_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_MODELNAMES_H

#include "facts/Facts.h"
#include "llvm/ADT/StringMap.h"

namespace clang {
class ASTContext;
} // namespace clang

namespace shutdown_tidy::command {

/// The names and patterns that one entry of a user's model file offers for a
/// function or a class.
struct ModelEntry {
  std::string File;
  std::vector<std::string> Names;
};

/// Those of a file that `ModelSet::withFile` has accepted.
std::vector<ModelEntry> readEntries(const std::string &File);

/// The declaration that is most like a name in a model.
struct Likeness {
  std::string Wanted;
  std::string Declared;
  /// 0 if they match.
  unsigned Distance = 0;

  template <class Archive> void fields(Archive &A) {
    A(Wanted, Declared, Distance);
  }
};

/// One for each name of \p Entries that the unit declares, or nearly does.
std::vector<Likeness> findDeclarations(const clang::ASTContext &Context,
                                       llvm::ArrayRef<ModelEntry> Entries);

/// Puts together what each unit has found.
class DeclaredNames {
public:
  void add(llvm::ArrayRef<Likeness> Found);
  /// A warning for each entry that matches nothing, and for each name that
  /// misses narrowly where another name of its entry matches. Unless \p
  /// SeesAll, there must be a name to suggest that no other entry has.
  std::vector<facts::Problem> check(llvm::ArrayRef<ModelEntry> Entries,
                                    bool SeesAll) const;

private:
  llvm::StringMap<Likeness> Nearest;
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_MODELNAMES_H
