//===- VerdictCache.h - The verdicts of earlier runs ------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_VERDICTCACHE_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_VERDICTCACHE_H

#include "rules/Judge.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Error.h"
#include <map>

namespace shutdown_tidy::command {

/// Hashes all that goes into a verdict.
class VerdictKeys {
public:
  /// \p Digest is a hash of the facts of \p U. Add every unit before `of`.
  void add(const facts::Unit &U, uint64_t Digest);
  uint64_t of(const lifecycle::Program &P, uint64_t Models,
              const rules::Options &Settings);

private:
  uint64_t linkageOf(const facts::Unit &U);

  llvm::DenseMap<const facts::Unit *, uint64_t> Digests;
  llvm::DenseMap<const facts::Unit *, uint64_t> Linkages;
  /// For the hash of a name, a hash of the units that export it.
  llvm::DenseMap<uint64_t, uint64_t> Exporters;
};

struct StoredVerdict {
  uint64_t Key = 0;
  rules::Verdict Verdict;

  template <class Archive> void fields(Archive &A) { A(Key, Verdict); }
};

/// One file, which is only a miss if it is damaged or from another build.
class VerdictCache {
public:
  /// An empty \p Directory keeps nothing.
  explicit VerdictCache(llvm::StringRef Directory);

  const rules::Verdict *find(uint64_t Key);
  void add(uint64_t Key, const rules::Verdict &V);
  /// Keeps those that this run used, and then the latest up to \p Limit.
  llvm::Error save(size_t Limit);

private:
  std::string Path;
  /// The latest first.
  std::vector<StoredVerdict> Earlier;
  std::map<uint64_t, const rules::Verdict *> ByKey;
  std::map<uint64_t, rules::Verdict> Used;
  bool Changed = false;
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_VERDICTCACHE_H
