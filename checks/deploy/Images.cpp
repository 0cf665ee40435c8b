//===- Images.cpp - Joins containers with their images --------------------===//

#include "deploy/Images.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace shutdown_tidy::deploy {
namespace {

using llvm::StringRef;
namespace path = llvm::sys::path;

constexpr size_t MaxScriptMebibytes = 1;

std::string joined(StringRef Folder, StringRef Path) {
  llvm::SmallString<128> Result(Folder);
  path::append(Result, Path);
  std::ignore = llvm::sys::fs::make_absolute(Result);
  path::remove_dots(Result, /*remove_dot_dot=*/true);
  return std::string(Result);
}

/// Finds the files of an image by the instructions that copy them.
class ImageFiles {
public:
  ImageFiles(const Stage &Image, Manifests &Result)
      : Image(Image), Result(Result) {}

  std::optional<Script> read(StringRef Command) {
    if (Command.starts_with("/"))
      return find(Image, joined("", Command));
    if (auto Found = find(Image, joined(Image.WorkingDirectory, Command)))
      return Found;
    for (StringRef Folder : {"/usr/local/sbin", "/usr/local/bin", "/usr/sbin",
                             "/usr/bin", "/sbin", "/bin"})
      if (auto Found = find(Image, joined(Folder, Command)))
        return Found;
    return std::nullopt;
  }

private:
  std::optional<Script> find(const Stage &S, StringRef Path) {
    // Stages that copy one another's folders many times over have many ways.
    constexpr unsigned MaxLookups = 1000;
    for (const Stage::Copy &C : llvm::reverse(S.Copies)) {
      StringRef Below = Path;
      if (!Below.consume_front(StringRef(C.Destination).rtrim('/')) ||
          !(Below.empty() || Below.consume_front("/")) ||
          ++Lookups > MaxLookups)
        continue;
      if (C.HereDocument && Below.empty())
        return C.HereDocument;
      if (C.HereDocument)
        continue;
      // The source is a folder, or a file that went into one.
      std::optional<Script> Found = open(C, (C.Source + "/" + Below).str());
      if (!Found && Below == path::filename(C.Source))
        Found = open(C, C.Source);
      if (Found)
        return Found;
    }
    return std::nullopt;
  }

  std::optional<Script> open(const Stage::Copy &C, StringRef Source) {
    if (C.From)
      return find(*C.From, joined("/", Source));
    // The build context is not in the Dockerfile; these are the usual two.
    for (StringRef Context :
         {path::parent_path(Image.Where.File), StringRef(".")}) {
      const std::string Path = joined(Context, Source);
      std::string Bytes;
      if (!llvm::sys::fs::is_regular_file(Path) ||
          llvm::errorToBool(readFile(Path, MaxScriptMebibytes).moveInto(Bytes)))
        continue;
      const TextFile &File =
          Result.Texts.try_emplace(Path, std::move(Bytes)).first->second;
      Result.Inputs.insert(Path);
      Script Found{{Path, {1, 1}}, ""};
      for (unsigned Number = 1; Number <= File.lineCount(); ++Number)
        Found.Text += (File.line(Number) + "\n").str();
      return Found;
    }
    return std::nullopt;
  }

  const Stage &Image;
  Manifests &Result;
  unsigned Lookups = 0;
};

/// As in Kubernetes, a `command` drops both of the image's, and `args` its CMD.
void inherit(Process &Own, const Process &Image) {
  if (!Own.EntrypointWhere && !Own.ArgumentsWhere) {
    Own.Arguments = Image.Arguments;
    Own.ArgumentsWhere = Image.ArgumentsWhere;
  }
  if (!Own.EntrypointWhere) {
    Own.Entrypoint = Image.Entrypoint;
    Own.EntrypointWhere = Image.EntrypointWhere;
  }
  for (const auto &Entry : Image.Environment)
    Own.Environment.try_emplace(Entry.first(), Entry.second);
  if (!Own.SignalWhere) {
    Own.Signal = Image.Signal;
    Own.SignalWhere = Image.SignalWhere;
  }
}

void launch(Container &C, const Stage *Image, Manifests &Result) {
  Process &Runs = C.Runs;
  if (Image) {
    inherit(Runs, Image->Runs);
    C.DefaultShell = shellOfImage(Image->Base);
  } else if (!Runs.EntrypointWhere) {
    // The arguments go to an entry point that is not in view.
    return;
  }
  std::vector<Word> Command = Runs.Entrypoint;
  llvm::append_range(Command, Runs.Arguments);
  auto Read = [&](StringRef Path) {
    return Image ? ImageFiles(*Image, Result).read(Path) : std::nullopt;
  };
  C.Start = followLaunch(Command, Runs.Environment, {C.DefaultShell, Read});

  // A Dockerfile's CMD is the line to change if the entry point does no harm.
  const bool BlamesArguments =
      Runs.ArgumentsWhere &&
      (Runs.Entrypoint.empty() ||
       (Image &&
        followLaunch(Runs.Entrypoint, Runs.Environment, {C.DefaultShell, Read})
                .Signal == Launch::Reaches &&
        !C.Start.InScript));
  C.Start.Where = BlamesArguments ? Runs.ArgumentsWhere : Runs.EntrypointWhere;
  if (Image && Command.empty()) {
    C.Start.Signal = Launch::Doubtful;
    C.Start.Where = Image->Where;
    C.Start.Doubt = "base-image";
    C.Start.Cause = "its command comes from the base image";
    C.Start.Remedy = "give the last stage an ENTRYPOINT";
  }
}

/// The image by itself. `orders/Dockerfile`, `Dockerfile.orders` and
/// `orders.Dockerfile` all name it "orders".
Container containerOf(const Stage &Image, Manifests &Result) {
  Container C;
  C.From = Container::Dockerfile;
  C.Where = Image.Where;
  C.Name = path::filename(C.Where.File);
  C.Workload = path::filename(path::parent_path(C.Where.File));
  for (StringRef Part : llvm::split(C.Name, '.'))
    if (!Part.ends_with_insensitive("erfile"))
      C.Workload = Part;
  launch(C, &Image, Result);
  return C;
}

} // namespace

std::string imageName(StringRef Reference) {
  return programName(Reference.split('@').first).split(':').first.str();
}

Shell shellOfImage(StringRef Reference) {
  llvm::SmallVector<StringRef> Parts;
  llvm::SplitString(Reference.split('@').first, Parts, "/:-_.0123456789");
  auto Has = [&](std::initializer_list<StringRef> Names) {
    return llvm::any_of(
        Parts, [&](StringRef Part) { return llvm::is_contained(Names, Part); });
  };
  if (Has({"alpine", "busybox"}))
    return Shell::BusyBox;
  // Their debug images have BusyBox, and the others no shell.
  if (Has({"distroless"}))
    return Shell::Unknown;
  if (Has({"debian", "bullseye", "bookworm", "ubuntu", "focal", "jammy",
           "noble"}))
    return Shell::Dash;
  return Has({"fedora", "centos", "ubi", "rockylinux", "almalinux",
              "amazonlinux"})
             ? Shell::Bash
             : Shell::Unknown;
}

std::string comparableName(StringRef Name) {
  std::string Result = Name.lower();
  llvm::erase_if(Result, [](char C) { return C == '-' || C == '_'; });
  return Result;
}

void launchContainers(llvm::ArrayRef<Stage> Images, Manifests &Result) {
  std::vector<Container> Alone;
  for (const Stage &Image : Images)
    Alone.push_back(containerOf(Image, Result));
  llvm::StringSet<> ServingImages;
  for (const Container &C : Result.Containers)
    if (C.Serves)
      ServingImages.insert(C.Image);

  std::vector<bool> IsRun(Images.size());
  for (Container &C : Result.Containers) {
    const std::string Name = comparableName(C.Image);
    auto Builds = [&](const Container &Image) {
      return Name == comparableName(Image.Workload) ||
             Name == comparableName(Image.Start.Program) ||
             (Images.size() == 1 && ServingImages.size() == 1 &&
              ServingImages.contains(C.Image));
    };
    if (Name.empty() || llvm::count_if(Alone, Builds) != 1) {
      launch(C, nullptr, Result);
      continue;
    }
    const size_t Index = llvm::find_if(Alone, Builds) - Alone.begin();
    launch(C, &Images[Index], Result);
    IsRun[Index] = IsRun[Index] || C.Serves;
  }
  for (size_t I = 0; I < Alone.size(); ++I)
    if (!IsRun[I]) {
      Alone[I].PodNumber = Result.Containers.size();
      Result.Containers.push_back(std::move(Alone[I]));
    }
}

} // namespace shutdown_tidy::deploy
