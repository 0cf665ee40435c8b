//===- Fixes.h - From a finding's fix to replacements -----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_FIXES_H
#define SHUTDOWN_TIDY_TOOL_FIXES_H

#include "rules/Finding.h"
#include "clang/Tooling/Core/Replacement.h"
#include <map>
#include <set>

namespace shutdown_tidy::tool {

/// The start of a file; invalid if it cannot be read.
using FileOpener = llvm::function_ref<clang::FullSourceLoc(llvm::StringRef)>;

using ReplacementsByFile = std::map<std::string, clang::tooling::Replacements>;

/// Each file and header that earlier fixes have brought together.
using InsertedIncludes = std::set<std::pair<std::string, std::string>>;

/// Nothing if the file of \p InFile has no such position.
std::optional<unsigned> offsetOf(clang::FullSourceLoc InFile,
                                 facts::Position At);

/// The whole fix of \p F, or nothing if a part of it does not fit its file.
/// Fixes that are applied together share \p Inserted, so that an include is
/// added once; a fix that must stand alone gets an empty one.
ReplacementsByFile toReplacements(const rules::Finding &F, FileOpener Open,
                                  InsertedIncludes &Inserted);

} // namespace shutdown_tidy::tool

#endif // SHUTDOWN_TIDY_TOOL_FIXES_H
