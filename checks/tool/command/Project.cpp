//===- Project.cpp - What a run is given to judge -------------------------===//

#include "tool/command/Project.h"
#include "tool/Filters.h"
#include "tool/Summaries.h"
#include "clang/Driver/Types.h"
#include "llvm/Support/FileSystem.h"

using llvm::StringRef;

namespace shutdown_tidy::command {

template <class T> static void appendNew(std::vector<T> &List, const T &Item) {
  if (!llvm::is_contained(List, Item))
    List.push_back(Item);
}

static llvm::Expected<Database> openDatabase(const Request &R,
                                             Configurations &Configs) {
  if (R.CompilerFlags)
    return makeDatabase(R.Files, *R.CompilerFlags);
  std::string Path = R.Database;
  if (Path.empty())
    Path = findDatabase(R.Files.empty() ? "" : R.Files.front());
  // Manifests can be judged alone.
  if (Path.empty() && !R.Part &&
      (!R.Manifests.empty() ||
       !Configs.ofWorkingDirectory().Settings.Manifests.empty()))
    return Database();
  return readDatabase(Path);
}

static std::string chooseCache(const Request &R, const Project &P) {
  if (R.NoCache || P.Code.Compilations.empty())
    return "";
  if (!R.CacheDirectory.empty())
    return absolutePath(R.CacheDirectory);
  // A few files compiled by hand must not replace the project's summaries.
  if (P.Code.Folder.empty())
    return "";
  for (const Configuration *C : P.InForce)
    if (!C->Settings.CacheDirectory.empty())
      return C->Settings.CacheDirectory;
  return tool::defaultCacheDirectory(P.Code.Folder);
}

static void openManifests(const Request &R, Configurations &Configs,
                          Project &P) {
  std::vector<std::string> Paths = R.Manifests;
  if (Paths.empty())
    for (const Configuration *C : P.InForce)
      for (const std::string &Path : C->Settings.Manifests)
        appendNew(Paths, Path);
  if (Paths.empty())
    return;
  P.Manifests = deploy::readManifests(Paths);
  for (const auto &Read : P.Manifests->Texts)
    appendNew(P.InForce, &Configs.ofManifest(Read.first));

  // There is one cluster, so the strictest of the settings holds.
  P.Pairs = R.Pairs;
  rules::Options &Cluster = P.ClusterOptions;
  for (const Configuration *C : P.InForce) {
    Cluster.RequireHook |= C->Settings.Rules.RequireHook;
    Cluster.ClusterNodes =
        std::max(Cluster.ClusterNodes, C->Settings.Rules.ClusterNodes);
    if (R.Pairs.empty() && !P.Code.Compilations.empty())
      for (const std::string &Pair : C->Settings.Pairs)
        appendNew(P.Pairs, Pair);
  }
}

static Roots rootsOf(const Project &P) {
  std::vector<std::string> Files;
  for (const Compilation &C : P.Code.Compilations)
    Files.push_back(C.File);
  // What the build generates may lie outside the project.
  auto IsGenerated = [&](StringRef F) { return isWithin(F, P.Code.Folder); };
  if (!llvm::all_of(Files, IsGenerated))
    llvm::erase_if(Files, IsGenerated);
  if (Files.empty() && P.Manifests)
    for (const auto &Read : P.Manifests->Texts)
      if (Read.first != deploy::StandardInput)
        Files.push_back(Read.first);
  return findRoots(Files);
}

bool Project::couldFind(StringRef Check, StringRef File) const {
  auto Runs = [&](StringRef Name) {
    bool HasInput = tool::isManifestCheck(Name) ? Manifests.has_value()
                                                : !Code.Compilations.empty();
    return HasInput && llvm::any_of(InForce, [&](const Configuration *C) {
             return C->Enabled.contains(Name);
           });
  };
  if (Check != rules::Unverified)
    return Runs(Check);
  // An entry does not say which checks its remark affects.
  bool InCode =
      clang::driver::types::lookupTypeForExtension(File.rsplit('.').second) !=
      clang::driver::types::TY_INVALID;
  return !Code.Compilations.empty() &&
         llvm::all_of(rules::AllChecks, [&](const rules::CheckInfo &Info) {
           return Runs(Info.Name) || tool::isManifestCheck(Info.Name) == InCode;
         });
}

llvm::Expected<Project> openProject(const Request &R, Configurations &Configs) {
  for (const std::string &File : R.Files)
    if (!llvm::sys::fs::exists(File))
      return llvm::createStringError(
          "'" + File +
          "' does not exist; name a file or folder to report on, or none for "
          "the whole project");
  Project P;
  if (llvm::Error Bad = openDatabase(R, Configs).moveInto(P.Code))
    return Bad;
  for (const Compilation &C : P.Code.Compilations)
    appendNew(P.InForce, &Configs.of(C.File));
  if (P.InForce.empty())
    P.InForce.push_back(&Configs.ofWorkingDirectory());
  P.CacheDirectory = chooseCache(R, P);
  if (!R.Part)
    openManifests(R, Configs, P);
  P.Root = rootsOf(P);

  if (!R.Pairs.empty() && !P.Manifests && !R.Part)
    return llvm::createStringError(
        "--pair needs manifests; name them with --manifest");
  if (R.Do == Action::Check && Configs.problems().empty() &&
      llvm::all_of(P.InForce,
                   [](const Configuration *C) { return C->Enabled.empty(); }))
    return llvm::createStringError("no check is enabled for any file; add "
                                   "'shutdown-*' to Checks in .clang-tidy");
  return P;
}

} // namespace shutdown_tidy::command
