//===- Launch.cpp - The stop signal's way to the program ------------------===//

#include "deploy/Launch.h"
#include "deploy/ScriptOutline.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace shutdown_tidy::deploy {
namespace {

using llvm::ArrayRef;
using llvm::StringRef;

/// A program that runs the rest of its arguments, and lets signals through.
struct Wrapper {
  llvm::StringLiteral Name;
  /// The short options that take the next word.
  llvm::StringLiteral TakeValues;
  /// The words between the options and the command.
  unsigned Operands;
};

constexpr Wrapper Wrappers[] = {
    {"busybox", "", 0},      {"catatonit", "", 0},     {"chroot", "", 1},
    {"command", "", 0},      {"docker-init", "pe", 0}, {"dumb-init", "r", 0},
    {"env", "uC", 0},        {"exec", "a", 0},         {"gosu", "", 1},
    {"nice", "n", 0},        {"nohup", "", 0},         {"setpriv", "", 0},
    {"stdbuf", "ioe", 0},    {"su-exec", "", 1},       {"tini", "pe", 0},
    {"tini-static", "pe", 0}};

constexpr llvm::StringLiteral UseExec = "start it with 'exec'";

bool looksLikeScript(StringRef Name) {
  return Name.contains_insensitive("entrypoint") ||
         llvm::is_contained({"sh", "bash"}, Name.rsplit('.').second);
}

/// Whether \p Kind replaces itself with the last command of a `-c` script.
/// Nothing where that has changed from version to version.
std::optional<bool> replacesItself(Shell Kind, const ScriptOutline &Outline,
                                   StringRef Text) {
  const StringRef Ending =
      Text.drop_front(Outline.Program->Offset).drop_until([](char C) {
        return C == '\n';
      });
  switch (Kind) {
  case Shell::Dash:
    return false;
  case Shell::Bash:
    if (Outline.Program->Redirects || Outline.IsNested)
      return false;
    return Outline.HasBackgroundJob || Outline.EndsMixedList ||
                   Ending.ends_with("\n\n") || Ending.contains('#')
               ? std::nullopt
               : std::optional(true);
  case Shell::BusyBox:
    return Text.ends_with("\n") || Ending.contains('#') || Outline.IsNested
               ? std::nullopt
               : std::optional(true);
  case Shell::Unknown:
    return std::nullopt;
  }
  llvm_unreachable("every shell has an answer");
}

class Follower {
public:
  explicit Follower(const ImageView &Image) : Image(Image) {}

  Launch Result;

  void run(ArrayRef<Word> Words, const Variables &Scope) {
    if (Words.empty() || !Words.front())
      return;
    if (++Nesting > 2 * MaxNesting)
      return doubt("unread-script", "its shells and wrappers nest too deeply",
                   "start the program directly");
    const std::string &Path = *Words.front();
    const StringRef Name = programName(Path);
    if (isShell(Name))
      return shell(kindOf(Name), ShellCall(Words.drop_front()), Scope);
    if (Name == "busybox" && Words.size() > 1 && isShell(Words[1].value_or("")))
      return shell(Shell::BusyBox, ShellCall(Words.drop_front(2)), Scope);
    const Wrapper *Known = llvm::find_if(
        Wrappers, [&](const Wrapper &W) { return W.Name == Name; });
    if (Known != std::end(Wrappers))
      return unwrap(*Known, Words.drop_front(), Scope);

    const std::optional<Script> File = Image.Read(Path);
    if (File && StringRef(File->Text).starts_with("#!"))
      return interpret(*File, Words, Scope);
    if (looksLikeScript(Name))
      return cannotRead(Path);
    Result.Program = Name;
  }

private:
  Shell kindOf(StringRef Name) const {
    return llvm::StringSwitch<Shell>(Name)
        .Case("sh", Image.DefaultShell)
        .Case("dash", Shell::Dash)
        .Case("bash", Shell::Bash)
        .Case("ash", Shell::BusyBox)
        .Default(Shell::Unknown);
  }

  void doubt(StringRef Kind, std::string Cause, StringRef Remedy) {
    Result.Signal = Launch::Doubtful;
    Result.Doubt = Kind;
    Result.Cause = std::move(Cause);
    Result.Remedy = Remedy;
  }

  void cannotRead(StringRef Path) {
    doubt("unread-script", "the script " + quoted(Path) + " is not in view",
          "give --manifest the Dockerfile that copies it, or check that it "
          "ends with 'exec'");
  }

  void keep(std::string Cause, StringRef Remedy) {
    // The program gets the signal, but so does the shell, whose end is the end
    // of the container.
    if (SignalsGroup)
      return doubt("group-signal",
                   "the init signals the shell too, and the container ends "
                   "with the shell, perhaps before the program has drained",
                   Remedy);
    Result.Signal = Launch::Kept;
    Result.Cause = std::move(Cause);
    Result.Remedy = Remedy;
  }

  void unwrap(const Wrapper &W, ArrayRef<Word> Words, const Variables &Scope) {
    std::string Options;
    while (!Words.empty()) {
      const std::string Text = Words.front().value_or("");
      const StringRef Option = Text;
      if (!Option.starts_with("-") && !Option.contains('='))
        break;
      const bool IsShort =
          Option.size() > 1 && Option[0] == '-' && llvm::isAlpha(Option[1]);
      if (IsShort)
        Options += Option.drop_front();
      else if (Option == "--single-child")
        Options += 'c';
      else if (Option.starts_with("--rewrite"))
        Options += 'r';
      const bool TakesValue = Option == "--rewrite" ||
                              (IsShort && W.TakeValues.contains(Option.back()));
      Words = Words.drop_front(std::min<size_t>(1 + TakesValue, Words.size()));
    }

    const StringRef Given = Options;
    if (W.Name == "dumb-init") {
      SignalsGroup |=
          !Given.contains('c') && Scope.lookup("DUMB_INIT_SETSID") != "0";
      if (Given.contains('r'))
        return doubt("stop-signal", "dumb-init rewrites signals",
                     "set the container's stop signal in its place");
    } else if (W.Name.contains("ini")) {
      SignalsGroup |=
          Given.contains('g') || Scope.contains("TINI_KILL_PROCESS_GROUP");
    }
    run(Words.drop_front(std::min<size_t>(W.Operands, Words.size())), Scope);
  }

  /// Runs \p File as the kernel does, by its first line.
  void interpret(const Script &File, ArrayRef<Word> Words,
                 const Variables &Scope) {
    llvm::SmallVector<StringRef> Line;
    llvm::SplitString(StringRef(File.Text).drop_front(2).split('\n').first,
                      Line);
    if (llvm::none_of(Line,
                      [](StringRef W) { return isShell(programName(W)); }))
      return doubt("unread-script",
                   quoted(Words.front().value_or("")) + " is no shell script",
                   "check that it passes the signal on");
    Variables Own = Scope;
    ShellCall(Words).passOperands(Own);
    follow(File.Text, Shell::Unknown, File.Where, std::move(Own));
  }

  void shell(Shell Kind, const ShellCall &Call, Variables Scope) {
    if (Call.Operands.empty())
      return;
    const Word &First = Call.Operands.front();
    if (!First)
      return doubt("unread-script", "the script is only known at run time",
                   "check that it ends with 'exec'");
    Call.passOperands(Scope);
    if (Call.HasScript)
      follow(*First, Kind, {}, std::move(Scope));
    else if (const std::optional<Script> File = Image.Read(*First))
      follow(File->Text, Kind, File->Where, std::move(Scope));
    else
      cannotRead(*First);
  }

  /// \p File is nowhere for the script of a `-c`.
  void follow(StringRef Text, Shell Kind, facts::Location File,
              Variables Scope) {
    const ScriptOutline Outline = outlineScript(Text, Scope);
    if (File && Outline.Program) {
      const StringRef Before = Text.take_front(Outline.Program->Offset);
      File.At.Line += Before.count('\n');
      File.At.Column = Before.size() - Before.rfind('\n');
      Result.InScript = File;
    }
    if (Outline.Ends == ScriptOutline::Unclear)
      return doubt("unread-script", Outline.Why,
                   "end the script with 'exec' and the program");
    if (!Outline.Program)
      return;
    const ArrayRef<Word> Words = Outline.Program->Words;
    if (Outline.Ends == ScriptOutline::Exec)
      return run(Words, Scope);

    const std::optional<bool> Replaces =
        Outline.Ends == ScriptOutline::Last && !File
            ? replacesItself(Kind, Outline, Text)
            : false;
    if (Replaces == true)
      return run(Words, Scope);
    // What the shell runs still names the program.
    Follower Inner = *this;
    Inner.run(Words, Scope);
    Result.Program = Inner.Result.Program;
    if (!Replaces && Inner.Result.Signal == Launch::Kept)
      Result = Inner.Result;
    else if (!Replaces)
      doubt("shell-version",
            "whether the shell replaces itself with the program depends on "
            "which shell the image has",
            UseExec);
    else
      keepIn(Outline);
  }

  void keepIn(const ScriptOutline &Outline) {
    switch (Outline.Ends) {
    case ScriptOutline::Pipeline:
      return keep("the shell stays to run the pipeline",
                  "start it with 'exec', and without the pipe");
    case ScriptOutline::Background:
      return keep("it runs in the background of a shell that traps no signal",
                  "start it last, with 'exec'");
    case ScriptOutline::Followed:
      return keep("the shell stays to run what follows it",
                  "start it last, with 'exec'");
    case ScriptOutline::Trapped:
      return keep("the shell runs no trap while it waits for a program in the "
                  "foreground",
                  UseExec);
    default:
      return keep("the shell stays as its parent", UseExec);
    }
  }

  const ImageView &Image;
  unsigned Nesting = 0;
  /// An init passes the signal to the whole process group.
  bool SignalsGroup = false;
};

} // namespace

Launch followLaunch(ArrayRef<Word> Command, const Variables &Environment,
                    const ImageView &Image) {
  Follower Way(Image);
  Way.run(Command, Environment);
  return Way.Result;
}

} // namespace shutdown_tidy::deploy
