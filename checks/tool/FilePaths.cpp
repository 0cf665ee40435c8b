//===- FilePaths.cpp - Paths as the hosts spell them ----------------------===//

#include "tool/FilePaths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace shutdown_tidy::tool {

std::string absolutePath(StringRef Path, StringRef Folder) {
  llvm::SmallString<256> Result(path::is_absolute(Path) ? "" : Folder);
  path::append(Result, Path);
  // Without a working directory the path stays relative, and fails when opened.
  (void)fs::make_absolute(Result);
  path::remove_dots(Result, /*remove_dot_dot=*/true);
  return std::string(Result);
}

std::string realPath(StringRef Path) {
  llvm::SmallString<256> Result;
  return fs::real_path(Path, Result) ? Path.str() : std::string(Result);
}

bool isWithin(StringRef Path, StringRef Folder) {
  return !Folder.empty() && Path.consume_front(Folder.rtrim('/')) &&
         (Path.empty() || Path.front() == '/');
}

bool isSourceFile(StringRef Path) {
  return llvm::is_contained({".c", ".cc", ".cp", ".cpp", ".cxx", ".c++"},
                            path::extension(Path).lower());
}

} // namespace shutdown_tidy::tool
