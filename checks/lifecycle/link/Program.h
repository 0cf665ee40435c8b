//===- Program.h - Units linked into programs -------------------*- C++ -*-===//
//
// A compile database says nothing of linking. Where a name has several
// definitions the same unit wins, then the same build target; otherwise the
// name is unknown.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_LINK_PROGRAM_H
#define SHUTDOWN_TIDY_LIFECYCLE_LINK_PROGRAM_H

#include "facts/Facts.h"
#include <memory>

namespace shutdown_tidy::lifecycle {

class Symbols;

/// How much of the project a host has read.
enum class View : uint8_t {
  /// Any function without a body may be the project's, in a file out of view.
  Partial,
  /// A compile database, so a function that no file defines is a library's,
  /// unless the database plainly lacks a part of the project.
  Database,
};

/// A `main` and what it reaches, or one unit that no `main` reaches.
struct Program {
  /// The unit that has `main`, or the library unit.
  const facts::Unit *Root = nullptr;
  bool HasMain = false;
  View Sees = View::Partial;
  /// The units that it reaches, `Root` first and the rest by name.
  std::vector<const facts::Unit *> Units;
  std::shared_ptr<const Symbols> Definitions;

  /// Whether \p Function, which has no body, is the project's and so is
  /// missing, as against a library's.
  bool lacks(const facts::Symbol &Function) const;
};

/// The programs in \p Units, which must outlive them, in a stable order.
std::vector<Program> link(llvm::ArrayRef<const facts::Unit *> Units,
                          View Sees = View::Partial);

/// Copies of the program's units with only what it reaches. Linking them gives
/// the same program again.
std::vector<facts::Unit> summarize(const Program &P);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_LINK_PROGRAM_H
