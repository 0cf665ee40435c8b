//===- HeaderSharing.cpp - Which files share which headers ----------------===//

#include "tool/command/HeaderSharing.h"

namespace shutdown_tidy::command {

/// Files that have a header in common, and all else that they have in common.
struct HeaderSharing::Candidate {
  std::vector<size_t> Files;
  llvm::BitVector Common;
  uint64_t BytesSaved = 0;
};

size_t HeaderSharing::parsesSaved(size_t Files) const {
  // Precompiling costs about two parses.
  return Files - std::min(Files, 2 * Workers);
}

void HeaderSharing::add(size_t File, llvm::ArrayRef<LibraryHeader> Movable) {
  llvm::BitVector Includes(Headers.size() + Movable.size());
  for (const LibraryHeader &Header : Movable) {
    const auto [Index, IsNew] = IndexOf.try_emplace(Header.Id, Headers.size());
    if (IsNew)
      Headers.push_back(Header);
    else if (!Header.Name.empty())
      Headers[Index->second].Name = Header.Name;
    Includes.set(Index->second);
  }
  Includers.push_back({File, std::move(Includes)});
}

HeaderSharing::Candidate
HeaderSharing::around(unsigned Header,
                      llvm::ArrayRef<const Includer *> Files) const {
  Candidate Result{{}, llvm::BitVector(Headers.size(), true)};
  for (const Includer *One : Files)
    if (Header < One->Includes.size() && One->Includes[Header]) {
      Result.Files.push_back(One->File);
      Result.Common &= One->Includes;
    }
  if (const size_t Parses = parsesSaved(Result.Files.size()))
    for (unsigned Index : Result.Common.set_bits())
      Result.BytesSaved += Parses * Headers[Index].Bytes;
  return Result;
}

std::vector<SharedHeaders> HeaderSharing::plan() const {
  std::vector<const Includer *> Left(llvm::pointer_iterator(Includers.begin()),
                                     llvm::pointer_iterator(Includers.end()));
  std::vector<SharedHeaders> Plan;
  while (true) {
    Candidate Best;
    for (const auto &[Index, Header] : llvm::enumerate(Headers))
      if (!Header.Name.empty())
        if (Candidate Next = around(Index, Left);
            Next.BytesSaved > Best.BytesSaved)
          Best = std::move(Next);
    if (Best.BytesSaved == 0)
      return Plan;
    SharedHeaders &Shared = Plan.emplace_back();
    for (unsigned Index : Best.Common.set_bits())
      if (!Headers[Index].Name.empty())
        Shared.Names.push_back(Headers[Index].Name);
    llvm::sort(Best.Files);
    llvm::erase_if(Left, [&](const Includer *One) {
      return llvm::binary_search(Best.Files, One->File);
    });
    Shared.Files = std::move(Best.Files);
  }
}

} // namespace shutdown_tidy::command
