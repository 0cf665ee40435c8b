//===- HeaderSharing.h - Which files share which headers --------*- C++ -*-===//
//
// Library headers are most of a parse, and the files of a project include much
// the same ones. A file is given only headers that it includes anyway.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_HEADERSHARING_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_HEADERSHARING_H

#include "tool/command/HeaderScan.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"

namespace shutdown_tidy::command {

struct SharedHeaders {
  /// As written between `<` and `>`, in the order to include them.
  std::vector<std::string> Names;
  std::vector<size_t> Files;
};

/// For files that are compiled with the same flags.
class HeaderSharing {
public:
  /// Each of the \p Workers precompiles for itself.
  explicit HeaderSharing(size_t Workers) : Workers(Workers) {}

  /// Whether so many files could gain at all.
  bool canPayFor(size_t Files) const { return parsesSaved(Files) != 0; }
  void add(size_t File, llvm::ArrayRef<LibraryHeader> Movable);
  /// No file is in two of them.
  std::vector<SharedHeaders> plan() const;

private:
  struct Includer {
    size_t File = 0;
    /// Indices of `Headers`.
    llvm::BitVector Includes;
  };
  struct Candidate;

  size_t parsesSaved(size_t Files) const;
  Candidate around(unsigned Header,
                   llvm::ArrayRef<const Includer *> Files) const;

  size_t Workers;
  /// In the order of their first inclusion.
  std::vector<LibraryHeader> Headers;
  llvm::DenseMap<uint64_t, unsigned> IndexOf;
  std::vector<Includer> Includers;
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_HEADERSHARING_H
