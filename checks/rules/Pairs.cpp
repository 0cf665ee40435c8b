//===- Pairs.cpp - Which program runs in which container ------------------===//

#include "rules/Pairs.h"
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
  Matcher(const deploy::Manifests &Manifests, llvm::ArrayRef<Verdict> Programs,
          ReportAt Place)
      : Manifests(Manifests), Programs(Programs), Place(Place) {
    for (const deploy::Container &C : Manifests.Containers)
      Result.Pairings.push_back({&C, std::nullopt, {}});
  }

  void pairTheOnlyTwo() {
    std::vector<size_t> Serving =
        programsWhere([](const lifecycle::Timeline &T) { return T.Servers; });
    // A server that no model knows still shows by its handling of SIGTERM.
    if (Serving.empty())
      Serving = programsWhere(
          [](const lifecycle::Timeline &T) { return T.SignalPaths; });
    auto Serves = [](const Pairing &P) { return P.Container->Serves; };
    if (Serving.size() == 1 && llvm::count_if(Result.Pairings, Serves) == 1)
      llvm::find_if(Result.Pairings, Serves)->Program = Serving.front();
  }

  void pair(StringRef Entry) {
    const StringRef Left = Entry.rsplit('=').first.trim().rtrim('/');
    const StringRef Right = Entry.rsplit('=').second.trim();
    if (Left.empty() || Right.empty())
      return problem(Entry, "is malformed; write PROGRAM=CONTAINER or "
                            "PROGRAM=WORKLOAD/CONTAINER");
    const std::optional<size_t> Program = findProgram(Entry, Left);

    bool Matched = false;
    for (Pairing &P : Result.Pairings) {
      if (!endsWithParts(P.Container->id(), Right))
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
      Names.insert(C.Workload + "/" + C.Name);
    problem(Entry, "names no container; " + choices(Names));
  }

  DeploymentVerdict Result;

private:
  std::vector<size_t> programsWhere(
      llvm::function_ref<bool(const lifecycle::Timeline &)> Matches) const {
    std::vector<size_t> Found;
    for (const auto &[I, Program] : llvm::enumerate(Programs))
      if (Program.Shutdown.Main && Matches(Program.Shutdown))
        Found.push_back(I);
    return Found;
  }

  std::optional<size_t> findProgram(StringRef Entry, StringRef Name) {
    Name = llvm::sys::path::remove_leading_dotslash(Name);
    const std::vector<size_t> Found =
        programsWhere([&](const lifecycle::Timeline &T) {
          return endsWithParts(T.Main.File, Name) ||
                 endsWithParts(llvm::sys::path::parent_path(T.Main.File), Name);
        });
    if (Found.size() == 1)
      return Found.front();
    if (!Found.empty())
      problem(Entry, "names several programs; " + choices(mainFiles(Found)));
    else if (Place == ReportAt::Manifest)
      problem(Entry,
              "names no file or folder that has a 'main'; " +
                  choices(mainFiles(programsWhere(
                      [](const lifecycle::Timeline &) { return true; }))));
    return std::nullopt;
  }

  std::set<std::string> mainFiles(llvm::ArrayRef<size_t> Indices) const {
    std::set<std::string> Files;
    for (const size_t I : Indices)
      Files.insert(Programs[I].Shutdown.Main.File);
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
  llvm::ArrayRef<Verdict> Programs;
  ReportAt Place;
};

} // namespace

DeploymentVerdict pairContainers(const deploy::Manifests &Manifests,
                                 llvm::ArrayRef<Verdict> Programs,
                                 llvm::ArrayRef<std::string> Pairs,
                                 ReportAt Place) {
  llvm::SmallVector<StringRef> Pieces;
  for (const std::string &Text : Pairs)
    llvm::SplitString(Text, Pieces, ";\n");
  std::set<StringRef> Entries;
  for (const StringRef Piece : Pieces)
    if (!Piece.trim().empty())
      Entries.insert(Piece.trim());

  Matcher M(Manifests, Programs, Place);
  if (Entries.empty())
    M.pairTheOnlyTwo();
  for (const StringRef Entry : Entries)
    M.pair(Entry);
  return std::move(M.Result);
}

} // namespace shutdown_tidy::rules
