//===- Result.h - What a drill saw ------------------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_DRILL_RESULT_H
#define SHUTDOWN_TIDY_TOOL_DRILL_RESULT_H

#include "tool/drill/Client.h"
#include "tool/drill/Process.h"
#include <map>

namespace shutdown_tidy::drill {

/// The values are the exit statuses.
enum class Verdict : uint8_t { Passed = 0, Failed = 1, Incomplete = 2 };

/// Times count from the signal.
struct Shutdown {
  Termination Stop;
  unsigned InFlight = 0;
  unsigned IdleConnections = 0;
  /// Requests sent after the signal.
  unsigned Late = 0;
  /// The requests in flight and the late ones, by `Reply::Detail`.
  std::map<Outcome, std::map<std::string, unsigned>> Replies;

  struct Readiness {
    /// Nothing if it never turned.
    std::optional<Seconds> TurnedAfter;
    std::string Detail;
  };
  /// Nothing if there is no readiness URL.
  std::optional<Readiness> Ready;

  Exit Ended{};
  Seconds Took{};
  bool Killed = false;

  unsigned count(Outcome Is) const;
  unsigned lost() const;
};

struct Check {
  Exit Ended;
  std::string Output;
};

struct Result {
  /// Nothing if the drill did not get through it.
  std::optional<Shutdown> Seen;
  /// Every request that was answered, before the signal too.
  unsigned Acknowledged = 0;
  std::optional<Check> Checked;
  /// The server's last lines.
  std::string Output;
  /// Why the drill broke off, if it did.
  std::string Error;
};

struct Judgement {
  Verdict Is;
  std::string Reason;
};

Judgement judge(const Result &R);

void printText(const Result &R, llvm::raw_ostream &OS);
void printJson(const Result &R, llvm::raw_ostream &OS);

/// "1 request", "2 requests"
std::string counted(unsigned Count, llvm::StringRef Noun);

} // namespace shutdown_tidy::drill

#endif // SHUTDOWN_TIDY_TOOL_DRILL_RESULT_H
