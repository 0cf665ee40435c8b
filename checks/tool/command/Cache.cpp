//===- Cache.cpp - The facts of earlier runs ------------------------------===//

#include "tool/command/Cache.h"
#include "facts/Archive.h"
#include "tool/ReplaceFile.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <fmt/format.h>

using llvm::StringRef;
namespace fs = llvm::sys::fs;

namespace shutdown_tidy::command {

constexpr std::chrono::hours KeepUnused(7 * 24);
constexpr llvm::StringLiteral Extension = ".facts";

static std::string spell(uint64_t Hash) { return fmt::format("{:016x}", Hash); }
static StringRef keyOf(StringRef Name) { return Name.split('-').first; }

Cache::Cache(StringRef Directory) : Folder((Directory + "/units/").str()) {
  // Even a shard with no files leaves a folder to copy. `store` says if it
  // cannot be made.
  std::error_code Failed = fs::create_directories(Folder);
  for (fs::directory_iterator File(Folder, Failed), End; File != End && !Failed;
       File.increment(Failed))
    // The folder may be the user's choice, with files that are not ours.
    if (StringRef Name = llvm::sys::path::filename(File->path());
        Name.contains(Extension))
      Stored.emplace(Name);
}

void Cache::markUsed(StringRef Name) {
  std::lock_guard<std::mutex> Guard(Lock);
  UsedNames.insert(Name);
  UsedKeys.insert(keyOf(Name));
}

std::optional<ParsedFile> Cache::find(uint64_t Key) {
  std::string Prefix = spell(Key);
  for (auto Name = Stored.lower_bound(Prefix);
       Name != Stored.end() && keyOf(*Name) == Prefix; ++Name) {
    if (!StringRef(*Name).ends_with(Extension))
      continue;
    auto Bytes = llvm::MemoryBuffer::getFile(Folder + *Name, /*IsText=*/false,
                                             /*RequiresNullTerminator=*/false,
                                             /*IsVolatile=*/true);
    CacheEntry Entry;
    if (Bytes && facts::decode((*Bytes)->getBuffer(), Entry) &&
        Entry.Key == Key && Files.match(Entry.Inputs)) {
      markUsed(*Name);
      return std::move(Entry.Parsed);
    }
  }
  return std::nullopt;
}

llvm::Error Cache::store(uint64_t Key, StringRef Bytes) {
  if (std::error_code Failed = fs::create_directories(Folder))
    return llvm::createFileError(Folder, Failed);
  std::string Name =
      spell(Key) + "-" + spell(llvm::xxh3_64bits(Bytes)) + Extension.str();
  markUsed(Name);
  if (llvm::Error Bad =
          tool::replaceFile(Folder + Name, Bytes, tool::FileKind::Cached))
    return llvm::createFileError(Folder, std::move(Bad));
  return llvm::Error::success();
}

void Cache::sweep() {
  auto IsOld = [](const std::string &Path) {
    fs::file_status Status;
    return !fs::status(Path, Status) &&
           Status.getLastModificationTime() + KeepUnused <
               std::chrono::system_clock::now();
  };
  for (const std::string &Name : Stored) {
    if (UsedNames.contains(Name))
      continue;
    // A name with more after the extension is one that a run is still writing.
    bool Replaced =
        StringRef(Name).ends_with(Extension) && UsedKeys.contains(keyOf(Name));
    // What cannot be removed only takes up room.
    if (Replaced || IsOld(Folder + Name))
      (void)fs::remove(Folder + Name);
  }
}

} // namespace shutdown_tidy::command
