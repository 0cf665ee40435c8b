//===- Symbols.cpp - Which definition a name means ------------------------===//

#include "lifecycle/link/Symbols.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace shutdown_tidy::lifecycle {

using facts::Unit;
using llvm::StringRef;

static const facts::Symbol &mainId() {
  static const facts::Symbol Id("main");
  return Id;
}

static bool isVisible(const facts::Class &) { return true; }
template <class T> static bool isVisible(const T &Definition) {
  return !Definition.Internal;
}

SymbolIndex::SymbolIndex(llvm::ArrayRef<const Unit *> Units) {
  auto Add = [](auto &Table, const auto &Definitions, const Unit *In) {
    auto &Own = Table.ByUnit.try_emplace(In, Definitions.size()).first->second;
    for (const auto &Definition : Definitions)
      if (Name Id = Definition.Id.hash();
          Own.try_emplace(Id, &Definition).second && isVisible(Definition))
        Table.Visible[Id].push_back({&Definition, In});
  };
  for (const Unit *U : Units) {
    Add(Functions, U->Functions, U);
    Add(Classes, U->Classes, U);
    Add(Globals, U->Globals, U);
    if (Functions.ByUnit[U].contains(mainId().hash()))
      WithMain.insert(U);
    HasBrokenUnit |= U->Broken;
    for (const facts::Declaration &D : U->Declarations)
      Declared.try_emplace(D.Id.hash(), D.File);
    for (const facts::Function &F : U->Functions)
      if (!F.Header.empty())
        OwnHeaders.insert(F.Header.hash());
  }
}

/// Whether two definitions of one name are copies of one text.
static bool areCopies(const facts::Function &A, const facts::Function &B) {
  return A.Where == B.Where;
}
static bool areCopies(const facts::Class &A, const facts::Class &B) {
  return A.Bases == B.Bases && A.Destructor == B.Destructor;
}
static bool areCopies(const facts::Global &A, const facts::Global &B) {
  return A.Inline && B.Inline;
}

template <class T>
Defined<T> Symbols::find(const SymbolIndex::Table<T> &Table,
                         const facts::Symbol &Id, const Unit &From) const {
  if (Id.empty())
    return {};
  SymbolIndex::Name Name = Id.hash();
  if (const T *Own = Table.ByUnit.at(&From).lookup(Name))
    return {Own, &From};
  auto Candidates = Table.Visible.find(Name);
  if (RootOnly || Candidates == Table.Visible.end())
    return {};
  auto Distance = [&](const Unit *In) {
    if (In == &Root)
      return 0;
    if (In->Target == From.Target)
      return 1;
    return In->Target == Root.Target ? 2 : 3;
  };
  Defined<T> Best;
  bool Ambiguous = false;
  for (Defined<T> Candidate : Candidates->second) {
    // Two `main`s are never linked together.
    if (Candidate.In != &Root && Index->hasMain(Candidate.In))
      continue;
    if (!Best || Distance(Candidate.In) < Distance(Best.In))
      std::tie(Best, Ambiguous) = std::pair(Candidate, false);
    else if (Distance(Candidate.In) == Distance(Best.In))
      Ambiguous |= Best.In->MainFile != Candidate.In->MainFile &&
                   !areCopies(*Best.What, *Candidate.What);
  }
  return Ambiguous ? Defined<T>() : Best;
}

FunctionRef Symbols::function(const facts::Symbol &Id, const Unit &From) const {
  return find(Index->Functions, Id, From);
}

FunctionRef Symbols::main() const { return function(mainId(), Root); }

ClassRef Symbols::classOf(const facts::Symbol &Id, const Unit &From) const {
  return find(Index->Classes, Id, From);
}

GlobalRef Symbols::global(const facts::Symbol &Id, const Unit &From) const {
  return find(Index->Globals, Id, From);
}

llvm::SmallVector<ClassRef, 2> Symbols::lineage(ClassRef Class) const {
  llvm::SmallVector<ClassRef, 2> Classes;
  if (!Class || Class->OfLibrary)
    return Classes;
  Classes.push_back(Class);
  for (const facts::Symbol &Id : Class->Bases)
    if (ClassRef Base = classOf(Id, *Class.In); Base && !Base->OfLibrary)
      Classes.push_back(Base);
  return Classes;
}

Defined<facts::Method> Symbols::method(ClassRef Class,
                                       StringRef NameOrSignature) const {
  for (ClassRef Owner : lineage(Class))
    for (const facts::Method &M : Owner->Methods)
      if (M.Signature == NameOrSignature || M.Name == NameOrSignature)
        return {&M, Owner.In};
  return {};
}

bool Symbols::isOfProject(const facts::Symbol &Function) const {
  // It has several definitions, or may have one that does not compile.
  if (Index->HasBrokenUnit ||
      Index->Functions.Visible.contains(Function.hash()))
    return true;
  facts::Symbol Header = Index->Declared.lookup(Function.hash());
  if (Index->OwnHeaders.contains(Header.hash()))
    return true;
  // `drain.h` beside a `drain.cpp` that the database does not list.
  llvm::SmallString<128> Source(Header.text());
  return !Header.empty() &&
         llvm::any_of(std::array{"cpp", "cc", "cxx", "c"}, [&](const char *As) {
           llvm::sys::path::replace_extension(Source, As);
           return Source != Header.text() && llvm::sys::fs::exists(Source);
         });
}

bool derivesFrom(ClassRef Class, StringRef Base) {
  return Class && (Class->Id == Base || llvm::is_contained(Class->Bases, Base));
}

} // namespace shutdown_tidy::lifecycle
