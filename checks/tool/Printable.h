//===- Printable.h - Users' text, made safe to print ------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_PRINTABLE_H
#define SHUTDOWN_TIDY_TOOL_PRINTABLE_H

#include "llvm/Support/JSON.h"

namespace shutdown_tidy::tool {

/// \p Text as UTF-8 with a blank for each control character, so that a name
/// can neither break its line nor drive a terminal.
inline std::string printable(llvm::StringRef Text) {
  std::string Valid =
      llvm::json::isUTF8(Text) ? Text.str() : llvm::json::fixUTF8(Text);
  std::string Result;
  for (size_t I = 0; I < Valid.size(); ++I) {
    auto Byte = static_cast<unsigned char>(Valid[I]);
    // U+0080 to U+009F.
    bool IsHighControl =
        Byte == 0xC2 && static_cast<unsigned char>(Valid[I + 1]) < 0xA0;
    Result += Byte < ' ' || Byte == 0x7F || IsHighControl ? ' ' : Valid[I];
    I += IsHighControl;
  }
  return Result;
}

/// For a path that may start a line, where CI systems take "::" for a command.
inline std::string printablePath(llvm::StringRef Path) {
  std::string Shown = printable(Path);
  return llvm::StringRef(Shown).ltrim().starts_with("::") ? "./" + Shown
                                                          : Shown;
}

} // namespace shutdown_tidy::tool

#endif // SHUTDOWN_TIDY_TOOL_PRINTABLE_H
