//===- Kustomize.cpp - What patches may change ----------------------------===//

#include "deploy/Kustomize.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace shutdown_tidy::deploy {

using llvm::StringRef;
namespace path = llvm::sys::path;

bool isKustomization(const Node &Document, StringRef File) {
  const std::string &Kind = Document["kind"].Text;
  return Kind == "Kustomization" || Kind == "Component" ||
         path::stem(File).equals_insensitive("kustomization");
}

bool isJsonPatch(const Node &Document) {
  return !Document.items().empty() && (*Document.items().front())["op"];
}

void PatchSet::addKustomization(const Node &Document, const std::string &File) {
  for (const char *Key :
       {"patches", "patchesStrategicMerge", "patchesJson6902"}) {
    for (const Node *Entry : Document[Key].items()) {
      const Node &Target = (*Entry)["target"];
      const Node &Path = Entry->Is == Node::Scalar ? *Entry : (*Entry)["path"];
      if (!Path || StringRef(Path.Text).contains('\n')) {
        add(*Entry, {File, Entry->At}, Target["name"].Text);
        continue;
      }
      llvm::SmallString<128> Listed(path::parent_path(File));
      path::append(Listed, Path.Text);
      path::remove_dots(Listed, /*remove_dot_dot=*/true);
      Targets.emplace(Listed.str().str(),
                      Target ? std::optional(Target["name"].Text)
                             : std::nullopt);
    }
  }
}

void PatchSet::add(const Node &Content, const facts::Location &Where,
                   const std::string &Workload) {
  auto Mentions = [&](StringRef Field) {
    return Content.findText(
               [&](StringRef Text) { return Text.contains(Field); }) != nullptr;
  };
  Patch New = {Where, Workload, Mentions("preStop") || Mentions("/lifecycle"),
               Mentions("terminationGracePeriodSeconds"),
               Mentions("command") || Mentions("args")};
  if (!New.SetsHook && !New.SetsGrace && !New.SetsCommand)
    return;
  if (!namesFile(Where.File))
    Patches.push_back(New);
  for (const auto &Use : llvm::make_range(Targets.equal_range(Where.File))) {
    New.Target = Use.second.value_or(Workload);
    Patches.push_back(New);
  }
}

void PatchSet::blur(Manifests &Result) const {
  for (const Patch &P : Patches) {
    const llvm::Regex Target("^(" + (P.Target.empty() ? ".*" : P.Target) +
                             ")$");
    bool Applies = false;
    for (Container &C : Result.Containers) {
      if (Target.isValid() && !Target.match(C.Workload))
        continue;
      Applies = P.SetsHook || P.SetsGrace;
      if (P.SetsCommand && C.Start.Signal == Launch::Kept) {
        C.Start.Signal = Launch::Doubtful;
        C.Start.Doubt = "kustomize-patch";
        C.Start.Cause += ", unless a kustomize patch changes the command";
        C.Start.Remedy = "check the output of 'kustomize build'";
      }
      if (P.SetsHook) {
        C.Hook = HookTime::unknown("a kustomize patch may set the hook");
        C.HookWhere = P.Where;
      }
      if (P.SetsGrace) {
        C.Grace.reset();
        C.GraceWhere = P.Where;
      }
    }
    if (Applies)
      Result.Skipped.push_back(
          {P.Where, "the hook or grace period that this patch sets was not "
                    "judged; check the output of 'kustomize build'"});
  }
}

} // namespace shutdown_tidy::deploy
