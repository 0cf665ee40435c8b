//===- PairByName.cpp - The pairs that nobody has to name -----------------===//

#include "rules/PairByName.h"
#include "deploy/Images.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace shutdown_tidy::rules {
namespace {

using deploy::Container;
using llvm::StringRef;

/// Whether the image is a proxy or an agent that commonly runs beside a
/// service.
bool isCommonSidecar(const Container &C) {
  const StringRef Image = C.Image;
  return Image.ends_with("exporter") || Image.starts_with("envoy") ||
         Image.starts_with("nginx") ||
         Image.starts_with("opentelemetry-collector") ||
         llvm::is_contained({"proxyv2", "haproxy", "oauth2-proxy",
                             "cloud-sql-proxy", "kube-rbac-proxy", "fluent-bit",
                             "vault", "jaeger-agent"},
                            Image);
}

class NameMatcher {
public:
  NameMatcher(llvm::MutableArrayRef<Pairing> Pairings,
              llvm::ArrayRef<Binary> Programs)
      : Pairings(Pairings) {
    namespace path = llvm::sys::path;
    for (const auto &[I, Program] : llvm::enumerate(Programs)) {
      const lifecycle::Timeline &T = Program.Judged.Shutdown;
      // A server that no model knows still shows by its handling of the signal.
      if (!T.Main || (Program.IsChosen && T.Servers == 0 && T.SignalPaths == 0))
        continue;
      if (Program.IsChosen)
        (T.Servers != 0 ? Serving : Stopping).push_back(I);
      for (const std::string &Target : Program.Targets)
        ByTarget[deploy::comparableName(Target)].insert(I);
      StringRef Folder = path::parent_path(T.Main.File);
      if (path::filename(Folder) == "src")
        Folder = path::parent_path(Folder);
      ByFile[deploy::comparableName(path::stem(T.Main.File))].insert(I);
      ByFolder[deploy::comparableName(path::filename(Folder))].insert(I);
    }
  }

  void pair() {
    for (size_t First = 0, End = 0; First < Pairings.size(); First = End) {
      while (End < Pairings.size() && Pairings[End].Container->PodNumber ==
                                          Pairings[First].Container->PodNumber)
        ++End;
      pairPod(Pairings.slice(First, End - First));
    }
    const std::vector<size_t> &Candidates =
        Serving.empty() ? Stopping : Serving;
    if (Candidates.size() == 1) {
      pairTheOnly(Candidates.front(), Container::Pod);
      pairTheOnly(Candidates.front(), Container::Dockerfile);
    }
  }

private:
  std::optional<size_t> programCalled(StringRef Name) const {
    for (const auto *Index : {&ByTarget, &ByFile, &ByFolder}) {
      const auto Found = Index->find(deploy::comparableName(Name));
      if (Found != Index->end() && !Name.empty())
        return Found->second.size() == 1 ? std::optional(*Found->second.begin())
                                         : std::nullopt;
    }
    return std::nullopt;
  }

  /// Sets the program of \p P, and returns how strongly it is named.
  unsigned claim(Pairing &P, bool IsAlone) const {
    const Container &C = *P.Container;
    const std::optional<size_t> Command = programCalled(C.Start.Program);
    const std::optional<size_t> Image = programCalled(C.Image);
    const std::optional<size_t> Name = programCalled(C.Name);
    // One image may hold several programs, and a job may run a tool from it.
    const bool RunsOther =
        !C.Start.Program.empty() && !C.Serves && C.From == Container::Pod;
    if (Command)
      P.Program = Command;
    else if (RunsOther || isCommonSidecar(C) ||
             (Image && Name && Image != Name))
      return 0;
    else if (Image || Name)
      P.Program = Image ? Image : Name;
    else if ((IsAlone || C.IsMain) && (C.Serves || C.From != Container::Pod))
      P.Program = programCalled(C.Workload);
    return 8 * Command.has_value() + 4 * C.Serves + 2 * (Name == P.Program) +
           (Image == P.Program);
  }

  /// A program runs in one container of a pod: the one that names it best.
  void pairPod(llvm::MutableArrayRef<Pairing> Pod) const {
    std::vector<unsigned> Strengths;
    std::map<std::optional<size_t>, unsigned> Best;
    for (Pairing &P : Pod) {
      Strengths.push_back(claim(P, Pod.size() == 1));
      Best[P.Program] = std::max(Best[P.Program], Strengths.back());
    }
    for (auto [P, Strength] : llvm::zip_equal(Pod, Strengths))
      if (Strength < Best[P.Program])
        P.Program.reset();
  }

  /// The only program runs in the only container that can be meant for it.
  void pairTheOnly(size_t Program, Container::Origin From) {
    std::vector<Pairing *> Open;
    std::set<size_t> PodsWithMain;
    for (Pairing &P : Pairings) {
      const Container &C = *P.Container;
      if (C.From != From || (From == Container::Pod && !C.Serves))
        continue;
      if (P.Program == Program)
        return;
      if (!P.Program)
        Open.push_back(&P);
      if (C.IsMain)
        PodsWithMain.insert(C.PodNumber);
    }
    if (Open.size() > 1)
      llvm::erase_if(Open, [&](const Pairing *P) {
        const Container &C = *P->Container;
        return isCommonSidecar(C) ||
               (!C.IsMain && PodsWithMain.count(C.PodNumber) != 0);
      });
    // Staging and production run the same thing twice.
    auto IsSame = [&](const Pairing *P) {
      const Container &A = *P->Container, &B = *Open.front()->Container;
      return A.Image == B.Image && A.Name == B.Name &&
             A.Workload == B.Workload && A.Start.Program == B.Start.Program;
    };
    if (llvm::all_of(Open, IsSame))
      for (Pairing *P : Open)
        P->Program = Program;
  }

  llvm::MutableArrayRef<Pairing> Pairings;
  std::vector<size_t> Serving;
  std::vector<size_t> Stopping;
  llvm::StringMap<std::set<size_t>> ByTarget;
  llvm::StringMap<std::set<size_t>> ByFile;
  llvm::StringMap<std::set<size_t>> ByFolder;
};

} // namespace

void pairByName(llvm::MutableArrayRef<Pairing> Pairings,
                llvm::ArrayRef<Binary> Programs) {
  NameMatcher(Pairings, Programs).pair();
}

} // namespace shutdown_tidy::rules
