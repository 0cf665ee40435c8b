//===- StoreSummaries.cpp - Writes the linked programs --------------------===//

#include "facts/Archive.h"
#include "tool/FilePaths.h"
#include "tool/ReplaceFile.h"
#include "tool/SummaryFile.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using llvm::StringRef;

namespace shutdown_tidy::tool {
namespace {

using namespace summary;

llvm::Error store(const std::string &Path, StringRef Bytes) {
  if (llvm::Error Bad = replaceFile(Path, Bytes, FileKind::Cached))
    return llvm::createFileError(Path, std::move(Bad));
  return llvm::Error::success();
}

/// Whether the file at \p Path is whole, and was made from the same as \p New.
bool isCurrent(StringRef Path, const Head &New) {
  const ProgramFile File(Path);
  Head Old;
  return facts::decode(File.Head, Old) &&
         facts::encode(Old.Key, Old.Files) ==
             facts::encode(New.Key, New.Files) &&
         facts::archive::seal(File.Body.substr(facts::archive::ChecksumSize)) ==
             File.Body;
}

/// Programs share units and units share headers, so each is looked at once.
class Writer {
public:
  using FileLister =
      llvm::function_ref<llvm::ArrayRef<FileDigest>(const facts::Unit &)>;

  Writer(StringRef CacheDirectory, FileLister FilesOf)
      : CacheDirectory(CacheDirectory), FilesOf(FilesOf) {}

  llvm::Error add(const JudgedProgram &P) {
    Head H{P.Key, P.Result->Settings, P.Models, P.Result->Judged, {}, {}};
    Body B;
    llvm::StringMap<uint32_t> Positions;
    for (const facts::Unit *Whole : P.Linked->Units) {
      StoredUnit &Unit = B.Units.emplace_back();
      for (const FileDigest &File : FilesOf(*Whole)) {
        auto [Position, IsNew] =
            Positions.try_emplace(File.Path, H.Files.size());
        if (IsNew) {
          H.Files.push_back(stamp(File));
          // A library unit's files would be in the program of each caller.
          if (P.Linked->HasMain || Whole == P.Linked->Root)
            addMember(File.Path);
        }
        Unit.Files.push_back(Position->second);
      }
    }

    const facts::Unit &Root = *P.Linked->Root;
    uint64_t Id = llvm::xxh3_64bits(Root.MainFile + '\0' + Root.Target);
    const lifecycle::Timeline &T = H.Verdict.Shutdown;
    Programs.Programs.push_back(
        {Id, T.Main, T.Servers, T.SignalPaths, P.Result->Targets});
    const std::string Path = programPath(CacheDirectory, Id);
    if (isCurrent(Path, H))
      return llvm::Error::success();

    std::vector<facts::Unit> Reached = lifecycle::summarize(*P.Linked);
    for (auto [Whole, Part, Unit] :
         llvm::zip_equal(P.Linked->Units, Reached, B.Units)) {
      auto [Digest, IsNew] = Digests.try_emplace(Whole);
      if (IsNew)
        Digest->second = digestOf(*Whole);
      H.Units.push_back({Whole->MainFile, Digest->second});
      Unit.Facts = std::move(Part);
    }
    return store(Path, ProgramFile::join(facts::encode(H), facts::encode(B)));
  }

  llvm::Error finish() {
    const std::string Path = indexPath(CacheDirectory);
    const std::string Bytes = facts::encode(Programs);
    if (!hasText({Path, llvm::xxh3_64bits(Bytes)}))
      if (llvm::Error E = store(Path, Bytes))
        return E;
    llvm::StringSet<> Current;
    for (const IndexedProgram &P : Programs.Programs)
      Current.insert(programPath(CacheDirectory, P.Id));
    // What cannot be removed only takes up room.
    std::error_code Failed;
    for (llvm::sys::fs::directory_iterator
             File(folderIn(CacheDirectory), Failed),
         End;
         File != End && !Failed; File.increment(Failed))
      if (llvm::sys::path::extension(File->path()) == ".program" &&
          !Current.contains(File->path()))
        (void)llvm::sys::fs::remove(File->path());
    return llvm::Error::success();
  }

private:
  /// To the program that is being added.
  void addMember(const std::string &Path) {
    auto [Known, IsNew] = RealPaths.try_emplace(Path);
    if (IsNew)
      Known->second = realPath(Path);
    const std::string &Real = Known->second;
    Programs.Members.push_back(
        {llvm::xxh3_64bits(Real), Real == Path ? "" : Path,
         static_cast<uint32_t>(Programs.Programs.size())});
  }

  Stamp stamp(const FileDigest &File) {
    auto [Known, IsNew] = Stamps.try_emplace(File.Path);
    if (IsNew || Known->second.Parsed.Hash != File.Hash) {
      // The file may have been saved since it was parsed.
      uint64_t Identity = identityOf(File.Path);
      Known->second = {File, hasText(File) ? Identity : 0};
    }
    return Known->second;
  }

  StringRef CacheDirectory;
  FileLister FilesOf;
  llvm::DenseMap<const facts::Unit *, uint64_t> Digests;
  llvm::StringMap<Stamp> Stamps;
  llvm::StringMap<std::string> RealPaths;
  Index Programs;
};

} // namespace

llvm::Error storeSummaries(StringRef CacheDirectory,
                           llvm::ArrayRef<JudgedProgram> Programs,
                           Writer::FileLister FilesOf) {
  std::string Folder = folderIn(CacheDirectory);
  if (std::error_code Failed = llvm::sys::fs::create_directories(Folder))
    return llvm::createFileError(Folder, Failed);

  std::vector<JudgedProgram> Ordered = Programs.vec();
  std::stable_partition(Ordered.begin(), Ordered.end(), [](const auto &P) {
    return P.Result->Judged.Shutdown.Servers > 0;
  });
  Writer Out(CacheDirectory, FilesOf);
  for (const JudgedProgram &P : Ordered)
    if (llvm::Error E = Out.add(P))
      return E;
  return Out.finish();
}

} // namespace shutdown_tidy::tool
