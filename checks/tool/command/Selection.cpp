//===- Selection.cpp - Which findings a run reports -----------------------===//

#include "tool/command/Selection.h"
#include "tool/Filters.h"
#include "tool/command/Paths.h"

using llvm::StringRef;

namespace shutdown_tidy::command {

Selection::Selection(const Analysis &Done, Configurations &Configs)
    : Configs(Configs) {
  for (const ParsedFile &Unit : Done.Units) {
    MainFiles.insert(Unit.Facts.MainFile);
    for (const std::string &Source : Done.originOf(Unit.Facts).Sources)
      MainFiles.insert(Source);
  }
  for (const ParsedFile &Unit : Done.Units) {
    llvm::ArrayRef<std::string> Sources = Done.originOf(Unit.Facts).Sources;
    ConfigurationList Including;
    for (const std::string &Source : Sources)
      Including.insert(&Configs.of(Source));
    for (const tool::FileDigest &File : Unit.Files) {
      if (!MainFiles.contains(File.Path))
        Headers.insert(File.Path);
      ConfigurationList &List = Governing[File.Path];
      if (llvm::is_contained(Sources, File.Path))
        List.insert(&Configs.of(File.Path));
      else
        List.insert(Including.begin(), Including.end());
    }
  }
}

const Selection::ConfigurationList &Selection::governing(StringRef File) {
  ConfigurationList &List = Governing[File];
  if (List.empty())
    List.insert(&Configs.ofManifest(File));
  return List;
}

bool Selection::passesHeaderFilter(const rules::Finding &F,
                                   const Configuration &C) const {
  // As in clang-tidy, a note in a source carries a finding past the filter.
  // A remark is about the program, wherever its cause lies.
  if (F.isRemark() || !Headers.contains(F.Where.File) ||
      llvm::any_of(F.Notes, [&](const rules::Note &Note) {
        return MainFiles.contains(Note.Where.File);
      }))
    return true;
  return tool::wantsHeader(C.Tidy, F.Where.File);
}

void Selection::keepEnabled(std::vector<rules::Finding> &Findings) {
  rules::select(Findings, [&](StringRef Check, const rules::Finding &F) {
    return llvm::any_of(governing(F.Where.File), [&](const Configuration *C) {
      return Check == rules::Unverified
                 ? !C->Enabled.empty()
                 : C->Enabled.contains(Check) && passesHeaderFilter(F, *C);
    });
  });
}

bool Selection::blocks(const rules::Finding &F) {
  return llvm::any_of(governing(F.Where.File), [&](const Configuration *C) {
    return C->Enabled.contains(F.Check) && C->Blocking.contains(F.Check);
  });
}

bool Selection::isShown(const rules::Finding &F) {
  return !F.isRemark() ||
         llvm::any_of(governing(F.Where.File),
                      [](const Configuration *C) { return C->ShowsRemarks; });
}

std::vector<facts::Problem> Selection::narrow(llvm::ArrayRef<std::string> Paths,
                                              const Project &Given) {
  if (Paths.empty())
    return {};
  std::vector<std::string> Seen;
  for (StringRef File : Governing.keys())
    Seen.push_back(realPath(File));
  // One that gave no facts has an error of its own.
  for (const Compilation &C : Given.Code.Compilations)
    Seen.push_back(realPath(C.File));
  if (Given.Manifests)
    for (const auto &Read : Given.Manifests->Texts)
      Seen.push_back(realPath(Read.first));

  std::vector<facts::Problem> Problems;
  for (const std::string &Path : Paths) {
    const std::string &Real =
        AskedFor.emplace_back(realPath(absolutePath(Path)));
    if (llvm::none_of(Seen, [&](StringRef F) { return isWithin(F, Real); }))
      Problems.push_back(
          {{},
           "'" + Path +
               "' was not analysed: no entry of the compile database compiles "
               "or includes it; add it to the build, or name another file"});
  }
  return Problems;
}

bool Selection::isAskedFor(StringRef File) const {
  if (AskedFor.empty())
    return true;
  std::string Real = realPath(File);
  return llvm::any_of(AskedFor,
                      [&](StringRef Path) { return isWithin(Real, Path); });
}

bool Selection::isAskedFor(const rules::Finding &F) const {
  if (isAskedFor(F.Where.File))
    return true;
  // A header or a manifest comes with the sources that lead to its fault.
  return !MainFiles.contains(F.Where.File) &&
         llvm::any_of(F.Notes, [&](const rules::Note &Note) {
           return Note.Where && isAskedFor(Note.Where.File);
         });
}

} // namespace shutdown_tidy::command
