//===- VerdictCache.cpp - The verdicts of earlier runs --------------------===//

#include "tool/command/VerdictCache.h"
#include "facts/Archive.h"
#include "lifecycle/link/Symbols.h"
#include "tool/ReplaceFile.h"
#include "llvm/Support/MemoryBuffer.h"

namespace shutdown_tidy::command {

void VerdictKeys::add(const facts::Unit &U, uint64_t Digest) {
  const uint64_t Name = llvm::xxh3_64bits(U.MainFile + '\0' + U.Target);
  Digests[&U] = Digest ^ Name;
  auto Export = [&](const auto &Definitions) {
    for (const auto &D : Definitions)
      if (!D.Internal && !D.Inline)
        Exporters[D.Id.hash()] += Name;
  };
  Export(U.Functions);
  Export(U.Globals);
}

/// A unit outside the program counts too if it defines a name that the program
/// uses: with two such units the name is in doubt, and with none a library's.
uint64_t VerdictKeys::linkageOf(const facts::Unit &U) {
  auto [Known, IsNew] = Linkages.try_emplace(&U, 0);
  if (!IsNew)
    return Known->second;
  auto Use = [&, &Sum = Known->second](const facts::Symbol &Name) {
    if (!Name.empty())
      Sum += Exporters.lookup(Name.hash()) * (Name.hash() | 1);
  };
  for (const facts::Function &F : U.Functions)
    for (const facts::Instruction &I : F.Code)
      Use(I.Name);
  for (const facts::Class &C : U.Classes) {
    Use(C.Destructor);
    llvm::for_each(C.Constructors, Use);
    for (const facts::Method &M : C.Methods)
      Use(M.Function);
  }
  return Known->second;
}

uint64_t VerdictKeys::of(const lifecycle::Program &P, uint64_t Models,
                         const rules::Options &Settings) {
  std::vector<uint64_t> Parts;
  for (const facts::Unit *U : P.Units) {
    Parts.insert(Parts.end(), {Digests.lookup(U), linkageOf(*U)});
    // Other files decide whether a function with no body is a library's.
    for (const facts::Declaration &D : U->Declarations)
      if (!P.Definitions->function(D.Id, *U))
        Parts.push_back(P.lacks(D.Id));
  }
  // `encode` adds our build.
  return llvm::xxh3_64bits(facts::encode(Parts, P.Sees, Models, Settings));
}

VerdictCache::VerdictCache(llvm::StringRef Directory) {
  if (Directory.empty())
    return;
  Path = (Directory + "/verdicts").str();
  auto Bytes = llvm::MemoryBuffer::getFile(Path, /*IsText=*/false,
                                           /*RequiresNullTerminator=*/false);
  if (Bytes && !facts::decode((*Bytes)->getBuffer(), Earlier))
    Earlier.clear();
  for (const StoredVerdict &Stored : Earlier)
    ByKey[Stored.Key] = &Stored.Verdict;
}

const rules::Verdict *VerdictCache::find(uint64_t Key) {
  auto Found = ByKey.find(Key);
  return Found == ByKey.end() ? nullptr : &(Used[Key] = *Found->second);
}

void VerdictCache::add(uint64_t Key, const rules::Verdict &V) {
  Used[Key] = V;
  Changed = true;
}

llvm::Error VerdictCache::save(size_t Limit) {
  if (Path.empty() || !Changed)
    return llvm::Error::success();
  std::vector<StoredVerdict> Kept;
  for (const auto &[Key, Verdict] : Used)
    Kept.push_back({Key, Verdict});
  for (const StoredVerdict &Stored : Earlier)
    if (Kept.size() < Limit && Used.count(Stored.Key) == 0)
      Kept.push_back(Stored);
  if (llvm::Error Bad =
          tool::replaceFile(Path, facts::encode(Kept), tool::FileKind::Cached))
    return llvm::createFileError(Path, std::move(Bad));
  return llvm::Error::success();
}

} // namespace shutdown_tidy::command
