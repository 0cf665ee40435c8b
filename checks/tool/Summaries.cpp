//===- Summaries.cpp - Judges one file with the stored programs -----------===//

#include "facts/Archive.h"
#include "tool/FilePaths.h"
#include "tool/SummaryFile.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include <deque>
#include <fmt/core.h>
#include <mutex>

using llvm::StringRef;
namespace path = llvm::sys::path;

namespace shutdown_tidy::tool {
namespace {

using namespace summary;

/// A common file is part of every test program, and an editor asks on each
/// keystroke. Changed programs past this many count as unknown.
constexpr unsigned MaxProgramsJudgedAnew = 4;
/// A program past this `Verdict::Size` takes about a second, which would stall
/// an editor.
constexpr uint64_t MaxSizeInEditor = 300'000;

std::unique_ptr<llvm::MemoryBuffer> read(StringRef Path) {
  auto Bytes = llvm::MemoryBuffer::getFile(Path, /*IsText=*/false,
                                           /*RequiresNullTerminator=*/false);
  return Bytes ? std::move(*Bytes) : nullptr;
}

/// An editor asks for the same few programs on each keystroke, and to decode
/// one takes half as long as to judge it.
std::shared_ptr<const Body> decodeBody(StringRef Bytes) {
  static std::mutex Lock;
  static std::deque<std::pair<uint64_t, std::shared_ptr<const Body>>> Recent;
  uint64_t Hash = llvm::xxh3_64bits(Bytes);
  std::lock_guard<std::mutex> Guard(Lock);
  for (const auto &[Known, Decoded] : Recent)
    if (Known == Hash)
      return Decoded;
  auto Decoded = std::make_shared<Body>();
  if (!facts::decode(Bytes, *Decoded))
    return nullptr;
  if (Recent.size() == MaxProgramsJudgedAnew)
    Recent.pop_front();
  return Recent.emplace_back(Hash, std::move(Decoded)).second;
}

/// Adds what \p Fresh lacks and \p ComesFromHeader accepts.
template <class Fact, class Predicate>
void keepMissing(std::vector<Fact> &Fresh, const std::vector<Fact> &Stored,
                 Predicate ComesFromHeader) {
  llvm::StringSet<> Present;
  for (const Fact &F : Fresh)
    Present.insert(F.Id);
  for (const Fact &F : Stored)
    if (!Present.contains(F.Id) && ComesFromHeader(F))
      Fresh.push_back(F);
}

/// clangd skips the bodies of functions in headers.
void keepHeaderFacts(facts::Unit &Fresh, const facts::Unit &Stored) {
  auto InHeader = [&](const auto &F) { return F.Where.File != Fresh.MainFile; };
  llvm::StringSet<> Own;
  for (const facts::Function &F : Stored.Functions)
    if (!InHeader(F))
      Own.insert(F.Id);
  keepMissing(Fresh.Functions, Stored.Functions, InHeader);
  keepMissing(Fresh.Variables, Stored.Variables, InHeader);
  keepMissing(Fresh.Classes, Stored.Classes,
              [](const facts::Class &) { return true; });
  keepMissing(Fresh.Globals, Stored.Globals, [&](const facts::Global &G) {
    return !Own.contains(G.Initializer) && !Own.contains(G.Finalizer) &&
           !(G.Initializer.empty() && G.Finalizer.empty());
  });
}

/// An editor and a compile database may reach one checkout by different links.
void respell(facts::Unit &U, StringRef MainFile) {
  std::string Old = U.MainFile;
  StringRef From = Old, To = MainFile;
  while (From != To && path::filename(From) == path::filename(To)) {
    From = path::parent_path(From);
    To = path::parent_path(To);
  }
  auto Move = [&](std::string &Path) {
    if (isWithin(Path, From))
      Path = absolutePath(StringRef(Path).substr(From.size()).ltrim('/'), To);
  };
  Move(U.MainFile);
  for (facts::Function &F : U.Functions)
    Move(F.Where.File);
  for (facts::Variable &V : U.Variables) {
    Move(V.Where.File);
    for (facts::Edit &E : V.MakeAtomic)
      Move(E.File);
  }
}

class OpenFileJudge {
public:
  OpenFileJudge(const OpenFile &Open, const models::ModelSet &Models,
                const rules::Options &Options)
      : Open(Open), Models(Models), Options(Options) {}

  void judgeStored(StringRef Path) {
    const ProgramFile File(Path);
    Head H;
    // Models decide what is extracted, so other models mean other facts.
    if (!facts::decode(File.Head, H) || H.Units.empty() ||
        H.Models != Models.fingerprint())
      return;
    if (stillHolds(H)) {
      Verdicts.push_back(std::move(H.Verdict));
      return;
    }
    if (Open.InEditor && H.Verdict.Size > MaxSizeInEditor)
      TooLarge = H.Units.front().Path;
    else if (JudgedAnew++ < MaxProgramsJudgedAnew)
      if (std::shared_ptr<const Body> B = decodeBody(File.Body))
        judgeAnew(H, *B);
  }

  std::vector<rules::Verdict> finish() {
    if (Verdicts.empty())
      for (const lifecycle::Program &P : lifecycle::link({&Open.Facts}))
        Verdicts.push_back(rules::judge(P, Models, Options));
    if (!TooLarge.empty())
      Verdicts.front().Problems.push_back(
          {{},
           fmt::format(
               "work limit: the program of '{}' is too large to judge on each "
               "edit; save, and run shutdown-tidy to see across files again",
               path::filename(TooLarge).str())});
    return std::move(Verdicts);
  }

private:
  bool isOpen(StringRef Path) const { return Path == Open.Facts.MainFile; }

  bool isCurrent(const Stamp &S) {
    if (isOpen(S.Parsed.Path))
      return llvm::xxh3_64bits(Open.Text) == S.Parsed.Hash;
    auto [Known, IsNew] = Identities.try_emplace(S.Parsed.Path);
    if (IsNew)
      Known->second = identityOf(S.Parsed.Path);
    return (S.Identity != 0 && S.Identity == Known->second) ||
           hasText(S.Parsed);
  }

  /// Whether judging the program again would give the stored verdict.
  bool stillHolds(const Head &H) {
    auto Own = llvm::find_if(
        H.Units, [&](const FileDigest &U) { return isOpen(U.Path); });
    bool IsUnit = Own != H.Units.end();
    if (IsUnit && !OpenDigest)
      OpenDigest = digestOf(Open.Facts);
    return facts::encode(H.Options) == facts::encode(Options) &&
           (!IsUnit || Own->Hash == OpenDigest) &&
           llvm::all_of(H.Files, [&](const Stamp &S) {
             return (IsUnit && isOpen(S.Parsed.Path)) || isCurrent(S);
           });
  }

  void judgeAnew(const Head &H, const Body &B) {
    std::vector<bool> Current;
    Current.reserve(H.Files.size());
    for (const Stamp &S : H.Files)
      Current.push_back(isCurrent(S));

    std::vector<const facts::Unit *> Units;
    std::deque<facts::Unit> Edited;
    for (const StoredUnit &U : B.Units) {
      bool Replaced = isOpen(U.Facts.MainFile);
      bool Usable = llvm::all_of(U.Files, [&](uint32_t File) {
        return File < Current.size() &&
               (Current[File] ||
                (Replaced && isOpen(H.Files[File].Parsed.Path)));
      });
      if (Replaced) {
        facts::Unit &Fresh = Edited.emplace_back(Open.Facts);
        Fresh.Target = U.Facts.Target;
        if (Usable)
          keepHeaderFacts(Fresh, U.Facts);
        Units.push_back(&Fresh);
      } else if (Usable) {
        Units.push_back(&U.Facts);
      }
    }
    // With units gone, those that only they reached look like programs too.
    for (const lifecycle::Program &P : lifecycle::link(Units))
      if (P.Root->MainFile == H.Units.front().Path || isOpen(P.Root->MainFile))
        Verdicts.push_back(rules::judge(P, Models, Options));
  }

  const OpenFile &Open;
  const models::ModelSet &Models;
  const rules::Options &Options;
  std::optional<uint64_t> OpenDigest;
  llvm::StringMap<uint64_t> Identities;
  unsigned JudgedAnew = 0;
  /// The main file of a program that was left out.
  std::string TooLarge;
  std::vector<rules::Verdict> Verdicts;
};

} // namespace

std::string defaultCacheDirectory(StringRef DatabaseDirectory) {
  llvm::SmallString<256> Result(DatabaseDirectory);
  path::append(Result, ".cache", "shutdown-tidy");
  return std::string(Result);
}

std::string findCacheDirectory(StringRef File, StringRef CompileDirectory) {
  std::vector<std::string> Databases;
  // A cache above the file is not nearer than one in a `build` below it.
  for (StringRef Folder = CompileDirectory;
       !Folder.empty() &&
       (Folder == CompileDirectory || !isWithin(File, Folder));
       Folder = path::parent_path(Folder))
    Databases.push_back(Folder.str());
  for (StringRef Folder = path::parent_path(File); !Folder.empty();
       Folder = path::parent_path(Folder)) {
    Databases.push_back(Folder.str());
    Databases.push_back((Folder + "/build").str());
  }
  for (const std::string &Database : Databases)
    if (std::string Cache = defaultCacheDirectory(Database);
        llvm::sys::fs::exists(indexPath(Cache)))
      return Cache;
  return "";
}

std::vector<rules::Binary> judgeWithSummaries(OpenFile &Open,
                                              StringRef CacheDirectory,
                                              const models::ModelSet &Models,
                                              const rules::Options &Options) {
  Index Stored;
  if (!CacheDirectory.empty())
    if (auto Bytes = read(indexPath(CacheDirectory));
        Bytes && !facts::decode(Bytes->getBuffer(), Stored))
      Stored = {};

  OpenFileJudge Judge(Open, Models, Options);
  std::string Real = realPath(Open.Facts.MainFile);
  uint64_t File = llvm::xxh3_64bits(Real);
  for (const Membership &M : Stored.Members) {
    if (M.File != File || M.Program >= Stored.Programs.size())
      continue;
    StringRef Spelled = M.Spelled.empty() ? Real : M.Spelled;
    if (Spelled != Open.Facts.MainFile)
      respell(Open.Facts, Spelled);
    Judge.judgeStored(
        programPath(CacheDirectory, Stored.Programs[M.Program].Id));
  }

  std::vector<rules::Binary> Programs;
  llvm::StringMap<size_t> ByMain;
  for (rules::Verdict &V : Judge.finish()) {
    ByMain.try_emplace(V.Shutdown.Main.File, Programs.size());
    Programs.push_back({std::move(V), Options, {}, Programs.size()});
  }
  for (const IndexedProgram &P : Stored.Programs) {
    if (!P.Main)
      continue;
    auto [Known, IsNew] = ByMain.try_emplace(P.Main.File, Programs.size());
    if (IsNew) {
      Programs.push_back({{}, Options, {}, Programs.size()});
      lifecycle::Timeline &Other = Programs.back().Judged.Shutdown;
      Other.Main = P.Main;
      Other.Servers = P.Servers;
      Other.SignalPaths = P.SignalPaths;
    }
    llvm::append_range(Programs[Known->second].Targets, P.Targets);
  }
  return Programs;
}

} // namespace shutdown_tidy::tool
