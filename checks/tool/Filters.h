//===- Filters.h - What clang-tidy's conventions hide -----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_FILTERS_H
#define SHUTDOWN_TIDY_TOOL_FILTERS_H

#include "clang-tidy/ClangTidyOptions.h"
#include "clang/Basic/SourceLocation.h"
#include "clang/Tooling/Core/Diagnostic.h"

namespace shutdown_tidy::tool {

/// Whether NOLINT covers \p Check at \p Where. Blocks that do not balance add
/// to \p Malformed.
bool isSuppressed(llvm::StringRef Check, clang::FullSourceLoc Where,
                  llvm::SmallVectorImpl<clang::tooling::Diagnostic> &Malformed);

/// LLVM 19 hides headers by default; only a filter that the user set may. A
/// source that a unity build includes need not match `HeaderFilterRegex`.
bool wantsHeader(const clang::tidy::ClangTidyOptions &Options,
                 llvm::StringRef Header);

bool isManifestCheck(llvm::StringRef Check);

} // namespace shutdown_tidy::tool

#endif // SHUTDOWN_TIDY_TOOL_FILTERS_H
