//===- ModelNames.cpp - Finds mistyped names in models --------------------===//

#include "tool/command/ModelNames.h"
#include "deploy/TextFile.h"
#include "facts/Names.h"
#include "models/ModelFile.h"
#include "models/ModelSet.h"
#include "models/NameIndex.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/MemoryBuffer.h"
#include <set>

using namespace clang;

namespace shutdown_tidy::command {
namespace {

/// The most edits that pass for a slip of the hand.
constexpr unsigned Slip = 2;

/// The scope, which may be empty, and the name in it.
std::pair<StringRef, StringRef> splitName(StringRef Name) {
  return Name.contains("::") ? Name.rsplit("::") : std::pair(StringRef(), Name);
}

/// Nothing unless one part matches, or both nearly do.
std::optional<unsigned> distance(StringRef Wanted, StringRef Declared) {
  if (models::matchesName(Wanted, Declared))
    return 0;
  auto Edits = [](StringRef Pattern, StringRef Name, unsigned Limit) {
    return models::matchesName(Pattern, Name)
               ? 0
               : Pattern.edit_distance(Name, /*AllowReplacements=*/true, Limit);
  };
  const auto [WantedScope, WantedName] = splitName(Wanted);
  const auto [Scope, Name] = splitName(Declared);
  const bool SameScope = !Scope.empty() && WantedScope == Scope;
  const unsigned InName = Edits(WantedName, Name, SameScope ? 0 : Slip);
  if (InName > Slip && !SameScope)
    return std::nullopt;
  const unsigned InScope = std::min(Edits(WantedScope, Scope, Slip), Slip + 1);
  if (InName != 0 && InScope > Slip)
    return std::nullopt;
  return std::max(InName + InScope, 1U);
}

void keepNearer(llvm::StringMap<Likeness> &Nearest, const Likeness &New) {
  Likeness &Old = Nearest.try_emplace(New.Wanted, New).first->second;
  if (std::tie(New.Distance, New.Declared) <
      std::tie(Old.Distance, Old.Declared))
    Old = New;
}

class Search {
public:
  explicit Search(ArrayRef<ModelEntry> Entries) {
    for (const ModelEntry &Entry : Entries)
      Open.insert(Entry.Names.begin(), Entry.Names.end());
  }

  void visit(const DeclContext &Scope) {
    for (const Decl *D : Scope.decls()) {
      if (const auto *Template = dyn_cast<RedeclarableTemplateDecl>(D))
        D = Template->getTemplatedDecl();
      if (Open.empty() ||
          (isa<NamespaceDecl>(D) && isForeign(*cast<NamedDecl>(D))))
        continue;
      if (isa<FunctionDecl, RecordDecl>(D) && !D->isImplicit()) {
        const std::string Name = facts::modelName(*cast<NamedDecl>(D));
        offer(Name);
        // The compiler declares these only when they are used.
        if (isa<RecordDecl>(D))
          for (const char *Joint : {"::", "::~"})
            offer(Name + Joint + splitName(Name).second.str());
      }
      if (isa<NamespaceDecl, LinkageSpecDecl, RecordDecl>(D))
        visit(*cast<DeclContext>(D));
    }
  }

  llvm::StringMap<Likeness> Nearest;

private:
  /// Most declarations are those of the large libraries that have a built-in
  /// model, and few users add to these.
  bool isForeign(const NamedDecl &Namespace) const {
    const std::string Prefix = facts::modelName(Namespace) + "::";
    return models::ModelSet::builtin().ownsName(Prefix + "x") &&
           llvm::none_of(Open, [&](StringRef Name) {
             const StringRef Fixed =
                 Name.take_until([](char C) { return C == '*'; });
             return Name.starts_with(Prefix) ||
                    StringRef(Prefix).starts_with(Fixed);
           });
  }

  void offer(const std::string &Declared) {
    for (auto Wanted = Open.begin(); Wanted != Open.end();) {
      const std::optional<unsigned> Distance = distance(*Wanted, Declared);
      if (Distance)
        keepNearer(Nearest, {Wanted->str(), Declared, *Distance});
      Wanted = Distance == 0U ? Open.erase(Wanted) : std::next(Wanted);
    }
  }

  /// The names that have no match yet.
  std::set<StringRef> Open;
};

/// Entries keep no position, and a scope may be written apart from the name.
facts::Location locate(const std::string &Path, StringRef Name) {
  const deploy::TextFile File(
      llvm::expectedToOptional(deploy::readFile(Path, 1)).value_or(""));
  auto IsInName = [](StringRef Next) {
    return !Next.empty() &&
           (llvm::isAlnum(Next[0]) || Next[0] == '_' || Next == "::");
  };
  for (; !Name.empty(); Name = Name.split("::").second)
    for (unsigned Number = 1; Number <= File.lineCount(); ++Number) {
      const StringRef Line = File.line(Number).split('#').first;
      for (size_t At = Line.find(Name); At != StringRef::npos;
           At = Line.find(Name, At + 1))
        if (!IsInName(Line.take_front(At).take_back()) &&
            !IsInName(Line.substr(At + Name.size(), 2)))
          return {Path, {Number, unsigned(At + 1)}};
    }
  return {Path, {1, 1}};
}

} // namespace

std::vector<ModelEntry> readEntries(const std::string &File) {
  models::ModelFile Models;
  auto Text = llvm::MemoryBuffer::getFile(File);
  if (!Text || llvm::errorToBool(models::parseModels(**Text, Models)))
    return {};
  std::vector<ModelEntry> Entries;
  auto Add = [&](const std::vector<std::string> &Names) {
    if (!Names.empty())
      Entries.push_back({File, Names});
  };
  for (const models::TypeModel &Type : Models.Types)
    Add(Type.Names);
  for (const models::CallModel &Call : Models.Calls) {
    Add(Call.Names);
    Add(Call.Receivers);
  }
  for (const models::OverrideModel &Override : Models.Overrides) {
    Add(Override.Bases);
    Add(Override.Taking);
    std::vector<std::string> Methods;
    // The base may only inherit it, or leave it to be declared below.
    for (const std::string &Method : Override.Methods)
      Methods.push_back("*::" + Method);
    Add(Methods);
  }
  return Entries;
}

std::vector<Likeness> findDeclarations(const ASTContext &Context,
                                       ArrayRef<ModelEntry> Entries) {
  if (Entries.empty())
    return {};
  Search Names(Entries);
  Names.visit(*Context.getTranslationUnitDecl());
  std::vector<Likeness> Found;
  for (const auto &Entry : Names.Nearest)
    Found.push_back(Entry.second);
  return Found;
}

void DeclaredNames::add(ArrayRef<Likeness> Found) {
  for (const Likeness &New : Found)
    keepNearer(Nearest, New);
}

std::vector<facts::Problem> DeclaredNames::check(ArrayRef<ModelEntry> Entries,
                                                 bool SeesAll) const {
  llvm::StringSet<> Described;
  for (const ModelEntry &Entry : Entries)
    Described.insert(Entry.Names.begin(), Entry.Names.end());
  llvm::StringSet<> Reported;
  std::vector<facts::Problem> Warnings;
  auto Warn = [&](const ModelEntry &Entry, const Likeness &Miss) {
    if (Reported.insert(Entry.File + '\0' + Miss.Wanted).second)
      Warnings.push_back({locate(Entry.File, Miss.Wanted),
                          "'" + Miss.Wanted +
                              "' matches nothing in the project; " +
                              (Miss.Declared.empty()
                                   ? "correct the name, or remove the entry"
                                   : "did you mean '" + Miss.Declared + "'?")});
  };

  for (const ModelEntry &Entry : Entries) {
    std::vector<Likeness> Names;
    for (const std::string &Name : Entry.Names) {
      const auto Found = Nearest.find(Name);
      Names.push_back(Found == Nearest.end() ? Likeness{Name, "", UINT_MAX}
                                             : Found->second);
    }
    const Likeness &Best =
        *llvm::min_element(Names, [](const auto &A, const auto &B) {
          return A.Distance < B.Distance;
        });
    if (Best.Distance != 0 && (SeesAll || !(Best.Declared.empty() ||
                                            Described.contains(Best.Declared))))
      Warn(Entry, Best);
    // A list may have the names of other versions of the library.
    for (const Likeness &Name : Names)
      if (Name.Distance != 0 && Name.Distance <= Slip &&
          !Described.contains(Name.Declared))
        Warn(Entry, Name);
  }
  return Warnings;
}

} // namespace shutdown_tidy::command
