//===- ReadFile.cpp - Reads a user's file, up to a limit ------------------===//

#include "deploy/ReadFile.h"
#include "llvm/Support/FileSystem.h"

namespace shutdown_tidy::deploy {

namespace fs = llvm::sys::fs;

/// Reads up to one chunk past the limit: a pipe has no size to ask for.
static llvm::Expected<std::string> readLimited(fs::file_t Input,
                                               size_t MaxMebibytes) {
  std::string Text;
  std::vector<char> Chunk(size_t(1) << 16);
  while (Text.size() <= MaxMebibytes << 20) {
    llvm::Expected<size_t> Count = fs::readNativeFile(Input, Chunk);
    if (!Count)
      return Count.takeError();
    if (*Count == 0)
      return Text;
    Text.append(Chunk.data(), *Count);
  }
  return llvm::createStringError(std::errc::file_too_large,
                                 "it is larger than the limit of %zu MiB",
                                 MaxMebibytes);
}

llvm::Expected<std::string> readFile(llvm::StringRef File,
                                     size_t MaxMebibytes) {
  if (File == StandardInput)
    return readLimited(fs::getStdinHandle(), MaxMebibytes);
  llvm::Expected<fs::file_t> Input = fs::openNativeFileForRead(File);
  if (!Input)
    return Input.takeError();
  llvm::Expected<std::string> Text = readLimited(*Input, MaxMebibytes);
  std::ignore = fs::closeFile(*Input);
  return Text;
}

} // namespace shutdown_tidy::deploy
