//===- Manifests.cpp - Kubernetes manifests, read -------------------------===//

#include "deploy/Manifests.h"
#include "deploy/Images.h"
#include "deploy/Workloads.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <fmt/format.h>

namespace shutdown_tidy::deploy {
namespace {

using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

class Reader {
public:
  explicit Reader(llvm::function_ref<bool(StringRef)> IsLeftOut)
      : IsLeftOut(IsLeftOut) {}

  Manifests read(llvm::ArrayRef<std::string> Paths) {
    for (const std::string &Path : Paths)
      load(Path);

    PatchSet Patches;
    for (const auto &[File, Yaml] : Files)
      for (const Node *Document : Yaml.Documents)
        if (isKustomization(*Document, File))
          Patches.addKustomization(*Document, File);
    Routing Routes;
    for (const auto &[File, Yaml] : Files)
      for (const Node *Document : Yaml.Documents)
        if (readDocument(*Document, File, Result, Patches, Routes))
          Result.Inputs.insert(File);
    Routes.markServing(Result.Containers);
    launchContainers(Images, Result);
    Patches.blur(Result);

    if (!Paths.empty() && Result.Inputs.empty() && Result.Problems.empty())
      problem(fmt::format("found no Kubernetes object in '{}'; name a "
                          "manifest, or a folder that has some",
                          fmt::join(Paths, "', '")));
    return std::move(Result);
  }

private:
  void problem(std::string Message) {
    Result.Problems.push_back({{}, std::move(Message)});
  }

  void load(const std::string &Path) {
    if (Path == "-")
      return loadFile(StandardInput.str());
    llvm::SmallString<128> Absolute(Path);
    std::ignore = fs::make_absolute(Absolute);
    path::remove_dots(Absolute, /*remove_dot_dot=*/true);
    if (fs::is_directory(Absolute))
      loadFolder(Absolute.str().str());
    else
      loadFile(Absolute.str().str());
  }

  /// False if \p Path was seen before, under any name.
  bool isNew(const std::string &Path) {
    fs::UniqueID Id;
    return fs::getUniqueID(Path, Id) || Seen.insert(Id).second;
  }

  /// Returns whether \p Folder had a manifest, or a problem of its own.
  bool loadBelow(const std::string &Folder) {
    if (!isNew(Folder))
      return true;
    std::vector<std::string> Entries;
    std::error_code Error;
    for (fs::directory_iterator Entry(Folder, Error), End;
         Entry != End && !Error; Entry.increment(Error))
      if (!path::filename(Entry->path()).starts_with(".") &&
          !(IsLeftOut && IsLeftOut(Entry->path())))
        Entries.push_back(Entry->path());
    // A file goes by its own name, and not by that of a link beside it.
    llvm::sort(Entries);
    std::stable_partition(Entries.begin(), Entries.end(), [](const auto &Path) {
      return !fs::is_symlink_file(Path);
    });

    bool Found = false;
    for (const std::string &Path : Entries) {
      const StringRef Extension = path::extension(Path);
      fs::file_status Status;
      const std::error_code Unreadable = fs::status(Path, Status);
      if (fs::is_directory(Status)) {
        Found |= loadBelow(Path);
      } else if (llvm::is_contained({".yaml", ".yml", ".json"},
                                    Extension.lower())) {
        loadFile(Path);
        Found = true;
      } else if (Unreadable && Extension.empty()) {
        cannotList(Path, Unreadable);
        Found = true;
      }
    }
    if (Error)
      cannotList(Folder, Error);
    return Found || Error;
  }

  void cannotList(const std::string &Folder, std::error_code Why) {
    problem(fmt::format("cannot read the manifests in '{}': {}; repair it, or "
                        "leave it out with --exclude",
                        Folder, Why.message()));
  }

  void loadFolder(const std::string &Folder) {
    if (!loadBelow(Folder))
      problem(fmt::format("found no .yaml, .yml or .json file in '{}'; name a "
                          "folder that has manifests",
                          Folder));
  }

  void loadDockerfile(const std::string &File, const TextFile &Text) {
    Result.Inputs.insert(File);
    if (std::optional<Stage> Image = readDockerfile(File, Text))
      Images.push_back(std::move(*Image));
    else
      Result.Problems.push_back(
          {{File, {1, 1}},
           "the Dockerfile has no FROM; check that it is whole, and UTF-8"});
  }

  void loadFile(const std::string &File) {
    if (!Files.try_emplace(File).second || !isNew(File))
      return;
    llvm::Expected<std::string> Text = readFile(File, MaxFileMebibytes);
    if (!Text)
      return problem(fmt::format("cannot read the manifest '{}': {}", File,
                                 llvm::toString(Text.takeError())));
    // The shell does not pass on the failure of the command before a pipe.
    if (File == StandardInput && StringRef(*Text).trim().empty())
      return problem("the manifest on standard input is empty; check that the "
                     "command that writes it succeeded");

    const TextFile &Content = Result.Texts[File] = TextFile(std::move(*Text));
    if (isDockerfile(File, Content))
      return loadDockerfile(File, Content);
    YamlFile Yaml = parseYaml(Content.text());
    if (!Yaml.Error) {
      Files[File] = std::move(Yaml);
      return;
    }
    Result.Inputs.insert(File);
    Result.Problems.push_back({{File, Yaml.Error->At}, Yaml.Error->Message});
  }

  llvm::function_ref<bool(StringRef)> IsLeftOut;
  Manifests Result;
  std::set<fs::UniqueID> Seen;
  std::map<std::string, YamlFile> Files;
  std::vector<Stage> Images;
};

} // namespace

Manifests readManifests(llvm::ArrayRef<std::string> Paths,
                        llvm::function_ref<bool(StringRef)> IsLeftOut) {
  return Reader(IsLeftOut).read(Paths);
}

} // namespace shutdown_tidy::deploy
