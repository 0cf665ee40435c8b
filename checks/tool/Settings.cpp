//===- Settings.cpp - What .clang-tidy says to our checks -----------------===//

#include "tool/Settings.h"
#include "deploy/Signals.h"
#include "deploy/Yaml.h"
#include "tool/FilePaths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/YAMLParser.h"
#include <cmath>
#include <fmt/format.h>

using clang::tidy::ClangTidyOptions;
using llvm::StringRef;
namespace path = llvm::sys::path;

namespace shutdown_tidy::tool {
namespace {

constexpr llvm::StringLiteral ModelFilesKey = "shutdown.ModelFiles";
constexpr llvm::StringLiteral ManifestsKey = "shutdown.Manifests";
constexpr llvm::StringLiteral CacheDirectoryKey = "shutdown.CacheDirectory";

struct Signal {
  int &Number;
};

/// The one list of options.
template <class Visitor> void forEachOption(Settings &S, Visitor Visit) {
  Visit(ModelFilesKey, S.ModelFiles);
  Visit(ManifestsKey, S.Manifests);
  Visit("shutdown.Pairs", S.Pairs);
  Visit(CacheDirectoryKey, S.CacheDirectory);
  Visit("shutdown.ReportUnverified", S.ReportUnverified);
  Visit("shutdown.PrintVerdicts", S.PrintVerdicts);
  Visit("shutdown.RequireHook", S.Rules.RequireHook);
  Visit(StopSignalKey, Signal{S.Rules.StopSignal});
  Visit(GracePeriodKey, S.Rules.GracePeriod);
  Visit("shutdown-long-handler.MaxSeconds", S.Rules.MaxSeconds);
  Visit("shutdown-missing-idempotency-key.HeaderName", S.Rules.HeaderName);
  Visit("shutdown-short-prestop.ClusterNodes", S.Rules.ClusterNodes);
  Visit("shutdown-unbounded-drain.IncludeWorkerWaits",
        S.Rules.IncludeWorkerWaits);
}

// Each `parse` returns what it expected, or nothing if it found that.

StringRef parse(StringRef Text, bool &Value) {
  std::optional<bool> Parsed = llvm::yaml::parseBool(Text);
  Value = Parsed.value_or(Text == "1");
  return Parsed || Text == "0" || Text == "1" ? "" : "true or false";
}

StringRef parse(StringRef Text, unsigned &Value) {
  return llvm::to_integer(Text, Value, 10) ? "" : "a whole number";
}

StringRef parse(StringRef Text, double &Value) {
  // A default of 0 stands for none.
  const bool MayBeZero = Value == 0;
  return llvm::to_float(Text, Value) && std::isfinite(Value) &&
                 (Value > 0 || (Value == 0 && MayBeZero))
             ? ""
             : "a positive number";
}

StringRef parse(StringRef Text, Signal Value) {
  std::optional<int> Parsed = deploy::parseSignal(Text);
  if (!Parsed || !deploy::canBeHandled(*Parsed))
    return "a signal that can be handled, such as SIGINT";
  Value.Number = *Parsed;
  return "";
}

StringRef parse(StringRef Text, std::string &Value) {
  if (Text.empty() && !Value.empty())
    return "a name";
  Value = Text.str();
  return "";
}

StringRef parse(StringRef Text, std::vector<std::string> &Value) {
  for (StringRef Item : llvm::split(Text, ';'))
    if (!Item.trim().empty())
      Value.push_back(Item.trim().str());
  return "";
}

template <class T> std::string spell(const T &Value) {
  return fmt::to_string(Value);
}

std::string spell(Signal Value) { return deploy::signalName(Value.Number); }

std::string spell(const std::vector<std::string> &Value) {
  return llvm::join(Value, ";");
}

llvm::Error refuseUnknownOptions(const ClangTidyOptions &Options) {
  std::vector<StringRef> Known;
  Settings Unused;
  forEachOption(Unused, [&](StringRef Key, auto &&) { Known.push_back(Key); });

  for (StringRef Key : Options.CheckOptions.keys()) {
    StringRef Owner = Key.split('.').first;
    bool IsOurs = Owner == "shutdown" || Owner.starts_with("shutdown-");
    if (!IsOurs || llvm::is_contained(Known, Key))
      continue;
    auto Distance = [&](StringRef Other) {
      bool SameName = Other.split('.').second == Key.split('.').second;
      return SameName ? 0 : Key.edit_distance(Other);
    };
    StringRef Nearest = *llvm::min_element(
        Known, [&](auto A, auto B) { return Distance(A) < Distance(B); });
    return llvm::createStringError("unknown option '" + Key +
                                   "' in CheckOptions; did you mean '" +
                                   Nearest + "'?");
  }
  return llvm::Error::success();
}

/// The folder of the nearest `.clang-tidy` that gives \p Key its value in
/// \p Options. Merged options do not remember where they came from.
StringRef folderThatSets(StringRef Key, const ClangTidyOptions &Options,
                         StringRef File) {
  for (StringRef Folder = path::parent_path(File); !Folder.empty();
       Folder = path::parent_path(Folder)) {
    auto Text = llvm::MemoryBuffer::getFile(Folder + "/.clang-tidy");
    if (!Text || !limitBrokenBy((*Text)->getBuffer()).empty())
      continue;
    auto Parsed = clang::tidy::parseConfigurationWithDiags(
        **Text, [](const llvm::SMDiagnostic &) {});
    if (Parsed && Parsed->CheckOptions.lookup(Key).Value ==
                      Options.CheckOptions.lookup(Key).Value)
      return Folder;
  }
  return "";
}

} // namespace

std::string limitBrokenBy(StringRef Configuration) {
  if (Configuration.size() > MaxConfigurationMebibytes << 20)
    return fmt::format("it is larger than the limit of {} MiB",
                       MaxConfigurationMebibytes);
  if (deploy::parseYaml(Configuration).TooDeep)
    return fmt::format("it nests more than {} levels deep", deploy::MaxDepth);
  return "";
}

llvm::Expected<Settings> readSettings(const ClangTidyOptions &Options,
                                      StringRef File) {
  if (llvm::Error Unknown = refuseUnknownOptions(Options))
    return Unknown;

  Settings S;
  std::vector<std::string> Complaints;
  forEachOption(S, [&](StringRef Key, auto &&Value) {
    auto Given = Options.CheckOptions.find(Key);
    if (Given == Options.CheckOptions.end())
      return;
    StringRef Text = StringRef(Given->second.Value).trim();
    if (StringRef Wanted = parse(Text, Value); !Wanted.empty())
      Complaints.push_back(fmt::format("option '{}' is '{}'; expected {}",
                                       Key.str(), Text.str(), Wanted.str()));
  });
  if (!Complaints.empty())
    return llvm::createStringError(llvm::join(Complaints, "; "));

  std::string Source = absolutePath(File);
  auto Resolve = [&](StringRef Key, llvm::MutableArrayRef<std::string> Paths) {
    if (Paths.empty() || Paths.front().empty())
      return;
    StringRef Folder = folderThatSets(Key, Options, Source);
    for (std::string &Path : Paths)
      Path = absolutePath(Path, Folder);
  };
  Resolve(ModelFilesKey, S.ModelFiles);
  Resolve(ManifestsKey, S.Manifests);
  Resolve(CacheDirectoryKey, S.CacheDirectory);
  return S;
}

void storeSettings(const ClangTidyOptions &Options,
                   ClangTidyOptions::OptionMap &Stored) {
  Settings Defaults;
  forEachOption(Defaults, [&](StringRef Key, const auto &Default) {
    auto Given = Options.CheckOptions.find(Key);
    Stored[Key] = Given != Options.CheckOptions.end()
                      ? Given->second
                      : ClangTidyOptions::ClangTidyValue(spell(Default));
  });
}

llvm::Expected<models::ModelSet> loadModels(const Settings &S) {
  models::ModelSet Models = models::ModelSet::builtin();
  for (const std::string &File : S.ModelFiles)
    if (llvm::Error Bad = Models.withFile(File).moveInto(Models))
      return Bad;
  return Models;
}

} // namespace shutdown_tidy::tool
