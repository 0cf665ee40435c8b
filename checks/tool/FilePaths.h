//===- FilePaths.h - Paths as the hosts spell them --------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_FILEPATHS_H
#define SHUTDOWN_TIDY_TOOL_FILEPATHS_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace shutdown_tidy::tool {

/// \p Path as in `facts::Location`. A relative one starts at \p Folder, which
/// starts at the working directory.
std::string absolutePath(llvm::StringRef Path, llvm::StringRef Folder = "");

/// \p Path without symbolic links, or as it is if there is no such file.
std::string realPath(llvm::StringRef Path);

/// Whether \p Path is \p Folder or lies in it, going by their spelling.
bool isWithin(llvm::StringRef Path, llvm::StringRef Folder);

/// Whether the extension is that of a C or C++ source, and not of a header.
bool isSourceFile(llvm::StringRef Path);

} // namespace shutdown_tidy::tool

#endif // SHUTDOWN_TIDY_TOOL_FILEPATHS_H
