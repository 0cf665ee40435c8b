//===- Cache.h - The facts of earlier runs ----------------------*- C++ -*-===//
//
// An entry is a file, named after its key and its content and put in place by a
// rename. So runs need no lock, caches merge by copying, and an entry that is
// damaged or out of date is only a miss.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_CACHE_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_CACHE_H

#include "tool/command/Parser.h"
#include <set>

namespace shutdown_tidy::command {

struct CacheEntry {
  uint64_t Key = 0;
  std::vector<Input> Inputs;
  ParsedFile Parsed;

  template <class Archive> void fields(Archive &A) { A(Key, Inputs, Parsed); }
};

/// Threads may share it.
class Cache {
public:
  explicit Cache(llvm::StringRef Directory);

  /// What was stored for \p Key, if its inputs are still the same.
  std::optional<ParsedFile> find(uint64_t Key);
  /// \p Bytes are an encoded `CacheEntry`.
  llvm::Error store(uint64_t Key, llvm::StringRef Bytes);
  bool isEmpty() const { return Stored.empty(); }

  /// Removes the entries that this run replaced, and old ones it had no use
  /// for.
  void sweep();

private:
  void markUsed(llvm::StringRef Name);

  std::string Folder;
  /// The names of the files that were there at the start.
  std::set<std::string> Stored;
  CurrentFiles Files;
  std::mutex Lock;
  llvm::StringSet<> UsedNames;
  llvm::StringSet<> UsedKeys;
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_CACHE_H
