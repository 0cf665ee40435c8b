//===- ScriptOutline.cpp - How a script starts its program ----------------===//

#include "deploy/ScriptOutline.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"

namespace shutdown_tidy::deploy {
namespace {

using llvm::StringRef;

/// What scripts run around a service, and is never the service.
bool isUtility(StringRef Name) {
  static const llvm::StringSet<> Names = {
      ":",     "[",     "awk",    "break",  "cat",   "cd",       "chmod",
      "chown", "cp",    "date",   "echo",   "exit",  "continue", "export",
      "false", "grep",  "kill",   "ln",     "local", "logger",   "ls",
      "mkdir", "mv",    "printf", "read",   "rm",    "return",   "sed",
      "set",   "shift", "sleep",  "sync",   "tail",  "tee",      "test",
      "touch", "trap",  "true",   "ulimit", "umask", "unset",    "wait"};
  return Names.contains(Name);
}

struct Step : SimpleCommand {
  /// "?" if it is only known at run time.
  std::string Name;
  /// The operator before it.
  Operator Joint = Then;
  size_t Depth = 0;
  bool InLoop = false;

  bool isProgram() const {
    return Keyword.empty() && !Name.empty() && !isUtility(Name) &&
           (Name != "exec" || Words.size() > 1);
  }
  bool isPiped() const { return Joint == Pipe || EndsWith == Pipe; }
  /// Whether it replaces the script's own shell, and not a copy of it.
  bool isExec() const {
    return isProgram() && Name == "exec" && !isPiped() &&
           EndsWith != Background;
  }
  bool closes() const {
    return llvm::is_contained({"fi", "done", "esac", "}", ")"}, Keyword);
  }
  bool endsBranch() const {
    return closes() || llvm::is_contained({"else", "elif", ";;"}, Keyword);
  }
};

class Outliner {
public:
  Outliner(StringRef Text, Variables &Scope) : Text(Text), Scope(Scope) {}

  ScriptOutline outline() {
    if (Text.contains("{{") || !read())
      return unclear("its script has syntax that is not understood");
    const auto Found = llvm::find_if(
        llvm::reverse(Steps), [](const Step &S) { return S.isProgram(); });
    if (Found == Steps.rend())
      return Result;
    size_t At = Steps.rend() - Found - 1;
    // The rest of a pipeline only reads the output.
    while (At > 0 && Steps[At].Joint == Step::Pipe && Steps[At - 1].isProgram())
      --At;
    const Step &Program = Steps[At];
    Result.Program = Program;
    Result.IsNested = Program.Depth != 0;
    Result.HasBackgroundJob = llvm::any_of(
        Steps, [](const Step &S) { return S.EndsWith == Step::Background; });
    Result.EndsMixedList = endsMixedList(At);

    if (Program.isExec() && everyBranchExecs(At))
      return ends(ScriptOutline::Exec);
    if (llvm::any_of(Steps, [](const Step &S) { return S.isExec(); }))
      return unclear("only some ways through its script end in 'exec'");
    if (llvm::is_contained({"?", "eval", "source", "."}, Program.Name))
      return unclear("its script ends in a command that is only known at run "
                     "time");
    if (Result.HasBackgroundJob &&
        (runs("trap") || runs("source") || runs(".")))
      return unclear("its script may pass the signal on with a trap, and must "
                     "then wait for the program again");
    return ends(classify(At));
  }

private:
  ScriptOutline ends(ScriptOutline::Ending How) {
    Result.Ends = How;
    return Result;
  }

  ScriptOutline unclear(StringRef Why) {
    Result.Why = Why;
    return ends(ScriptOutline::Unclear);
  }

  bool runs(StringRef Name) const {
    return llvm::any_of(Steps, [&](const Step &S) { return S.Name == Name; });
  }

  /// Reads up to the end, or to an `exec` that nothing gets past.
  bool read() {
    std::vector<bool> OpenIsLoop;
    size_t Loops = 0;
    for (ShellScript Script(Text); !Script.atEnd();) {
      std::optional<SimpleCommand> Command = Script.next(Scope);
      if (!Command)
        return false;
      Step S{std::move(*Command), {}};
      if (!S.Words.empty())
        S.Name = programName(S.Words.front().value_or("?"));
      S.Joint = Steps.empty() ? Step::Then : Steps.back().EndsWith;
      const bool IsLoop =
          llvm::is_contained({"while", "until", "for", "select"}, S.Keyword);
      if (IsLoop || llvm::is_contained({"if", "case", "{", "("}, S.Keyword)) {
        OpenIsLoop.push_back(IsLoop);
        Loops += IsLoop;
      } else if (S.closes()) {
        if (OpenIsLoop.empty())
          return false;
        Loops -= OpenIsLoop.back();
        OpenIsLoop.pop_back();
      }
      S.Depth = OpenIsLoop.size();
      S.InLoop = Loops != 0;
      updateScope(S);
      Steps.push_back(S);
      if (S.isExec() && S.Depth == 0 && S.Joint == Step::Then)
        return true;
    }
    return OpenIsLoop.empty();
  }

  void updateScope(const Step &S) {
    if (S.Name == "export" || S.Words.empty()) {
      Variables New;
      S.assign(New);
      const bool Always = S.Depth == 0 && S.Joint == Step::Then;
      for (const auto &Entry : New)
        Scope[Entry.first()] = Always ? Entry.second : std::nullopt;
    } else if (S.Name == "shift" ||
               (S.Name == "set" && llvm::is_contained(S.Words, "--"))) {
      for (char C : StringRef("#123456789"))
        Scope.erase(StringRef(&C, 1));
    }
  }

  /// Whether the other branches of the compound command around \p At, if any,
  /// also end in `exec`.
  bool everyBranchExecs(size_t At) const {
    if (Steps[At].Depth == 0)
      return true;
    for (size_t I = At; I > 0 && Steps[I - 1].Depth != 0; --I)
      if (Steps[I].endsBranch() && Steps[I - 1].isProgram() &&
          !Steps[I - 1].isExec())
        return false;
    return llvm::none_of(llvm::drop_begin(Steps, At), [](const Step &S) {
      return S.isPiped() || S.EndsWith == Step::Background || S.Keyword == ")";
    });
  }

  bool endsMixedList(size_t At) const {
    size_t First = At;
    while (First > 0 && Steps[First].Joint != Step::Then)
      --First;
    return First != At && First != 0 &&
           !Text.slice(Steps[First - 1].Offset, Steps[First].Offset)
                .contains('\n');
  }

  ScriptOutline::Ending classify(size_t At) const {
    const Step &Program = Steps[At];
    if (Program.isPiped())
      return ScriptOutline::Pipeline;
    if (Program.EndsWith == Step::Background)
      return ScriptOutline::Background;
    if (runs("trap"))
      return ScriptOutline::Trapped;
    const bool CallsFunction = llvm::any_of(Steps, [&](const Step &S) {
      return S.Keyword == "function" && S.Name == Program.Name;
    });
    const bool IsLast =
        llvm::all_of(llvm::drop_begin(Steps, At + 1), [](const Step &S) {
          return S.closes() && S.EndsWith == Step::Then;
        });
    return IsLast && !Program.InLoop && !CallsFunction
               ? ScriptOutline::Last
               : ScriptOutline::Followed;
  }

  StringRef Text;
  Variables &Scope;
  std::vector<Step> Steps;
  ScriptOutline Result;
};

} // namespace

ScriptOutline outlineScript(StringRef Text, Variables &Scope) {
  return Outliner(Text, Scope).outline();
}

} // namespace shutdown_tidy::deploy
