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

static llvm::Expected<Database>
openDatabase(const Request &R, Configurations &Configs, PathFilter IsExcluded) {
  if (R.CompilerFlags)
    return makeDatabase(R.Files, *R.CompilerFlags, IsExcluded);
  std::string Path = R.Database;
  if (Path.empty())
    Path = findDatabase(R.Files.empty() ? "" : R.Files.front());
  // Manifests can be judged alone.
  if (Path.empty() && !R.Part &&
      (!R.Manifests.empty() ||
       !Configs.ofWorkingDirectory().Settings.Manifests.empty()))
    return Database();
  return readDatabase(Path, IsExcluded);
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
                          PathFilter IsExcluded, Project &P) {
  std::vector<std::string> Paths = R.Manifests;
  if (Paths.empty())
    for (const Configuration *C : P.InForce)
      for (const std::string &Path : C->Settings.Manifests)
        appendNew(Paths, Path);
  if (Paths.empty())
    return;
  P.Manifests = deploy::readManifests(Paths, IsExcluded);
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
    llvm::append_range(Files, C.Sources);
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
    return llvm::any_of(InForce, [&](const Configuration *C) {
      const bool HasInput =
          !tool::isManifestCheck(Name)
              ? !Code.Compilations.empty()
              : Manifests || (Name == "shutdown-over-budget" &&
                              C->Settings.Rules.GracePeriod != 0 &&
                              tool::isSourceFile(File));
      return HasInput && C->Enabled.contains(Name);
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
  std::vector<std::string> Excluded;
  for (const std::string &Path : R.Excluded)
    Excluded.insert(Excluded.end(),
                    {absolutePath(Path), realPath(absolutePath(Path))});
  auto IsExcluded = [&](StringRef Path) {
    const std::string Real = Excluded.empty() ? "" : realPath(Path);
    return llvm::any_of(Excluded, [&](StringRef Folder) {
      return isWithin(Path, Folder) || isWithin(Real, Folder);
    });
  };

  Project P;
  if (llvm::Error Bad = openDatabase(R, Configs, IsExcluded).moveInto(P.Code))
    return Bad;
  if (P.Code.Excluded != 0 && P.Code.Compilations.empty() &&
      P.Code.Problems.empty())
    return llvm::createStringError(
        "--exclude leaves no file to analyse; leave out less");
  for (const Compilation &C : P.Code.Compilations)
    for (const std::string &Source : C.Sources)
      appendNew(P.InForce, &Configs.of(Source));
  if (P.InForce.empty())
    P.InForce.push_back(&Configs.ofWorkingDirectory());
  P.CacheDirectory = chooseCache(R, P);
  if (!R.Part)
    openManifests(R, Configs, IsExcluded, P);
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
