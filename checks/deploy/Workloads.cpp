//===- Workloads.cpp - Finds the containers in Kubernetes objects ---------===//

#include "deploy/Workloads.h"
#include "deploy/Hook.h"
#include "deploy/HookFix.h"
#include "deploy/Images.h"
#include "deploy/Templates.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <fmt/core.h>

namespace shutdown_tidy::deploy {
namespace {

using llvm::StringRef;

enum class Trait : uint8_t {
  None,
  /// The API requires `spec.selector`.
  Selects,
  /// Its pods run to completion.
  Batch,
  /// Knative adds a hook and a grace period of its own.
  Knative,
};

struct WorkloadKind {
  llvm::StringLiteral Name;
  llvm::StringLiteral TemplatePath;
  Trait Has;
};

constexpr WorkloadKind WorkloadKinds[] = {
    {"Pod", "", Trait::None},
    {"PodTemplate", "template", Trait::None},
    {"Deployment", "spec.template", Trait::Selects},
    {"StatefulSet", "spec.template", Trait::Selects},
    {"DaemonSet", "spec.template", Trait::Selects},
    {"ReplicaSet", "spec.template", Trait::Selects},
    {"Rollout", "spec.template", Trait::Selects},
    {"ReplicationController", "spec.template", Trait::None},
    {"DeploymentConfig", "spec.template", Trait::None},
    {"Job", "spec.template", Trait::Batch},
    {"CronJob", "spec.jobTemplate.spec.template", Trait::Batch},
    {"Service", "spec.template", Trait::Knative},
};

const Node &follow(const Node &Object, StringRef Path) {
  if (Path.empty())
    return Object;
  const auto [Key, Rest] = Path.split('.');
  return follow(Object[Key], Rest);
}

/// A patch leaves out what the API requires of a whole workload.
bool isIncomplete(const Node &Object, const Node &Template, Trait Has) {
  if (Has == Trait::Selects && !Object["spec"]["selector"] &&
      !Template["metadata"]["labels"])
    return true;
  const auto Containers = Template["spec"]["containers"].items();
  return Containers.empty() || llvm::any_of(Containers, [&](const Node *Spec) {
           // OpenShift fills the image in from a trigger.
           return (*Spec)["$patch"] ||
                  (!(*Spec)["image"] && !Object["spec"]["triggers"]);
         });
}

/// A template whose actions are all inside strings is valid YAML. Arguments and
/// the environment may hold templates for the program itself.
const Node *findUnrendered(const Node &Metadata, const Node &Pod) {
  std::vector<const Node *> Parts = {&Metadata["name"],
                                     &Pod["terminationGracePeriodSeconds"]};
  for (const Node *Spec : Pod["containers"].items())
    for (const char *Key : {"name", "image", "ports", "lifecycle"})
      Parts.push_back(&(*Spec)[Key]);
  for (const Node *Part : Parts)
    if (const Node *Action = Part->findText([](StringRef Text) {
          return findChartReference(Text) != StringRef::npos;
        }))
      return Action;
  return nullptr;
}

/// Marks the container that the pod is there for, if its names single one out.
void markMain(const Node &Metadata, llvm::MutableArrayRef<Container> Pod) {
  const std::string &Default =
      Metadata["annotations"]["kubectl.kubernetes.io/default-container"].Text;
  const Node &Labels = Metadata["labels"];
  for (const std::string &Name :
       {Default, Pod.front().Workload, Labels["app.kubernetes.io/name"].Text,
        Labels["app"].Text})
    for (const auto Member : {&Container::Name, &Container::Image}) {
      auto Matches = [&](const Container &C) { return C.*Member == Name; };
      if (Name.empty() || llvm::count_if(Pod, Matches) != 1)
        continue;
      llvm::find_if(Pod, Matches)->IsMain = true;
      return;
    }
}

class DocumentReader {
public:
  DocumentReader(const std::string &File, Manifests &Result, PatchSet &Patches,
                 Routing &Routes)
      : File(File), Result(Result), Patches(Patches), Routes(Routes) {}

  void readObject(const Node &Object, StringRef Kind) {
    // The items of a `DeploymentList` do not repeat their kind.
    if (Kind.consume_back("List") || Kind == "Template") {
      for (const Node *Item :
           Object[Kind == "Template" ? "objects" : "items"].items())
        readObject(*Item, (*Item)["kind"] ? (*Item)["kind"].Text : Kind);
      return;
    }
    const WorkloadKind *Found = llvm::find_if(
        WorkloadKinds, [&](const WorkloadKind &K) { return K.Name == Kind; });
    if (Found == std::end(WorkloadKinds))
      readUnknownKind(Object, Kind);
    else if (Found->Has != Trait::Knative ||
             StringRef(Object["apiVersion"].Text)
                 .starts_with("serving.knative."))
      readWorkload(Object, *Found);
    else
      Routes.addService(Object);
  }

private:
  void problem(const Node &Value, std::string Message) {
    Result.Problems.push_back({{File, Value.At}, std::move(Message)});
  }

  void readUnknownKind(const Node &Object, StringRef Kind) {
    if (!follow(Object, "spec.template.spec.containers") &&
        !follow(Object, "spec.containers"))
      return;
    // Only a custom resource's group has a dot, and its operator may add hooks.
    if (StringRef(Object["apiVersion"].Text).contains('.'))
      Result.Skipped.push_back(
          {{File, Object.At},
           fmt::format("the containers of the custom kind '{}' were not judged",
                       Kind.str())});
    else
      problem(Object, fmt::format("the object has containers, but '{}' is not "
                                  "a kind of workload; correct its 'kind'",
                                  Kind.str()));
  }

  /// Whether the value of \p Key is absent, or a list of maps.
  bool checkList(const Node &Parent, StringRef Key) {
    const Node &Value = Parent[Key];
    if (!Value ||
        (Value.Is == Node::List && llvm::all_of(Value.items(), [](auto *Item) {
           return Item->Is == Node::Map;
         })))
      return true;
    problem(Parent.key(Key),
            fmt::format("'{}' must be a list of objects", Key.str()));
    return false;
  }

  void readWorkload(const Node &Object, const WorkloadKind &Kind) {
    const Node &Template = follow(Object, Kind.TemplatePath);
    const Node &Pod = Template["spec"];
    const Node &Metadata = Object["metadata"];
    if (const Node *Action = findUnrendered(Metadata, Pod))
      return problem(*Action, UnrenderedTemplate.str());
    if (!checkList(Pod, "containers") || !checkList(Pod, "initContainers"))
      return;

    Container Common;
    Common.Kind = Kind.Name.str();
    Common.Namespace = Metadata["namespace"].Text;
    Common.Workload = Metadata[Metadata["name"] ? "name" : "generateName"].Text;
    if (Patches.namesFile(File))
      return Patches.add(Object, {File, Object.At}, Common.Workload);
    if (isIncomplete(Object, Template, Kind.Has)) {
      Result.Skipped.push_back(
          {{File, Object.At},
           fmt::format("{} '{}' lacks a selector, containers or an image, so "
                       "it was taken for a patch and not judged",
                       Common.Kind, Common.Workload)});
      return Patches.add(Object, {File, Object.At}, Common.Workload);
    }
    readGrace(Pod, Kind.Has, Common);

    const size_t First = Result.Containers.size();
    Common.PodNumber = First;
    for (const Node *Spec : Pod["containers"].items())
      readContainer(*Spec, Common, Kind.Has);
    markMain(Template["metadata"],
             llvm::MutableArrayRef(Result.Containers).drop_front(First));
    Routes.addPod(Template, First);
    // Of the init containers only sidecars live to be stopped, and they are
    // signalled after the containers that serve.
    for (const Node *Spec : Pod["initContainers"].items())
      if ((*Spec)["restartPolicy"].Text == "Always")
        readContainer(*Spec, Common, Trait::Batch);
  }

  void readGrace(const Node &Pod, Trait Has, Container &Common) {
    constexpr llvm::StringLiteral Key = "terminationGracePeriodSeconds";
    const Node &Grace = Pod[Key];
    if (!Grace) {
      if (Has != Trait::Knative)
        Common.Grace = DefaultGraceSeconds;
      return;
    }
    Common.GraceWhere = {File, Pod.key(Key).At};
    Common.Grace = readSeconds(Grace);
    if (!Common.Grace && !isPlaceholder(Grace.Text))
      problem(Pod.key(Key), "'terminationGracePeriodSeconds' must be a whole "
                            "number of seconds");
  }

  void readContainer(const Node &Spec, Container C, Trait Has) {
    C.Name = Spec["name"].Text;
    C.Where = {File, Spec["name"] ? Spec.key("name").At : Spec.At};
    C.Image = imageName(Spec["image"].Text);
    C.MayServe = Has != Trait::Batch;
    C.Serves = C.MayServe && !Spec["ports"].items().empty();
    readLifecycle(Spec, C);
    if (!C.HookWhere)
      C.NewHook = placeHook(Spec, Result.Texts.at(File));
    C.Runs = readProcess(Spec, File);
    C.DefaultShell = shellOfImage(Spec["image"].Text);
    if (Has == Trait::Knative && !C.HookWhere)
      C.Hook = HookTime::unknown("Knative adds a hook of its own");
    Result.Containers.push_back(std::move(C));
  }

  const std::string &File;
  Manifests &Result;
  PatchSet &Patches;
  Routing &Routes;
};

} // namespace

bool readDocument(const Node &Document, const std::string &File,
                  Manifests &Result, PatchSet &Patches, Routing &Routes) {
  if (isJsonPatch(Document)) {
    Patches.add(Document, {File, Document.At}, /*Workload=*/"");
    return true;
  }
  DocumentReader(File, Result, Patches, Routes)
      .readObject(Document, Document["kind"].Text);
  return Document["kind"] || isKustomization(Document, File);
}

} // namespace shutdown_tidy::deploy
