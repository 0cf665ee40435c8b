//===- HeaderOutline.h - A header's directives and words --------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_HEADEROUTLINE_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_HEADEROUTLINE_H

#include "clang/Lex/DependencyDirectivesScanner.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"

namespace shutdown_tidy::command {

/// What a scan needs of a library header, at a fraction of the cost of lexing
/// it for each file.
class HeaderOutline {
public:
  using Directives =
      llvm::ArrayRef<clang::dependency_directives_scan::Directive>;

  /// Each text is outlined once in a process.
  static const HeaderOutline &of(llvm::StringRef Text);

  explicit HeaderOutline(llvm::StringRef Text);
  HeaderOutline(const HeaderOutline &) = delete;

  /// Nothing if Clang cannot find them.
  std::optional<Directives> directives() const;
  /// Whether the word is anywhere in the text, even in a comment.
  bool mentions(llvm::StringRef Word) const;

private:
  llvm::SmallVector<clang::dependency_directives_scan::Token, 0> Tokens;
  llvm::SmallVector<clang::dependency_directives_scan::Directive, 0> Found;
  /// Their hashes.
  llvm::DenseSet<uint64_t> Words;
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_HEADEROUTLINE_H
