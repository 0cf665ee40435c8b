//===- Hook.cpp - A container's command, hook and stop signal -------------===//

#include "deploy/Hook.h"
#include "deploy/ExecCommand.h"
#include "deploy/Signals.h"
#include "deploy/Templates.h"
#include "llvm/ADT/StringExtras.h"
#include <fmt/core.h>

namespace shutdown_tidy::deploy {

static HookTime rejected(const std::string &Why) {
  return HookTime::exactly(0, "the API server rejects this hook: " + Why);
}

static HookTime placeholder() {
  return HookTime::unknown("a placeholder stands for the hook or its length");
}

static Variables readEnvironment(const Node &Spec) {
  Variables Result;
  for (const Node *Entry : Spec["env"].items()) {
    const Node &Value = (*Entry)["value"];
    const bool Literal = Value.Is == Node::Scalar &&
                         Value.Text.find_first_of("${") == std::string::npos;
    Result[(*Entry)["name"].Text] = Literal ? Word(Value.Text) : std::nullopt;
  }
  return Result;
}

static HookTime timeExec(const Node &Command, const Node &Spec) {
  if (isPlaceholder(Command.Text))
    return placeholder();
  if (Command.items().empty())
    return rejected("'exec.command' must be a list of arguments");
  std::vector<std::string> Arguments;
  for (const Node *Item : Command.items()) {
    double Number = 0;
    if (Item->Plain && !Item->Text.empty() &&
        llvm::isDigit(Item->Text.back()) && llvm::to_float(Item->Text, Number))
      return rejected(fmt::format(
          "arguments are strings, so {0} must be written \"{0}\"", Item->Text));
    Arguments.push_back(Item->Text);
  }
  return timeCommand(Arguments, readEnvironment(Spec));
}

static HookTime timeHook(const Node &PreStop, const Node &Spec) {
  if (isPlaceholder(PreStop.Text))
    return placeholder();
  if (const Node &Exec = PreStop["exec"])
    return timeExec(Exec["command"], Spec);
  if (const Node &Sleep = PreStop["sleep"]) {
    if (auto Seconds = readSeconds(Sleep["seconds"]))
      return HookTime::exactly(*Seconds);
    return isPlaceholder(Sleep["seconds"].Text)
               ? placeholder()
               : rejected("'sleep.seconds' must be a whole number");
  }
  if (PreStop["httpGet"])
    return HookTime::unknown("an 'httpGet' hook lasts as long as its handler");
  if (PreStop["tcpSocket"])
    return HookTime::exactly(0, "a 'tcpSocket' hook always fails at once");
  return rejected("it needs one of 'sleep', 'exec' and 'httpGet'");
}

/// Unlike a hook's, these words have `$(NAME)` replaced by the kubelet.
static std::vector<Word> readWords(const Node &List,
                                   const Variables &Environment) {
  std::vector<Word> Words;
  for (const Node *Item : List.items()) {
    std::string Text;
    for (llvm::StringRef Rest = Item->Text; !Rest.empty();) {
      const llvm::StringRef Name = Rest.substr(2).take_while(
          [](char C) { return llvm::isAlnum(C) || C == '_'; });
      const auto Found = Environment.find(Name);
      if (Rest.starts_with("$(") && Found != Environment.end() &&
          Rest.substr(2 + Name.size()).starts_with(")")) {
        Text += Found->second.value_or("${" + Name.str() + "}");
        Rest = Rest.drop_front(Name.size() + 3);
      } else {
        Text += Rest.front();
        Rest = Rest.drop_front(Rest.starts_with("$$") ? 2 : 1);
      }
    }
    Words.emplace_back(std::move(Text));
  }
  return Words;
}

Process readProcess(const Node &Spec, const std::string &File) {
  Process Result;
  Result.Environment = readEnvironment(Spec);
  Result.Entrypoint = readWords(Spec["command"], Result.Environment);
  if (!Result.Entrypoint.empty())
    Result.EntrypointWhere = {File, Spec.key("command").At};
  Result.Arguments = readWords(Spec["args"], Result.Environment);
  if (!Result.Arguments.empty())
    Result.ArgumentsWhere = {File, Spec.key("args").At};
  if (const Node &Signal = Spec["lifecycle"]["stopSignal"]) {
    Result.SignalWhere = {File, Spec["lifecycle"].key("stopSignal").At};
    Result.Signal = parseSignal(Signal.Text);
  }
  return Result;
}

std::optional<double> readSeconds(const Node &Value) {
  llvm::StringRef Text = Value.Text;
  Text.consume_front("+");
  // JSON writers spell whole numbers this way too.
  Text.consume_back(".0");
  uint64_t Seconds = 0;
  // YAML 1.1 has octal and hexadecimal integers.
  if (Text.getAsInteger(/*Radix=*/0, Seconds))
    return std::nullopt;
  return double(Seconds);
}

void readLifecycle(const Node &Spec, Container &Result) {
  const Node &Lifecycle = Spec["lifecycle"];
  if (isPlaceholder(Lifecycle.Text)) {
    Result.HookWhere = {Result.Where.File, Lifecycle.At};
    Result.Hook = placeholder();
  } else if (const Node &PreStop = Lifecycle["preStop"]) {
    Result.HookWhere = {Result.Where.File, Lifecycle.key("preStop").At};
    Result.Hook = timeHook(PreStop, Spec);
  }
}

} // namespace shutdown_tidy::deploy
