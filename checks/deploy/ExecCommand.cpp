//===- ExecCommand.cpp - What an exec command does ------------------------===//

#include "deploy/ExecCommand.h"
#include "deploy/Templates.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include <fmt/core.h>
#include <limits>

namespace shutdown_tidy::deploy {
namespace {

using llvm::ArrayRef;
using llvm::StringRef;

bool isInstant(StringRef Name) {
  return llvm::is_contained(
      {"true", "false", ":", "echo", "printf", "cd", "date", "touch"}, Name);
}

/// Whether \p Text is a whole command line where a file's name belongs.
bool isCommandLine(StringRef Text) {
  const auto [First, Rest] = llvm::getToken(Text);
  return !Rest.empty() &&
         (programName(First) == "sleep" || isShell(programName(First)));
}

/// An operand of `sleep`: a number, and one of the units s, m, h and d.
std::optional<double> parseInterval(StringRef Text) {
  if (Text.equals_insensitive("inf") || Text.equals_insensitive("infinity"))
    return std::numeric_limits<double>::infinity();
  const int Unit = llvm::StringSwitch<int>(Text.take_back())
                       .Case("s", 1)
                       .Case("m", 60)
                       .Case("h", 60 * 60)
                       .Case("d", 24 * 60 * 60)
                       .Default(0);
  const StringRef Number = Text.drop_back(Unit ? 1 : 0).ltrim();
  double Count = 0;
  if (Number.empty() || !llvm::to_float(Number, Count) || !(Count >= 0))
    return std::nullopt;
  return Count * std::max(Unit, 1);
}

/// Follows a hook, and adds up its time. A program that is not understood is
/// taken to succeed, since the budget must hold when it does.
class Stopwatch {
public:
  HookTime Time;

  /// Returns whether the command succeeds.
  bool run(ArrayRef<Word> Words, const Variables &Scope, unsigned Nesting) {
    if (Words.empty())
      return true;
    const Word &Program = Words.front();
    if (!Program || Nesting > MaxNesting)
      return unknown("the hook runs a command that is only known at run time");
    if (isCommandLine(*Program))
      return fail(fmt::format("no program is named {}: each argument must be "
                              "a word of its own",
                              quoted(*Program)));

    const StringRef Name = programName(*Program);
    const ArrayRef<Word> Arguments = Words.drop_front();
    if (Name == "sleep")
      return sleep(Arguments);
    if (isShell(Name))
      return shell(ShellCall(Arguments), Scope, Nesting + 1);
    if (llvm::is_contained({"env", "busybox", "command", "nohup"}, Name))
      return run(Arguments, Scope, Nesting + 1);
    if (llvm::is_contained({"kill", "pkill", "killall"}, Name))
      return kill(Name, Arguments);
    if (isInstant(Name))
      return Name != "false";
    return unknown(fmt::format("the hook runs {}, which may take any time",
                               quoted(*Program)));
  }

private:
  void remark(std::string Text) {
    if (Time.Remark.empty())
      Time.Remark = std::move(Text);
  }

  bool fail(std::string Why) {
    remark(std::move(Why));
    return false;
  }

  bool unknown(std::string Why) {
    if (Time.Known && !Signalled)
      Time.Remark = std::move(Why);
    Time.Known = false;
    Time.BeforeSignalKnown &= Signalled;
    return true;
  }

  bool sleep(ArrayRef<Word> Operands) {
    double Seconds = 0;
    bool Known = true;
    bool HasOperand = false;
    for (const Word &Operand : Operands) {
      const std::string Text = Operand.value_or("");
      const StringRef Interval = Text;
      if (Operand && (Interval.empty() || Interval == "--"))
        continue;
      HasOperand = true;
      if (auto Length = parseInterval(Interval))
        Seconds += *Length;
      else if (Interval.starts_with("$") && !Interval.starts_with("${"))
        return fail(fmt::format("nothing expands {} in a hook's command, so "
                                "'sleep' fails at once",
                                quoted(Text)));
      else if (!Operand || isPlaceholder(Interval))
        Known = false;
      else
        return fail(fmt::format("'sleep' rejects {}, and fails at once: it "
                                "takes a number and one of s, m, h and d",
                                quoted(Text)));
    }
    if (!HasOperand)
      return fail("'sleep' gets no operand, and fails at once");
    Time.Seconds += Seconds;
    if (!Signalled)
      Time.BeforeSignal = Time.Seconds;
    return Known ||
           unknown("the manifest does not give the length of the hook's sleep");
  }

  bool kill(StringRef Name, ArrayRef<Word> Arguments) {
    auto Terminates = [](const Word &Option) {
      const std::string Text = Option.value_or("?");
      StringRef Signal = StringRef(Text).ltrim('-');
      Signal.consume_front("SIG");
      return llvm::is_contained({"s", "TERM", "15", "INT", "2", "QUIT", "3"},
                                Signal);
    };
    if (Name == "kill" && !Arguments.empty() && Arguments.back() == "1" &&
        llvm::all_of(Arguments.drop_back(), Terminates)) {
      if (Time.Seconds == 0)
        remark("the hook signals the program before it waits");
    } else {
      Time.SignalsOthers = true;
      unknown("the hook sends a signal whose effect is not known");
    }
    Signalled = true;
    return true;
  }

  bool shell(const ShellCall &Call, Variables Scope, unsigned Nesting) {
    if (Call.Operands.empty())
      return fail("the hook gives its shell no script");
    const Word &Script = Call.Operands.front();
    if (!Script)
      return unknown("the hook's script is only known at run time");
    if (!Call.HasScript) {
      if (*Script == "sleep" || isCommandLine(*Script) ||
          StringRef(*Script).starts_with("-c "))
        return fail("the shell needs '-c' and the script as two arguments");
      return unknown(fmt::format("the hook runs {}, which may take any time",
                                 quoted(*Script)));
    }
    if (programName(*Script) == "sleep" && Call.Operands.size() > 1)
      return fail("the script is 'sleep' alone, which fails at once: the next "
                  "argument only becomes the shell's $0");
    Call.passOperands(Scope);
    return script(*Script, Scope, Call.StopsOnError, Nesting);
  }

  bool script(StringRef Text, Variables &Scope, bool StopsOnError,
              unsigned Nesting) {
    if (Text.contains("{{"))
      return unknown("a placeholder stands in the hook's script");
    bool Succeeded = true;
    SimpleCommand::Operator Before = SimpleCommand::Then;
    for (ShellScript Script(Text); !Script.atEnd();) {
      const std::optional<SimpleCommand> Command = Script.next(Scope);
      if (!Command || !Command->Keyword.empty() || Command->Intricate) {
        Time.SignalsOthers |= Text.contains("kill");
        return unknown("the hook's script does not run in a straight line");
      }
      const SimpleCommand::Operator After = Command->EndsWith;
      const SimpleCommand::Operator Joint = std::exchange(Before, After);
      if (Joint == (Succeeded ? SimpleCommand::Or : SimpleCommand::And))
        continue;
      if (Joint == SimpleCommand::Pipe || After == SimpleCommand::Pipe ||
          After == SimpleCommand::Background) {
        Succeeded = unknown("the hook runs commands side by side");
        continue;
      }
      if (Command->Substitutes)
        unknown("the hook uses the output of another command");

      const ArrayRef<Word> Words = Command->Words;
      const std::string Name = Words.empty() ? "" : Words[0].value_or("?");
      if (Name == "exit")
        return Succeeded;
      if (Name == "exec" && Words.size() > 1)
        return run(Words.drop_front(), Scope, Nesting);
      Succeeded = true;
      if (Name == "set")
        StopsOnError |= ShellCall(Words.drop_front()).StopsOnError;
      else if (Name == "export" || Words.empty())
        Command->assign(Scope);
      else if (Name != "exec")
        Succeeded = run(Words, Scope, Nesting);
      // `read`, `eval` and sourced files set variables too.
      if (llvm::is_contained({"read", "eval", "source", ".", "unset"}, Name))
        Scope.clear();
      if (!Succeeded && StopsOnError && After == SimpleCommand::Then)
        break;
    }
    return Succeeded;
  }

  bool Signalled = false;
};

} // namespace

HookTime timeCommand(ArrayRef<std::string> Arguments,
                     const Variables &Environment) {
  Stopwatch Watch;
  Watch.run(std::vector<Word>(Arguments.begin(), Arguments.end()), Environment,
            /*Nesting=*/0);
  return Watch.Time;
}

} // namespace shutdown_tidy::deploy
