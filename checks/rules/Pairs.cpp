//===- Pairs.cpp - Which program runs in which container ------------------===//

#include "rules/PairByName.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <fmt/format.h>
#include <set>

namespace shutdown_tidy::rules {
namespace {

using llvm::StringRef;

/// Whether \p Tail is the last whole parts of \p Path.
bool endsWithParts(StringRef Path, StringRef Tail) {
  return Path.consume_back(Tail) && (Path.empty() || Path.ends_with("/"));
}

class Matcher {
public:
  Matcher(const deploy::Manifests &Manifests, llvm::ArrayRef<Binary> Programs,
          bool SeesAll)
      : Manifests(Manifests), Programs(Programs), SeesAll(SeesAll) {
    for (const deploy::Container &C : Manifests.Containers)
      Result.Pairings.push_back({&C, std::nullopt, {}});
  }

  void pair(StringRef Entry) {
    const StringRef Left = Entry.rsplit('=').first.trim();
    const StringRef Right = Entry.rsplit('=').second.trim();
    if (Left.empty() || Right.empty())
      return problem(Entry, "is malformed; write PROGRAM=CONTAINER or "
                            "PROGRAM=WORKLOAD/CONTAINER");
    const std::optional<size_t> Program = findProgram(Entry, Left);

    bool Matched = false;
    for (Pairing &P : Result.Pairings) {
      const deploy::Container &C = *P.Container;
      if (!endsWithParts(
              C.From == deploy::Container::Pod ? C.id() : C.Where.File, Right))
        continue;
      Matched = true;
      if (Program && P.Program && P.Program != Program)
        problem(Entry, fmt::format("gives {} a second program; keep one pair",
                                   P.Container->describe()));
      else if (Program)
        P.Program = Program;
    }
    // A manifest that could not be read may be the one that has it.
    if (Matched || !Manifests.Problems.empty())
      return;
    std::set<std::string> Names;
    for (const deploy::Container &C : Manifests.Containers)
      Names.insert(C.From == deploy::Container::Pod ? C.Workload + "/" + C.Name
                                                    : C.Where.File);
    problem(Entry, "names no container; " + choices(Names));
  }

  DeploymentVerdict Result;

private:
  std::vector<size_t>
  programsWhere(llvm::function_ref<bool(const Binary &)> Matches) const {
    std::vector<size_t> Found;
    for (const auto &[I, Program] : llvm::enumerate(Programs))
      if (Program.Judged.Shutdown.Main && Matches(Program))
        Found.push_back(I);
    return Found;
  }

  std::optional<size_t> findProgram(StringRef Entry, StringRef Name) {
    // A target's name is the more exact.
    std::vector<size_t> Found = programsWhere(
        [&](const Binary &B) { return llvm::is_contained(B.Targets, Name); });
    if (Found.size() != 1)
      Found = programsWhere([&](const Binary &B) { return B.isCalled(Name); });
    if (Found.size() == 1)
      return Found.front();
    if (!Found.empty())
      problem(Entry, "names several programs; " + choices(mainFiles(Found)));
    else if (SeesAll)
      problem(Entry, "names no file or folder that has a 'main'; " +
                         choices(mainFiles(programsWhere(
                             [](const Binary &) { return true; }))));
    return std::nullopt;
  }

  std::set<std::string> mainFiles(llvm::ArrayRef<size_t> Indices) const {
    std::set<std::string> Files;
    for (const size_t I : Indices)
      Files.insert(Programs[I].Judged.Shutdown.Main.File);
    return Files;
  }

  static std::string choices(const std::set<std::string> &Names) {
    constexpr size_t MaxShown = 10;
    if (Names.empty())
      return "there is none to choose from";
    auto Last = std::next(Names.begin(),
                          std::ptrdiff_t(std::min(Names.size(), MaxShown)));
    return fmt::format("choose from {}{}", fmt::join(Names.begin(), Last, ", "),
                       Last == Names.end() ? "" : ", ...");
  }

  void problem(StringRef Entry, const std::string &Message) {
    Result.Problems.push_back(
        {{}, fmt::format("the pair '{}' {}", Entry.str(), Message)});
  }

  const deploy::Manifests &Manifests;
  llvm::ArrayRef<Binary> Programs;
  bool SeesAll;
};

} // namespace

StringRef targetName(StringRef Target) {
  namespace path = llvm::sys::path;
  StringRef Name = path::filename(Target);
  // CMake, Meson and Bazel.
  return Name.consume_back(".dir") || Name.consume_back(".p") ||
                 path::parent_path(Target).ends_with("/_objs")
             ? Name
             : "";
}

bool Binary::isCalled(llvm::StringRef Name) const {
  namespace path = llvm::sys::path;
  const llvm::StringRef File = Judged.Shutdown.Main.File;
  Name = path::remove_leading_dotslash(Name).rtrim('/');
  return !File.empty() &&
         (llvm::is_contained(Targets, Name) || endsWithParts(File, Name) ||
          endsWithParts(path::parent_path(File), Name));
}

DeploymentVerdict pairContainers(const deploy::Manifests &Manifests,
                                 llvm::ArrayRef<Binary> Programs,
                                 llvm::ArrayRef<std::string> Pairs,
                                 bool SeesAll) {
  llvm::SmallVector<StringRef> Pieces;
  for (const std::string &Text : Pairs)
    llvm::SplitString(Text, Pieces, ";\n");
  std::set<StringRef> Entries;
  for (const StringRef Piece : Pieces)
    if (!Piece.trim().empty())
      Entries.insert(Piece.trim());

  Matcher M(Manifests, Programs, SeesAll);
  if (Entries.empty())
    pairByName(M.Result.Pairings, Programs);
  for (const StringRef Entry : Entries)
    M.pair(Entry);
  llvm::erase_if(M.Result.Pairings, [&](const Pairing &P) {
    return P.Program && !Programs[*P.Program].IsChosen;
  });
  return std::move(M.Result);
}

} // namespace shutdown_tidy::rules
