//===- Services.cpp - Where Services send their traffic -------------------===//

#include "deploy/Services.h"
#include "llvm/ADT/STLExtras.h"

namespace shutdown_tidy::deploy {

/// Each entry of \p Map as "key=value", with those that `<<` merges.
static std::vector<std::string> labelsIn(const Node &Map) {
  std::vector<std::string> Labels;
  for (const Node *Merged : Map.items())
    llvm::append_range(Labels, labelsIn(*Merged));
  for (size_t I = 0; Map.Is == Node::Map && I + 1 < Map.Children.size();
       I += 2) {
    const std::string &Key = Map.Children[I]->Text;
    if (Key != "<<") {
      Labels.push_back(Key + "=" + Map[Key].Text);
      continue;
    }
    for (const std::string &Label : labelsIn(*Map.Children[I + 1])) {
      const llvm::StringRef Inherited = llvm::StringRef(Label).split('=').first;
      Labels.push_back(Inherited.str() + "=" + Map[Inherited].Text);
    }
  }
  return Labels;
}

/// Whether the container \p Spec declares a port that \p Service targets.
static bool declaresTarget(const Node &Spec, const Node &Service) {
  for (const Node *Port : Service["spec"]["ports"].items()) {
    const std::string &Target =
        (*Port)[(*Port)["targetPort"] ? "targetPort" : "port"].Text;
    for (const Node *Own : Spec["ports"].items())
      if ((*Own)["containerPort"].Text == Target ||
          (*Own)["name"].Text == Target)
        return true;
  }
  return false;
}

/// The container without ports that \p Service must be meant for, if any.
static Container *receiverOf(const Node &Service,
                             llvm::ArrayRef<const Node *> Specs,
                             llvm::MutableArrayRef<Container> Containers) {
  std::vector<Container *> Candidates;
  for (auto [Spec, C] : llvm::zip_equal(Specs, Containers)) {
    if (declaresTarget(*Spec, Service))
      return nullptr;
    if (C.MayServe && (C.IsMain || (*Spec)["ports"].items().empty()))
      Candidates.push_back(&C);
  }
  if (Candidates.size() > 1)
    llvm::erase_if(Candidates, [](Container *C) { return !C->IsMain; });
  return Candidates.size() == 1 ? Candidates.front() : nullptr;
}

void Routing::addService(const Node &Object) {
  const Node &Spec = Object["spec"];
  if (Spec["type"].Text != "ExternalName" && !Spec["ports"].items().empty())
    Services.push_back(&Object);
}

void Routing::addPod(const Node &Template, size_t First) {
  for (const std::string &Label : labelsIn(Template["metadata"]["labels"]))
    ByLabel[Label].push_back(Pods.size());
  Pods.push_back({&Template, First});
}

void Routing::markServing(std::vector<Container> &Containers) const {
  for (const Node *Service : Services) {
    std::vector<llvm::ArrayRef<size_t>> Matches;
    for (const std::string &Label : labelsIn((*Service)["spec"]["selector"])) {
      const auto Found = ByLabel.find(Label);
      Matches.emplace_back();
      if (Found != ByLabel.end())
        Matches.back() = Found->second;
    }
    if (Matches.empty())
      continue;
    const std::string &Namespace = (*Service)["metadata"]["namespace"].Text;
    for (size_t Index : *llvm::min_element(
             Matches, [](auto A, auto B) { return A.size() < B.size(); })) {
      const Pod &P = Pods[Index];
      const std::string &Own = Containers[P.First].Namespace;
      if ((!Own.empty() && !Namespace.empty() && Own != Namespace) ||
          !llvm::all_of(Matches, [&](llvm::ArrayRef<size_t> Sorted) {
            return std::binary_search(Sorted.begin(), Sorted.end(), Index);
          }))
        continue;
      const auto Specs = (*P.Template)["spec"]["containers"].items();
      if (Container *C =
              receiverOf(*Service, Specs, {&Containers[P.First], Specs.size()}))
        C->Serves = true;
    }
  }
}

} // namespace shutdown_tidy::deploy
