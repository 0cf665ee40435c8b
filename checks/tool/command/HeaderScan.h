//===- HeaderScan.h - Which library headers a file includes -----*- C++ -*-===//
//
// A precompiled header comes before the file's first line. A scan preprocesses
// the file, to learn which of its library headers mean the same up there.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_HEADERSCAN_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_HEADERSCAN_H

#include "tool/command/Frontend.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace shutdown_tidy::command {

struct LibraryHeader {
  /// A hash of its path.
  uint64_t Id = 0;
  uint64_t Bytes = 0;
  /// As the project includes it. Empty if only other library headers do, or if
  /// it has no include guard.
  std::string Name;

  template <class Archive> void fields(Archive &A) { A(Id, Bytes, Name); }
};

struct HeaderScan {
  /// Those that may move to the top, in their order.
  std::vector<LibraryHeader> Movable;
  /// A hash of the project's own tokens. Headers that have moved must leave it
  /// as it is, which their macros might not.
  uint64_t ProjectTokens = 0;

  template <class Archive> void fields(Archive &A) {
    A(Movable, ProjectTokens);
  }
};

/// Fills \p Result by the end of the file that \p PP is about to read.
void watchHeaders(clang::Preprocessor &PP, HeaderScan &Result);

/// Nothing is movable if the file has an error.
HeaderScan scanHeaders(const Frontend &Clang);

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_HEADERSCAN_H
