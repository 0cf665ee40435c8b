//===- Unity.cpp - The sources behind a unity file ------------------------===//

#include "tool/command/Unity.h"
#include "tool/command/Paths.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using llvm::StringRef;
namespace fs = llvm::sys::fs;

namespace shutdown_tidy::command {

static bool hasOnlyDirectives(StringRef Text) {
  clang::LangOptions Language;
  Language.LineComment = true;
  clang::Lexer Lexer({}, Language, Text.begin(), Text.begin(), Text.end());
  clang::Token Token;
  for (Lexer.LexFromRawLexer(Token); Token.isNot(clang::tok::eof);
       Lexer.LexFromRawLexer(Token))
    if (Token.isAtStartOfLine() && Token.isNot(clang::tok::hash))
      return false;
  return true;
}

std::vector<std::string> sourcesOf(const std::string &File,
                                   StringRef Directory) {
  if (!fs::is_regular_file(File))
    return {File};
  auto Text = llvm::MemoryBuffer::getFile(File);
  if (!Text || !hasOnlyDirectives((*Text)->getBuffer()))
    return {File};

  static const llvm::Regex Include(R"(# *include *["<]([^">]+))");
  std::vector<std::string> Sources;
  llvm::SmallVector<StringRef> Parts;
  for (llvm::line_iterator Line(**Text); !Line.is_at_end(); ++Line) {
    if (!Include.match(*Line, &Parts) || !tool::isSourceFile(Parts[1]))
      continue;
    for (StringRef Folder : {llvm::sys::path::parent_path(File), Directory})
      if (std::string Path = absolutePath(Parts[1], Folder); fs::exists(Path)) {
        Sources.push_back(std::move(Path));
        break;
      }
  }
  return Sources.empty() ? std::vector{File} : Sources;
}

} // namespace shutdown_tidy::command
