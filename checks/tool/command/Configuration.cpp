//===- Configuration.cpp - The .clang-tidy in force for each file ---------===//

#include "tool/command/Configuration.h"
#include "clang-tidy/GlobList.h"
#include "deploy/ReadFile.h"
#include "rules/Finding.h"
#include "tool/command/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"

using namespace clang::tidy;
using llvm::StringRef;

namespace shutdown_tidy::command {
namespace {

/// The stock provider only prints what it cannot parse, and goes on.
class FolderProvider : public FileOptionsProvider {
public:
  FolderProvider(ClangTidyOptions Overrides,
                 ConfigFileHandler::second_type Parse)
      : FileOptionsProvider({}, {}, std::move(Overrides)) {
    ConfigHandlers.clear();
    if (Parse)
      ConfigHandlers.emplace_back(".clang-tidy", std::move(Parse));
  }
};

bool mentionsUs(StringRef Glob) { return Glob.starts_with("shutdown"); }

bool matchesCheck(StringRef Glob) {
  GlobList One(Glob);
  return llvm::any_of(rules::AllChecks, [&](const rules::CheckInfo &Check) {
    return One.contains(Check.Name);
  });
}

/// Whether \p Glob stands for remarks, and for no check.
bool namesRemarks(StringRef Glob) {
  return GlobList(Glob).contains(rules::Unverified) && !matchesCheck(Glob);
}

} // namespace

Configurations::Configurations(const Request &R) : Strict(R.Strict) {
  ClangTidyOptions Overrides;
  bool ReadsFolders = true;
  if (!R.ConfigFile.empty()) {
    const std::string Path = absolutePath(R.ConfigFile);
    if (auto Text = deploy::readFile(Path, tool::MaxConfigurationMebibytes))
      Overrides = parse({*Text, Path});
    else
      complain("cannot read --config-file '" + R.ConfigFile +
               "': " + llvm::toString(Text.takeError()));
    ReadsFolders = Overrides.InheritParentConfig.value_or(false);
  }
  ClangTidyOptions Flags;
  Flags.Checks = R.Checks;
  Flags.ExtraArgs = R.ExtraArgs;
  if (!R.StopSignal.empty())
    Flags.CheckOptions[tool::StopSignalKey] = StringRef(R.StopSignal);
  if (!R.GracePeriod.empty())
    Flags.CheckOptions[tool::GracePeriodKey] = StringRef(R.GracePeriod);
  Overrides.mergeWith(Flags, 0);

  std::function<llvm::ErrorOr<ClangTidyOptions>(llvm::MemoryBufferRef)> Parse;
  if (ReadsFolders)
    Parse = [this](llvm::MemoryBufferRef Text) { return parse(Text); };
  Provider =
      std::make_unique<FolderProvider>(std::move(Overrides), std::move(Parse));
}

void Configurations::complain(std::string Message) {
  Problems.push_back({{}, std::move(Message)});
}

ClangTidyOptions Configurations::parse(llvm::MemoryBufferRef Text) {
  facts::Problem First{{Text.getBufferIdentifier().str(), {1, 1}}, ""};
  Inputs.push_back(First.Where.File);
  auto KeepFirst = [&](const llvm::SMDiagnostic &D) {
    if (!First.Message.empty())
      return;
    First.Where.At = {unsigned(std::max(D.getLineNo(), 1)),
                      unsigned(std::max(D.getColumnNo(), 0)) + 1};
    First.Message = ": " + D.getMessage().str();
  };
  const std::string Limit = tool::limitBrokenBy(Text.getBuffer());
  if (!Limit.empty())
    // With no place, so that nothing reads the file to show a line.
    First = {{}, " in '" + displayPath(First.Where.File) + "': " + Limit};
  else if (auto Options = parseConfigurationWithDiags(Text, KeepFirst))
    return std::move(*Options);
  First.Message = (First.Where ? "cannot read this configuration"
                               : "cannot read the configuration") +
                  First.Message + "; it is ignored until it suits clang-tidy " +
                  std::to_string(LLVM_VERSION_MAJOR) +
                  ", or --config-file names another";
  Problems.push_back(std::move(First));
  // As in clang-tidy, the folders above decide.
  ClangTidyOptions Fallback;
  Fallback.InheritParentConfig = true;
  return Fallback;
}

void Configurations::chooseChecks(Configuration &C) {
  std::string Checks = C.Tidy.Checks.value_or("");
  llvm::SmallVector<StringRef> Globs;
  for (StringRef Rest = Checks; !Rest.empty();) {
    StringRef Glob;
    std::tie(Glob, Rest) = llvm::getToken(Rest, ", \t\r\n");
    if (namesRemarks(Glob.ltrim('-')))
      C.ShowsRemarks = !Glob.starts_with("-");
    else
      Globs.push_back(Glob);
  }

  // Our checks are on until the first glob that asks for one of them.
  auto *First = llvm::find_if(
      Globs, [](StringRef Glob) { return mentionsUs(Glob.ltrim('-')); });
  if (First == Globs.end() || First->starts_with("-"))
    Globs.insert(First, "shutdown-*");

  for (StringRef Glob : Globs)
    if (mentionsUs(Glob) && !matchesCheck(Glob) &&
        !GlobList(Glob).contains("shutdown-incomplete-analysis"))
      complain("'" + Glob.str() +
               "' in Checks matches no check; see --list-checks");

  // A blanket `WarningsAsErrors: '*'` was not written with advice in mind.
  std::string Errors = C.Tidy.WarningsAsErrors.value_or("");
  GlobList Promoted(StringRef(Errors).contains("shutdown") ? Errors : "");
  GlobList Enabled(llvm::join(Globs, ","));
  for (const rules::CheckInfo &Check : rules::AllChecks) {
    if (Enabled.contains(Check.Name))
      C.Enabled.insert(Check.Name);
    if (!Check.Advisory || Strict || Promoted.contains(Check.Name))
      C.Blocking.insert(Check.Name);
  }
}

const Configuration &Configurations::of(StringRef File) {
  auto [Known, IsNew] =
      ByFolder.try_emplace(llvm::sys::path::parent_path(File));
  Configuration &C = Known->second;
  if (!IsNew)
    return C;

  C.Tidy = Provider->getOptions(File);
  // The defaults and the overrides are always there.
  C.FromFile = Provider->getRawOptions(File).size() > 2;
  chooseChecks(C);
  if (llvm::Error Bad = tool::readSettings(C.Tidy, File).moveInto(C.Settings))
    complain(".clang-tidy: " + llvm::toString(std::move(Bad)));
  C.Settings.Rules.IncludeWorkerWaits |= Strict;
  C.Settings.Rules.RequireHook |= Strict;

  auto [Loaded, AreNew] =
      ModelSets.try_emplace(llvm::join(C.Settings.ModelFiles, ";"));
  LoadedModels &Models = Loaded->second;
  if (AreNew) {
    llvm::append_range(Inputs, C.Settings.ModelFiles);
    if (llvm::Error Bad = tool::loadModels(C.Settings).moveInto(Models.Set))
      complain(llvm::toString(std::move(Bad)));
    else
      for (const std::string &Path : C.Settings.ModelFiles)
        llvm::append_range(Models.Entries, readEntries(Path));
  }
  C.Models = Models.Set;
  C.ModelEntries = Models.Entries;
  return C;
}

const Configuration &Configurations::ofWorkingDirectory() {
  return of(absolutePath(".clang-tidy"));
}

const Configuration &Configurations::ofManifest(StringRef File) {
  const Configuration &Own = of(absolutePath(File));
  return Own.FromFile ? Own : ofWorkingDirectory();
}

} // namespace shutdown_tidy::command
