//===- Symbols.h - Which definition a name means ----------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_LINK_SYMBOLS_H
#define SHUTDOWN_TIDY_LIFECYCLE_LINK_SYMBOLS_H

#include "facts/Facts.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace shutdown_tidy::lifecycle {

/// A definition, and the unit in which its own names are looked up.
template <class T> struct Defined {
  const T *What = nullptr;
  const facts::Unit *In = nullptr;

  explicit operator bool() const { return What != nullptr; }
  const T *operator->() const { return What; }
};

using FunctionRef = Defined<facts::Function>;
using ClassRef = Defined<facts::Class>;
using GlobalRef = Defined<facts::Global>;

/// Every definition of every unit, by name.
class SymbolIndex {
public:
  explicit SymbolIndex(llvm::ArrayRef<const facts::Unit *> Units);

  bool hasMain(const facts::Unit *U) const { return WithMain.contains(U); }

private:
  friend class Symbols;
  /// A symbol's hash.
  using Name = uint64_t;
  template <class T> struct Table {
    /// A unit's names are mostly asked for together, so they lie together.
    llvm::DenseMap<const facts::Unit *, llvm::DenseMap<Name, const T *>> ByUnit;
    /// The definitions that other units can see.
    llvm::DenseMap<Name, llvm::SmallVector<Defined<T>, 1>> Visible;
  };

  Table<facts::Function> Functions;
  Table<facts::Class> Classes;
  Table<facts::Global> Globals;
  llvm::DenseSet<const facts::Unit *> WithMain;
  /// By function, the file that declares it.
  llvm::DenseMap<Name, facts::Symbol> Declared;
  /// The headers that declare a function which some unit defines.
  llvm::DenseSet<Name> OwnHeaders;
  bool HasBrokenUnit = false;
};

/// The definitions as one program sees them.
class Symbols {
public:
  Symbols(std::shared_ptr<const SymbolIndex> Index, const facts::Unit &Root,
          bool RootOnly)
      : Index(std::move(Index)), Root(Root), RootOnly(RootOnly) {}

  FunctionRef function(const facts::Symbol &Id, const facts::Unit &From) const;
  FunctionRef main() const;
  ClassRef classOf(const facts::Symbol &Id, const facts::Unit &From) const;
  GlobalRef global(const facts::Symbol &Id, const facts::Unit &From) const;

  /// The method that a virtual call, or a call by name, runs on \p Class.
  Defined<facts::Method> method(ClassRef Class,
                                llvm::StringRef NameOrSignature) const;

  /// \p Class and those of its bases that are the project's, nearest first.
  llvm::SmallVector<ClassRef, 2> lineage(ClassRef Class) const;

  bool isDeclared(const facts::Symbol &Function) const {
    return Index->Declared.contains(Function.hash());
  }
  /// Whether there is a sign that the project, and no library, defines
  /// \p Function.
  bool isOfProject(const facts::Symbol &Function) const;

private:
  template <class T>
  Defined<T> find(const SymbolIndex::Table<T> &Table, const facts::Symbol &Id,
                  const facts::Unit &From) const;

  std::shared_ptr<const SymbolIndex> Index;
  const facts::Unit &Root;
  bool RootOnly;
};

/// Whether \p Class is \p Base or derives from it.
bool derivesFrom(ClassRef Class, llvm::StringRef Base);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_LINK_SYMBOLS_H
