//===- Report.cpp - A drill's result, as text and as JSON -----------------===//

#include "tool/command/Json.h"
#include "tool/drill/Result.h"
#include "llvm/ADT/StringExtras.h"
#include <cmath>
#include <fmt/core.h>

using llvm::raw_ostream;
using llvm::StringRef;

namespace shutdown_tidy::drill {

using command::asUtf8;

constexpr int JsonVersion = 1;

constexpr struct {
  Outcome Is;
  const char *Label;
  const char *Key;
} Outcomes[] = {
    {Outcome::Answered, "answered", "answered"},
    {Outcome::Error, "answered with an error", "error"},
    {Outcome::Cut, "cut", "cut"},
    {Outcome::Refused, "refused", "refused"},
};

static const char *nameOf(Verdict Is) {
  switch (Is) {
  case Verdict::Passed:
    return "passed";
  case Verdict::Failed:
    return "failed";
  case Verdict::Incomplete:
    return "incomplete";
  }
  llvm_unreachable("unknown verdict");
}

static void printRow(StringRef Label, StringRef Value, raw_ostream &OS) {
  OS << fmt::format("  {:<24}{}\n", Label.str(), Value.str());
}

static void printOutput(StringRef Whose, StringRef Text, raw_ostream &OS) {
  if (Text.empty())
    return;
  OS << "The " << Whose << "'s last output:\n";
  for (const StringRef Line : llvm::split(Text, '\n'))
    OS << "  " << Line << '\n';
}

/// "3", or for a loss "3 (1 x HTTP 500, 2 x HTTP 503)".
static std::string describeCount(const Shutdown &S, Outcome Is) {
  if (Is == Outcome::Answered || S.count(Is) == 0)
    return std::to_string(S.count(Is));
  std::vector<std::string> Parts;
  for (const auto &[Detail, Count] : S.Replies.at(Is))
    Parts.push_back(fmt::format("{} x {}", Count, Detail));
  return fmt::format("{} ({})", S.count(Is), llvm::join(Parts, ", "));
}

static void printShutdown(const Shutdown &S, raw_ostream &OS) {
  OS << fmt::format("Sent {} with {} in flight and {}.\n",
                    signalName(S.Stop.Signal), counted(S.InFlight, "request"),
                    counted(S.IdleConnections, "idle connection"));
  if (S.Stop.Pause.count() > 0)
    OS << fmt::format("A pause of {:g} s leaves {:g} s until SIGKILL.\n",
                      S.Stop.Pause.count(), S.Stop.KillAfter.count());
  if (S.Late != 0)
    OS << fmt::format("{} arrived after the signal.\n",
                      counted(S.Late, "more request"));
  for (const auto &Row : Outcomes)
    printRow(Row.Label, describeCount(S, Row.Is), OS);
  if (S.Ready)
    printRow("readiness",
             S.Ready->TurnedAfter
                 ? fmt::format("turned false after {:.2f} s ({})",
                               S.Ready->TurnedAfter->count(), S.Ready->Detail)
                 : "never turned false",
             OS);
  printRow("server",
           fmt::format("{} after {:.2f} s",
                       S.Killed ? "killed" : S.Ended.describe(),
                       S.Took.count()),
           OS);
}

void printText(const Result &R, raw_ostream &OS) {
  if (R.Seen)
    printShutdown(*R.Seen, OS);
  if (R.Checked)
    printRow("check",
             R.Checked->Ended.describe() + " for " +
                 counted(R.Acknowledged, "acknowledged request"),
             OS);
  const Judgement J = judge(R);
  if (J.Is != Verdict::Passed) {
    printOutput("server", R.Output, OS);
    if (R.Checked)
      printOutput("check", R.Checked->Output, OS);
  }
  OS << nameOf(J.Is) << ": " << J.Reason << '\n';
}

static void writeSeconds(StringRef Key, std::optional<Seconds> Time,
                         llvm::json::OStream &J) {
  // LLVM would print 17 digits.
  J.attributeBegin(Key);
  J.rawValue(Time ? fmt::format("{}", std::round(Time->count() * 1e3) / 1e3)
                  : "null");
  J.attributeEnd();
}

static void writeExit(const Exit &Ended, llvm::json::OStream &J) {
  using llvm::json::Value;
  J.attribute("status", Ended.BySignal ? Value(nullptr) : Ended.Number);
  J.attribute("signal",
              Ended.BySignal ? signalName(Ended.Number) : Value(nullptr));
}

static void writeShutdown(const Shutdown &S, llvm::json::OStream &J) {
  J.attributeObject("stop", [&] {
    J.attribute("signal", signalName(S.Stop.Signal));
    writeSeconds("pauseSeconds", S.Stop.Pause, J);
    writeSeconds("killAfterSeconds", S.Stop.KillAfter, J);
    J.attribute("idleConnections", S.IdleConnections);
  });
  J.attributeObject("requests", [&] {
    J.attribute("inFlight", S.InFlight);
    J.attribute("late", S.Late);
    for (const auto &Row : Outcomes)
      J.attribute(Row.Key, S.count(Row.Is));
  });
  J.attributeArray("replies", [&] {
    for (const auto &Row : Outcomes)
      if (S.count(Row.Is) != 0)
        for (const auto &[Detail, Count] : S.Replies.at(Row.Is))
          J.value(llvm::json::Object{{"outcome", Row.Key},
                                     {"detail", asUtf8(Detail)},
                                     {"count", Count}});
  });
  if (S.Ready)
    J.attributeObject("readiness", [&] {
      writeSeconds("turnedAfterSeconds", S.Ready->TurnedAfter, J);
      J.attribute("detail", S.Ready->Detail);
    });
  J.attributeObject("exit", [&] {
    writeExit(S.Ended, J);
    writeSeconds("afterSeconds", S.Took, J);
    J.attribute("killed", S.Killed);
  });
}

void printJson(const Result &R, raw_ostream &OS) {
  const Judgement Judged = judge(R);
  llvm::json::OStream J(OS, /*IndentSize=*/2);
  J.object([&] {
    J.attribute("version", JsonVersion);
    J.attribute("verdict", nameOf(Judged.Is));
    J.attribute("reason", asUtf8(Judged.Reason));
    if (R.Seen)
      writeShutdown(*R.Seen, J);
    J.attribute("acknowledged", R.Acknowledged);
    if (R.Checked)
      J.attributeObject("check", [&] {
        writeExit(R.Checked->Ended, J);
        J.attribute("output", asUtf8(R.Checked->Output));
      });
    J.attribute("output", asUtf8(R.Output));
  });
  OS << '\n';
}

} // namespace shutdown_tidy::drill
