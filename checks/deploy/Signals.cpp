//===- Signals.cpp - The names of signals ---------------------------------===//

#include "deploy/Signals.h"
#include <csignal>

namespace shutdown_tidy::deploy {

/// A number's usual name comes first.
static constexpr std::pair<llvm::StringLiteral, int> Signals[] = {
    {"HUP", SIGHUP},   {"INT", SIGINT},     {"QUIT", SIGQUIT},
    {"ILL", SIGILL},   {"TRAP", SIGTRAP},   {"ABRT", SIGABRT},
    {"BUS", SIGBUS},   {"FPE", SIGFPE},     {"KILL", SIGKILL},
    {"USR1", SIGUSR1}, {"SEGV", SIGSEGV},   {"USR2", SIGUSR2},
    {"PIPE", SIGPIPE}, {"ALRM", SIGALRM},   {"TERM", SIGTERM},
    {"CHLD", SIGCHLD}, {"CONT", SIGCONT},   {"STOP", SIGSTOP},
    {"TSTP", SIGTSTP}, {"TTIN", SIGTTIN},   {"TTOU", SIGTTOU},
    {"URG", SIGURG},   {"XCPU", SIGXCPU},   {"XFSZ", SIGXFSZ},
    {"PROF", SIGPROF}, {"WINCH", SIGWINCH}, {"VTALRM", SIGVTALRM},
    {"IO", SIGIO},     {"PWR", SIGPWR},     {"STKFLT", SIGSTKFLT},
    {"SYS", SIGSYS},   {"IOT", SIGABRT},    {"CLD", SIGCHLD},
    {"POLL", SIGIO},
};

std::optional<int> parseSignal(llvm::StringRef Text) {
  Text.consume_front_insensitive("SIG");
  for (const auto &[Name, Number] : Signals)
    if (Text.equals_insensitive(Name))
      return Number;

  const int Base = Text.consume_front_insensitive("RTMIN")   ? SIGRTMIN
                   : Text.consume_front_insensitive("RTMAX") ? SIGRTMAX
                                                             : 0;
  Text.consume_front("+");
  int8_t Offset = 0;
  if (!Text.empty() && Text.getAsInteger(10, Offset))
    return std::nullopt;
  const int Number = Base + Offset;
  return Number >= 1 && Number <= SIGRTMAX ? std::optional(Number)
                                           : std::nullopt;
}

std::string signalName(int Signal) {
  for (const auto &[Name, Number] : Signals)
    if (Number == Signal)
      return "SIG" + Name.str();
  return "signal " + std::to_string(Signal);
}

bool canBeHandled(int Signal) { return Signal != SIGKILL && Signal != SIGSTOP; }

} // namespace shutdown_tidy::deploy
