//===- Dockerfile.cpp - What a Dockerfile's last stage starts -------------===//

#include "deploy/Dockerfile.h"
#include "deploy/Signals.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace shutdown_tidy::deploy {
namespace {

using llvm::StringRef;
namespace path = llvm::sys::path;

struct Instruction {
  facts::Location Where;
  /// In upper case.
  std::string Name;
  /// With its continuation lines joined.
  std::string Text;
  std::vector<Script> HereDocuments;
};

class InstructionReader {
public:
  InstructionReader(const std::string &Path, const TextFile &File)
      : Path(Path), File(File) {
    static const llvm::Regex Directive("^#[ \t]*([a-zA-Z]+)[ \t]*=[ \t]*(.)");
    llvm::SmallVector<StringRef> Parts;
    for (; Directive.match(File.line(Next), &Parts); ++Next)
      if (Parts[1].equals_insensitive("escape"))
        Escape = Parts[2];
  }

  std::optional<Instruction> next() {
    Instruction Result;
    std::string Joined;
    for (bool Continues = true; Continues && Next <= File.lineCount(); ++Next) {
      StringRef Line = File.line(Next).rtrim();
      if (Line.empty() || Line.ltrim().starts_with("#"))
        continue;
      if (!Result.Where)
        Result.Where = {
            Path, {Next, unsigned(Line.size() - Line.ltrim().size() + 1)}};
      Continues = Line.consume_back(Escape);
      Joined += Line;
    }
    if (!Result.Where)
      return std::nullopt;
    const auto [Name, Text] = llvm::getToken(Joined);
    Result.Name = Name.upper();
    Result.Text = Text.trim();
    if (llvm::is_contained({"RUN", "COPY", "ADD"}, Result.Name))
      readHereDocuments(Result);
    return Result;
  }

private:
  void readHereDocuments(Instruction &I) {
    static const llvm::Regex Start(
        "(^|[ \t])[0-9]*<<-?[\"']?([A-Za-z_][A-Za-z0-9_.-]*)");
    llvm::SmallVector<StringRef> Parts;
    for (StringRef Rest = I.Text; Start.match(Rest, &Parts);
         Rest = Rest.drop_front(Parts[0].end() - Rest.begin())) {
      Script Document{{Path, {Next, 1}}, ""};
      unsigned End = Next;
      for (; End <= File.lineCount() && File.line(End).ltrim('\t') != Parts[2];
           ++End)
        Document.Text += (File.line(End) + "\n").str();
      // With no end, it was text in quotes.
      if (End > File.lineCount())
        return;
      Next = End + 1;
      I.HereDocuments.push_back(std::move(Document));
    }
  }

  const std::string &Path;
  const TextFile &File;
  unsigned Next = 1;
  StringRef Escape = "\\";
};

/// Nothing unless \p Text is a JSON list of strings.
std::optional<std::vector<Word>> parseExecForm(StringRef Text) {
  // LLVM's parser recurses without a limit.
  constexpr size_t MaxBrackets = 1000;
  std::vector<std::string> Words;
  if (Text.count('[') + Text.count('{') > MaxBrackets ||
      llvm::errorToBool(
          llvm::json::parse<std::vector<std::string>>(Text).moveInto(Words)))
    return std::nullopt;
  return std::vector<Word>(Words.begin(), Words.end());
}

class StageBuilder {
public:
  void apply(const Instruction &I) {
    if (I.Name == "FROM")
      from(I);
    else if (I.Name == "ARG")
      argument(I);
    else if (Current)
      applyToStage(I, *Current);
  }

  std::shared_ptr<Stage> Current;

private:
  /// The builder quotes and expands much as a shell does.
  SimpleCommand expand(StringRef Text) const {
    Variables Scope = Arguments;
    if (Current)
      for (const auto &Entry : Current->Runs.Environment)
        Scope[Entry.first()] = Entry.second;
    return ShellScript(Text).next(Scope).value_or(SimpleCommand());
  }

  std::vector<Word> operandsOf(const Instruction &I, std::string &From) const {
    StringRef Text = I.Text;
    while (Text.starts_with("--")) {
      auto [Flag, Rest] = llvm::getToken(Text);
      if (Flag.consume_front("--from="))
        From = Flag.lower();
      Text = Rest.ltrim();
    }
    return parseExecForm(Text).value_or(expand(Text).Words);
  }

  void argument(const Instruction &I) {
    for (const auto &Entry : expand(I.Text).Assigned)
      Arguments[Entry.first()] = Entry.second;
  }

  void from(const Instruction &I) {
    Current = nullptr;
    std::string Unused;
    const std::vector<Word> Words = operandsOf(I, Unused);
    const std::string Base = Words.empty() ? "" : Words.front().value_or("");
    const std::shared_ptr<const Stage> Parent =
        Stages.lookup(StringRef(Base).lower());
    Current = std::make_shared<Stage>(Parent ? *Parent : Stage());
    Current->Where = I.Where;
    if (!Parent)
      Current->Base = Base;
    HasOwnCommand = false;
    Stages[std::to_string(Count++)] = Current;
    if (Words.size() == 3)
      Stages[StringRef(Words[2].value_or("")).lower()] = Current;
  }

  static std::vector<Word> commandOf(const Instruction &I, const Stage &S) {
    std::vector<Word> InShell = S.ShellForm;
    InShell.emplace_back(I.Text);
    return parseExecForm(I.Text).value_or(InShell);
  }

  static std::string inImage(StringRef Path, const Stage &S) {
    llvm::SmallString<128> Result(Path.starts_with("/") ? ""
                                                        : S.WorkingDirectory);
    path::append(Result, Path);
    path::remove_dots(Result, /*remove_dot_dot=*/true);
    return std::string(Result);
  }

  void copy(const Instruction &I, Stage &S) {
    std::string From;
    const std::vector<Word> Words = operandsOf(I, From);
    if (Words.empty() || !Words.back())
      return;
    const std::string Destination = inImage(*Words.back(), S);
    if (I.HereDocuments.size() == 1)
      S.Copies.push_back({"", nullptr, I.HereDocuments.front(), Destination});
    const std::shared_ptr<const Stage> Origin = Stages.lookup(From);
    if (!From.empty() && (!Origin || Origin == Current))
      return;
    for (const Word &Source : llvm::drop_end(Words))
      if (Source)
        S.Copies.push_back({*Source, Origin, std::nullopt, Destination});
  }

  void applyToStage(const Instruction &I, Stage &S) {
    Process &Runs = S.Runs;
    if (I.Name == "ENTRYPOINT") {
      Runs.Entrypoint = commandOf(I, S);
      Runs.EntrypointWhere = I.Where;
      // It drops a command that was inherited.
      if (!HasOwnCommand) {
        Runs.Arguments.clear();
        Runs.ArgumentsWhere = {};
      }
    } else if (I.Name == "CMD") {
      Runs.Arguments = commandOf(I, S);
      Runs.ArgumentsWhere = I.Where;
      HasOwnCommand = true;
    } else if (I.Name == "SHELL") {
      S.ShellForm = parseExecForm(I.Text).value_or(S.ShellForm);
    } else if (I.Name == "COPY" || I.Name == "ADD") {
      copy(I, S);
    } else if (llvm::is_contained({"ENV", "WORKDIR", "STOPSIGNAL"}, I.Name)) {
      const SimpleCommand Line = expand(I.Text);
      const std::string First =
          Line.Words.empty() ? "" : Line.Words.front().value_or("");
      if (I.Name == "WORKDIR") {
        S.WorkingDirectory = inImage(First, S);
      } else if (I.Name == "STOPSIGNAL") {
        Runs.Signal = parseSignal(First);
        Runs.SignalWhere = I.Where;
      } else if (!First.empty()) {
        Runs.Environment[First] =
            Line.Words.size() == 2 ? Line.Words[1] : Word();
      } else {
        Line.assign(Runs.Environment);
      }
    }
  }

  /// By name and by number.
  llvm::StringMap<std::shared_ptr<const Stage>> Stages;
  unsigned Count = 0;
  Variables Arguments;
  bool HasOwnCommand = false;
};

} // namespace

bool isDockerfile(StringRef Path, const TextFile &File) {
  const std::string Name = path::filename(Path).lower();
  if (llvm::is_contained({".yaml", ".yml", ".json"}, path::extension(Name)))
    return false;
  if (StringRef(Name).contains("dockerfile") ||
      StringRef(Name).contains("containerfile"))
    return true;
  const std::optional<Instruction> First =
      InstructionReader(Path.str(), File).next();
  return First && (First->Name == "FROM" || First->Name == "ARG");
}

std::optional<Stage> readDockerfile(const std::string &Path,
                                    const TextFile &File) {
  InstructionReader Reader(Path, File);
  StageBuilder Builder;
  while (const std::optional<Instruction> I = Reader.next())
    Builder.apply(*I);
  return Builder.Current ? std::optional(*Builder.Current) : std::nullopt;
}

} // namespace shutdown_tidy::deploy
