//===- ModelIndex.h - The models, by the names in use -----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_MODELINDEX_H
#define SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_MODELINDEX_H

#include "facts/Facts.h"
#include "models/ModelSet.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"

namespace shutdown_tidy::lifecycle {

/// Matches each name against the models' patterns once.
class ModelIndex {
public:
  explicit ModelIndex(models::ModelSet Models) : Models(std::move(Models)) {}

  llvm::ArrayRef<const models::CallModel *>
  entries(const facts::Symbol &Name) const {
    auto [Found, IsNew] = Entries.try_emplace(Name.hash());
    if (IsNew)
      Found->second = Models.calls(Name);
    return Found->second;
  }

  models::TypeKind kindOf(llvm::StringRef Class) const {
    auto [Found, IsNew] = Kinds.try_emplace(Class);
    if (IsNew)
      Found->second = Models.kindOf(Class);
    return Found->second;
  }

  /// Those destructors of the class and of its bases that have entries.
  llvm::ArrayRef<facts::Symbol> destructorsOf(const facts::Class &Class) const {
    auto [Found, IsNew] = Destructors.try_emplace(Class.Id.hash());
    if (!IsNew)
      return Found->second;
    llvm::SmallVector<llvm::StringRef> Names = {Class.Id};
    llvm::append_range(Names, Class.Bases);
    for (llvm::StringRef Name : Names)
      if (facts::Symbol Destructor(
              (Name + "::~" + Name.substr(Name.rfind(':') + 1)).str());
          !entries(Destructor).empty())
        Found->second.push_back(Destructor);
    return Found->second;
  }

  auto overrides() const { return Models.overrides(); }

private:
  models::ModelSet Models;
  mutable llvm::StringMap<models::TypeKind> Kinds;
  mutable llvm::DenseMap<uint64_t, std::vector<facts::Symbol>> Destructors;
  mutable llvm::DenseMap<uint64_t,
                         llvm::SmallVector<const models::CallModel *, 0>>
      Entries;
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_POINTSTO_MODELINDEX_H
