//===- SummaryFile.cpp - How summaries lie on disk ------------------------===//

#include "tool/SummaryFile.h"
#include "facts/Archive.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"
#include <fmt/format.h>

using llvm::StringRef;

namespace shutdown_tidy::tool::summary {

ProgramFile::ProgramFile(StringRef Path) {
  auto Read = llvm::MemoryBuffer::getFile(Path, /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false);
  if (!Read || (*Read)->getBufferSize() < sizeof(uint64_t))
    return;
  Buffer = std::move(*Read);
  uint64_t Length = llvm::support::endian::read64le(Buffer->getBufferStart());
  StringRef Rest = Buffer->getBuffer().drop_front(sizeof(uint64_t));
  Head = Rest.take_front(Length);
  Body = Rest.substr(Length);
}

std::string ProgramFile::join(StringRef Head, StringRef Body) {
  std::string Bytes(sizeof(uint64_t), '\0');
  llvm::support::endian::write64le(Bytes.data(), Head.size());
  return Bytes.append(Head).append(Body);
}

std::string folderIn(StringRef CacheDirectory) {
  return (CacheDirectory + "/programs").str();
}

std::string indexPath(StringRef CacheDirectory) {
  return folderIn(CacheDirectory) + "/index";
}

std::string programPath(StringRef CacheDirectory, uint64_t Id) {
  return fmt::format("{}/{:016x}.program", folderIn(CacheDirectory), Id);
}

uint64_t identityOf(StringRef Path) {
  llvm::sys::fs::file_status Status;
  if (llvm::sys::fs::status(Path, Status))
    return 0;
  return llvm::xxh3_64bits(
      fmt::format("{} {} {}", Status.getSize(), Status.getUniqueID().getFile(),
                  Status.getLastModificationTime().time_since_epoch().count()));
}

bool hasText(const FileDigest &File) {
  auto Text = llvm::MemoryBuffer::getFile(File.Path, /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false,
                                          /*IsVolatile=*/true);
  return Text && llvm::xxh3_64bits((*Text)->getBuffer()) == File.Hash;
}

uint64_t digestOf(const facts::Unit &U) {
  // A sum, because the order of extraction differs from host to host.
  uint64_t Sum = 0;
  auto Add = [&](const auto &Fact) {
    Sum += llvm::xxh3_64bits(facts::encode(Fact));
  };
  llvm::StringSet<> Own;
  for (const facts::Function &F : U.Functions)
    if (F.Where.File == U.MainFile) {
      Own.insert(F.Id);
      Add(F);
    }
  for (const facts::Variable &V : U.Variables)
    if (V.Where.File == U.MainFile)
      Add(V);
  for (const facts::Class &C : U.Classes)
    if (Own.contains(C.Destructor) ||
        llvm::any_of(C.Methods, [&](const facts::Method &M) {
          return Own.contains(M.Function);
        }))
      Add(C);
  Add(U.Globals);
  Add(U.Annotations);
  return Sum;
}

} // namespace shutdown_tidy::tool::summary
