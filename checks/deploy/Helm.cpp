//===- Helm.cpp - From rendered output back to the chart ------------------===//

#include "deploy/Helm.h"
#include "deploy/Yaml.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace shutdown_tidy::deploy {

using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

constexpr llvm::StringLiteral SourceComment = "# Source: ";

static TextFile readIfPossible(StringRef Path) {
  return TextFile(
      llvm::expectedToOptional(readFile(Path, MaxFileMebibytes)).value_or(""));
}

/// The indentation and the key, which rendering leaves as they are.
static StringRef headOf(StringRef Line) {
  const size_t Colon = Line.find(':');
  return Colon == StringRef::npos ? "" : Line.take_front(Colon + 1);
}

/// The line of \p Template for line \p Number of the document that starts at
/// line \p First of \p Output, or 0.
static unsigned findLine(const TextFile &Template, const TextFile &Output,
                         unsigned First, unsigned Number) {
  const StringRef Line = Output.line(Number);
  std::vector<unsigned> Alike;
  std::vector<unsigned> Equal;
  for (unsigned I = 1; I <= Template.lineCount(); ++I) {
    if (!headOf(Line).empty() && headOf(Template.line(I)) == headOf(Line))
      Alike.push_back(I);
    if (Template.line(I) == Line)
      Equal.push_back(I);
  }
  if (Alike.empty())
    return 0;
  if (Equal.size() == 1)
    return Equal.front();
  size_t Earlier = 0;
  for (unsigned I = First; I < Number; ++I)
    Earlier += headOf(Output.line(I)) == headOf(Line);
  return Alike[std::min(Earlier, Alike.size() - 1)];
}

void Charts::findCharts() {
  constexpr int MaxLevels = 6;
  Folders.emplace();
  std::error_code Failed;
  // A folder that cannot be read only costs a finding its better place.
  for (fs::recursive_directory_iterator
           Entry(Folder, Failed, /*follow_symlinks=*/false),
       End;
       Entry != End; Entry.increment(Failed)) {
    const StringRef Name = path::filename(Entry->path());
    if (Name.starts_with(".") || Entry.level() >= MaxLevels)
      Entry.no_push();
    if (Name != "Chart.yaml")
      continue;
    const YamlFile Chart = parseYaml(readIfPossible(Entry->path()).text());
    if (!Chart.Documents.empty())
      Folders->emplace((*Chart.Documents.front())["name"].Text,
                       path::parent_path(Entry->path()));
  }
}

/// A source starts with the chart's name, which its folder need not have.
std::string Charts::locate(StringRef Source) {
  if (!Folders)
    findCharts();
  std::vector<std::string> Found;
  // A dependency is `PARENT/charts/CHART`, and may be kept anywhere.
  for (StringRef Rest = Source; !Rest.empty() && Found.empty();
       Rest = Rest.split("/charts/").second) {
    const auto [Name, Inside] = Rest.split('/');
    for (const auto &Chart : llvm::make_range(Folders->equal_range(Name.str())))
      if (std::string Path = (Chart.second + "/" + Inside).str();
          fs::is_regular_file(Path))
        Found.push_back(std::move(Path));
  }
  llvm::SmallString<128> Path(Folder);
  path::append(Path, Source);
  if (Found.size() == 1)
    Path = Found.front();
  path::remove_dots(Path, /*remove_dot_dot=*/true);
  return std::string(Path);
}

Charts::Charts(const Manifests &Read, std::string Folder)
    : Folder(std::move(Folder)) {
  for (const auto &[Path, File] : Read.Texts)
    if (File.text().contains(SourceComment))
      Rendered[Path] = &File;
}

facts::Location Charts::templateOf(const facts::Location &Where) {
  const auto File = Rendered.find(Where.File);
  if (File == Rendered.end())
    return {};
  const TextFile &Output = *File->second;
  unsigned First = Where.At.Line;
  StringRef Source;
  for (; !(Source = Output.line(First)).consume_front(SourceComment); --First)
    if (First == 0 || Source.starts_with("---"))
      return {};
  if (!Source.contains("/templates/"))
    return {};

  const std::string Path = locate(Source.trim());
  auto [Known, IsNew] = Templates.try_emplace(Path);
  if (IsNew && fs::is_regular_file(Path))
    Known->second = readIfPossible(Path);
  const TextFile &Template = Known->second;
  for (unsigned Number = Where.At.Line; Number > First; --Number)
    if (const unsigned Line = findLine(Template, Output, First, Number))
      return {
          Path,
          {Line, unsigned(Template.line(Line).find_first_not_of(" -") + 1)}};
  return {Path, {1, 1}};
}

} // namespace shutdown_tidy::deploy
