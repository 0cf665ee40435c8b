//===- ReplaceFile.cpp - Writes a file whole or not at all ----------------===//

#include "tool/ReplaceFile.h"
#include "llvm/Support/raw_ostream.h"
#include <filesystem>
#include <unistd.h>

namespace shutdown_tidy::tool {

namespace fs = llvm::sys::fs;

/// Unlike `real_path`, it follows a link to a file that is yet to be made.
static std::string followLinks(std::filesystem::path Path) {
  constexpr int MaxLinks = 40;
  std::error_code IsNoLink;
  for (int I = 0; I < MaxLinks; ++I) {
    std::filesystem::path Next = std::filesystem::read_symlink(Path, IsNoLink);
    if (IsNoLink)
      break;
    Path = Path.parent_path() / Next;
  }
  return Path;
}

llvm::Expected<PendingFile>
PendingFile::write(llvm::StringRef Path, llvm::StringRef Bytes, FileKind Kind) {
  PendingFile New;
  New.Target = Kind == FileKind::Users ? followLinks(Path.str()) : Path.str();
  fs::file_status Old;
  const bool Inherits = Kind == FileKind::Users && !fs::status(New.Target, Old);
  // A rename would get past a file's being read-only.
  if (Inherits)
    if (std::error_code Failed = fs::access(New.Target, fs::AccessMode::Write))
      return llvm::errorCodeToError(Failed);

  // A '%' in the model stands for a random digit, so the path cannot be in it.
  llvm::SmallString<16> Suffix;
  fs::createUniquePath("%%%%%%%%", Suffix, /*MakeAbsolute=*/false);
  New.Temporary = (New.Target + ".new-" + Suffix).str();
  int Descriptor = -1;
  if (std::error_code Failed =
          fs::openFileForWrite(New.Temporary, Descriptor, fs::CD_CreateNew))
    return llvm::errorCodeToError(Failed);
  New.Remover = std::make_unique<llvm::FileRemover>(New.Temporary);

  std::error_code Failed;
  if (Inherits) {
    std::ignore =
        fs::changeFileOwnership(Descriptor, Old.getUser(), Old.getGroup());
    Failed = fs::setPermissions(Descriptor, Old.permissions());
  }
  llvm::raw_fd_ostream OS(Descriptor, /*shouldClose=*/true,
                          /*unbuffered=*/true);
  OS << Bytes;
  if (Kind == FileKind::Users && ::fsync(Descriptor) != 0)
    Failed = llvm::errnoAsErrorCode();
  OS.close();
  if (OS.has_error())
    Failed = OS.error();
  OS.clear_error();
  if (Failed)
    return llvm::errorCodeToError(Failed);
  return New;
}

llvm::Error PendingFile::commit() {
  return llvm::errorCodeToError(fs::rename(Temporary, Target));
}

llvm::Error replaceFile(llvm::StringRef Path, llvm::StringRef Bytes,
                        FileKind Kind) {
  llvm::Expected<PendingFile> New = PendingFile::write(Path, Bytes, Kind);
  return New ? New->commit() : New.takeError();
}

} // namespace shutdown_tidy::tool
