//===- PrecompiledHeaders.h - Library headers, parsed once ------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_PRECOMPILEDHEADERS_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_PRECOMPILEDHEADERS_H

#include "tool/command/Frontend.h"
#include "tool/command/Inputs.h"

namespace clang {
struct PCHBuffer;
} // namespace clang

namespace shutdown_tidy::command {

/// They live in memory, and lack the bodies that `LazyBodies` skips.
class PrecompiledHeaders {
public:
  /// With the flags of \p Clang, whose own file plays no part.
  PrecompiledHeaders(const Frontend &Clang, llvm::ArrayRef<std::string> Names,
                     const models::ModelSet &Models);

  /// False if they do not compile on their own.
  bool isUsable() const { return Compiles; }
  /// Has \p Clang start with them. This must outlive it.
  void putBefore(Frontend &Clang) const;
  llvm::ArrayRef<Input> inputs() const { return Inputs; }

private:
  /// Includes them all.
  std::string Source;
  std::shared_ptr<clang::PCHBuffer> Image;
  std::vector<Input> Inputs;
  bool Compiles = false;
};

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_PRECOMPILEDHEADERS_H
