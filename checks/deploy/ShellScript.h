//===- ShellScript.h - Splits a script into simple commands -----*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_DEPLOY_SHELLSCRIPT_H
#define SHUTDOWN_TIDY_DEPLOY_SHELLSCRIPT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <vector>

namespace shutdown_tidy::deploy {

/// Nothing stands for text that is only known when the command runs.
using Word = std::optional<std::string>;
/// A variable that is not listed is unknown: the image may set it.
using Variables = llvm::StringMap<Word>;

/// Shells and wrappers inside one another.
inline constexpr unsigned MaxNesting = 8;

llvm::StringRef programName(llvm::StringRef Path);
bool isShell(llvm::StringRef Name);

/// \p Text in quotes, cut to fit on one line of a message.
std::string quoted(llvm::StringRef Text);

/// A shell's arguments, taken apart.
struct ShellCall {
  explicit ShellCall(llvm::ArrayRef<Word> Arguments);

  /// Sets `$0`, `$1` and the others.
  void passOperands(Variables &Scope) const;

  bool HasScript = false;
  bool StopsOnError = false;
  /// The script or its file, and then what it is given.
  llvm::ArrayRef<Word> Operands;
};

struct SimpleCommand {
  enum Operator : uint8_t { Then, And, Or, Pipe, Background };

  /// Applies its assignments, and those of an `export`.
  void assign(Variables &Scope) const;

  /// For a part of a compound command, such as `if`, `done`, `(` or `;;`. The
  /// head of a function is `function`, with the name as its word.
  llvm::StringRef Keyword;
  /// The `NAME=value` words at its start.
  Variables Assigned;
  /// The rest, expanded and unquoted, without redirections.
  std::vector<Word> Words;
  /// It has a `$(...)`, which may take any time.
  bool Substitutes = false;
  bool Redirects = false;
  /// It has syntax that is passed over and not understood: a here-document,
  /// nested expansions, or what only bash knows.
  bool Intricate = false;
  Operator EndsWith = Then;
  /// Where it starts in the script.
  size_t Offset = 0;
};

/// Reads the POSIX shell language as a flat list of commands and keywords.
class ShellScript {
public:
  explicit ShellScript(llvm::StringRef Text) : Size(Text.size()), Rest(Text) {}

  bool atEnd();
  /// The next command, or nothing if the rest cannot be read.
  std::optional<SimpleCommand> next(const Variables &Scope);

private:
  void skipBlanks();
  bool readNewline();
  bool readKeyword(const Variables &Scope);
  bool readRedirection(const Variables &Scope);
  bool readAllArguments(const Variables &Scope);
  std::optional<SimpleCommand::Operator> readOperator();
  Word readWord(const Variables &Scope);
  Word readExpansion(const Variables &Scope);
  llvm::StringRef readUntil(llvm::StringRef Close);
  llvm::StringRef readBalanced(char Open, char Close);

  size_t Size;
  llvm::StringRef Rest;
  SimpleCommand Command;
  /// The words that end the here-documents after this line.
  std::vector<std::string> Delimiters;
  /// A pattern of a `case` comes next.
  bool AtPattern = false;
  bool Lost = false;
};

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_SHELLSCRIPT_H
