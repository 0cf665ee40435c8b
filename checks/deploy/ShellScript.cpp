//===- ShellScript.cpp - Splits a script into simple commands -------------===//

#include "deploy/ShellScript.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace shutdown_tidy::deploy {

using llvm::StringRef;

/// Longer values are unknown, so that `A=$A$A` cannot grow without end.
static constexpr size_t MaxVariableBytes = 256;

static StringRef leadingName(StringRef Text) {
  return Text.take_while([](char C) { return llvm::isAlnum(C) || C == '_'; });
}

static bool endsWord(char C) { return StringRef(" \t\n;&|<>()").contains(C); }

StringRef programName(StringRef Path) {
  return llvm::sys::path::filename(Path, llvm::sys::path::Style::posix);
}

bool isShell(StringRef Name) {
  return llvm::is_contained({"sh", "bash", "dash", "ash", "ksh", "zsh"}, Name);
}

std::string quoted(StringRef Text) {
  const StringRef Line = Text.trim().take_until(
      [](char C) { return llvm::isASCII(C) && !llvm::isPrint(C); });
  return "'" + Line.str() + (Line == Text.trim() ? "'" : " ...'");
}

ShellCall::ShellCall(llvm::ArrayRef<Word> Arguments) : Operands(Arguments) {
  while (!Operands.empty()) {
    const std::string Text = Operands.front().value_or("");
    const StringRef Option = Text;
    if (!Option.starts_with("-") || Option.contains(' '))
      return;
    Operands = Operands.drop_front();
    if (Option.starts_with("--"))
      continue;
    HasScript |= Option.contains('c');
    StopsOnError |= Option.contains('e');
    if (Option.contains('o') && !Operands.empty())
      Operands = Operands.drop_front();
  }
}

void ShellCall::passOperands(Variables &Scope) const {
  const llvm::ArrayRef<Word> Given = Operands.drop_front(HasScript ? 1 : 0);
  for (const auto &[I, Value] : llvm::enumerate(Given))
    Scope[std::to_string(I)] = Value;
  Scope["#"] = std::to_string(std::max<size_t>(Given.size(), 1) - 1);
}

void SimpleCommand::assign(Variables &Scope) const {
  for (const auto &Entry : Assigned)
    Scope[Entry.first()] = Entry.second;
  for (const Word &Exported : Words) {
    if (!Exported)
      Scope.clear();
    else if (auto [Name, Value] = StringRef(*Exported).split('=');
             Name.size() < Exported->size())
      Scope[Name] = Value.str();
  }
}

static Word valueOf(StringRef Name, const Variables &Scope) {
  auto Found = Scope.find(Name);
  if (Found == Scope.end())
    return std::nullopt;
  const Word &Value = Found->second;
  // Blanks would split it into several words.
  if (!Value || Value->empty() || Value->size() > MaxVariableBytes ||
      llvm::any_of(*Value, llvm::isSpace))
    return std::nullopt;
  return Value;
}

void ShellScript::skipBlanks() {
  Rest = Rest.ltrim(" \t");
  while (Rest.consume_front("\\\n"))
    Rest = Rest.ltrim(" \t");
  if (Rest.starts_with("#"))
    Rest = Rest.substr(Rest.find('\n'));
}

bool ShellScript::readNewline() {
  if (!Rest.consume_front("\n"))
    return false;
  for (const std::string &Delimiter : std::exchange(Delimiters, {}))
    for (StringRef Line; !Rest.empty() && Line.ltrim('\t') != Delimiter;)
      std::tie(Line, Rest) = Rest.split('\n');
  return true;
}

bool ShellScript::atEnd() {
  skipBlanks();
  while (readNewline())
    skipBlanks();
  return Rest.empty();
}

StringRef ShellScript::readUntil(StringRef Close) {
  const size_t End = Rest.find(Close);
  Lost |= End == StringRef::npos;
  const StringRef Inside = Rest.take_front(End);
  Rest = Rest.substr(Inside.size() + Close.size());
  return Inside;
}

/// Reads what follows \p Open, up to its partner.
StringRef ShellScript::readBalanced(char Open, char Close) {
  const StringRef Start = Rest;
  char Quote = 0;
  for (size_t Depth = 1; !Rest.empty();) {
    const char C = Rest.front();
    Rest = Rest.substr(C == '\\' && Quote != '\'' ? 2 : 1);
    if (Quote != 0)
      Quote = C == Quote ? 0 : Quote;
    else if (C == '"' || C == '\'')
      Quote = C;
    else if (C == Open)
      ++Depth;
    else if (C == Close && --Depth == 0)
      return Start.drop_back(Rest.size() + 1);
  }
  Lost = true;
  return Start;
}

/// Returns whether the keyword is all there is to the command.
bool ShellScript::readKeyword(const Variables &Scope) {
  StringRef Token = Rest.take_until(endsWord);
  if (std::exchange(AtPattern, false) && Token != "esac") {
    readUntil(")");
    Command.Keyword = "pattern";
    return true;
  }
  if (Token.empty())
    Token = Rest.take_front(Rest.starts_with(";;") ? 2 : 1);
  const bool StandsAlone =
      llvm::is_contained({"if", "then", "elif", "else", "while", "until", "do",
                          "case", ";;", "function", "{", "(", "!"},
                         Token);
  if (!StandsAlone &&
      !llvm::is_contained(
          {"fi", "done", "esac", "}", ")", "for", "select", "[["}, Token))
    return false;

  Command.Keyword = Token;
  Rest = Rest.drop_front(Token.size());
  skipBlanks();
  AtPattern = Token == "case" || Token == ";;";
  if (Token == "[[") {
    readUntil("]]");
  } else if (Token == "for" && Rest.consume_front("(")) {
    readBalanced('(', ')');
  } else if (Token == "case") {
    readWord(Scope);
    readUntil("in");
  } else if (Token == "function") {
    Command.Words.push_back(readWord(Scope));
    skipBlanks();
    Rest.consume_front("()");
  }
  return StandsAlone;
}

bool ShellScript::readRedirection(const Variables &Scope) {
  // `&>` redirects in bash, and starts a background job in dash.
  const bool OfBoth = Rest.starts_with("&>");
  const StringRef Operator =
      OfBoth ? Rest.drop_front() : Rest.drop_while(llvm::isDigit);
  if (!Operator.starts_with(">") && !Operator.starts_with("<"))
    return false;
  const bool IsDocument =
      Operator.starts_with("<<") && !Operator.starts_with("<<<");
  Command.Redirects = true;
  Command.Intricate |= OfBoth || Operator.starts_with("<<");
  Rest = Operator.ltrim(IsDocument ? "<-" : "<>&|").ltrim(" \t");
  Lost |= Rest.empty();
  if (Rest.consume_front("(")) {
    Command.Intricate = true;
    readBalanced('(', ')');
  } else if (const Word Target = readWord(Scope); IsDocument) {
    Lost |= Target.value_or("").empty();
    Delimiters.push_back(Target.value_or(""));
  }
  return true;
}

/// Reads `"$@"`, if the arguments are known.
bool ShellScript::readAllArguments(const Variables &Scope) {
  const StringRef Token = Rest.take_until(endsWord);
  unsigned Count = 0;
  if (!llvm::is_contained({"\"$@\"", "\"${@}\"", "$@", "${@}"}, Token) ||
      !llvm::to_integer(Scope.lookup("#").value_or(""), Count))
    return false;
  Rest = Rest.drop_front(Token.size());
  for (unsigned I = 1; I <= Count; ++I)
    Command.Words.push_back(Scope.lookup(std::to_string(I)));
  return true;
}

std::optional<SimpleCommand::Operator> ShellScript::readOperator() {
  // The keywords among these are the next command.
  if (Rest.empty() || Rest.starts_with(";;") || Rest.starts_with(")") ||
      Rest.consume_front(";") || readNewline())
    return SimpleCommand::Then;
  if (Rest.consume_front("&&"))
    return SimpleCommand::And;
  if (Rest.consume_front("||"))
    return SimpleCommand::Or;
  if (Rest.consume_front("|&") || Rest.consume_front("|"))
    return SimpleCommand::Pipe;
  if (Rest.consume_front("&"))
    return SimpleCommand::Background;
  return std::nullopt;
}

/// Reads what follows a `$`.
Word ShellScript::readExpansion(const Variables &Scope) {
  if (Rest.consume_front("{")) {
    const StringRef Inside = readBalanced('{', '}');
    Command.Intricate |= Inside.find_first_of("{(`") != StringRef::npos;
    const StringRef Name = leadingName(Inside);
    const StringRef Modifier = Inside.drop_front(Name.size());
    if (Modifier.empty() || Modifier.starts_with(":-") ||
        Modifier.starts_with("-"))
      return valueOf(Name, Scope);
    return std::nullopt;
  }
  if (Rest.consume_front("(")) {
    const StringRef Inside = readBalanced('(', ')');
    Command.Intricate |= Inside.contains('(');
    // Kubernetes' own `$(VAR)` is not expanded in a hook, so the shell looks
    // for a program of that name, and finds none.
    if (Scope.contains(Inside) && Inside.upper() == Inside)
      return "";
    Command.Substitutes = true;
    return std::nullopt;
  }
  StringRef Name = leadingName(Rest);
  if (!Name.empty() && llvm::isDigit(Name.front()))
    Name = Name.take_front();
  Rest = Rest.drop_front(Name.size());
  return valueOf(Name, Scope);
}

Word ShellScript::readWord(const Variables &Scope) {
  std::string Text;
  bool Known = true;
  bool Quoted = false;
  while (!Rest.empty() && (Quoted || !endsWord(Rest.front()))) {
    const char C = Rest.front();
    Rest = Rest.drop_front();
    if (C == '"') {
      Quoted = !Quoted;
    } else if (C == '\'' && !Quoted) {
      Text += readUntil("'");
    } else if (C == '\\') {
      if (!Rest.starts_with("\n"))
        Text += Rest.take_front();
      Rest = Rest.substr(1);
    } else if (C == '`') {
      readUntil("`");
      Command.Substitutes = true;
      Known = false;
    } else if (C == '$') {
      const Word Value = readExpansion(Scope);
      Known &= Value.has_value();
      Text += Value.value_or("");
    } else {
      Known &= Quoted || !StringRef("*?~").contains(C);
      Text += C;
    }
  }
  Lost |= Quoted;
  return Known ? Word(std::move(Text)) : std::nullopt;
}

std::optional<SimpleCommand> ShellScript::next(const Variables &Scope) {
  skipBlanks();
  Command = {};
  Command.Offset = Size - Rest.size();
  for (bool Done = readKeyword(Scope); !Done && !Lost; skipBlanks()) {
    if (readRedirection(Scope) || readAllArguments(Scope))
      continue;
    if (auto Operator = readOperator()) {
      Command.EndsWith = *Operator;
      break;
    }
    if (Rest.consume_front("(")) {
      // The head of a function, or else the value of an array.
      Done = readBalanced('(', ')').trim().empty() && Command.Words.size() == 1;
      Command.Keyword = Done ? "function" : Command.Keyword;
      Command.Intricate = true;
      continue;
    }
    const StringRef Name = leadingName(Rest);
    if (Command.Words.empty() && !Name.empty() &&
        Rest.drop_front(Name.size()).starts_with("=")) {
      Rest = Rest.drop_front(Name.size() + 1);
      Command.Assigned[Name] = readWord(Scope);
    } else {
      Command.Words.push_back(readWord(Scope));
    }
  }
  return Lost ? std::nullopt : std::optional(std::move(Command));
}

} // namespace shutdown_tidy::deploy
