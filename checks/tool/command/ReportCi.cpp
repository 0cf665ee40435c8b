//===- ReportCi.cpp - Findings for GitHub and GitLab ----------------------===//

#include "tool/Printable.h"
#include "tool/command/Json.h"
#include "tool/command/Paths.h"
#include "tool/command/Report.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"
#include <fmt/format.h>

using llvm::StringRef;
namespace json = llvm::json;

namespace shutdown_tidy::command {

/// Neither format has related locations, so notes follow the message.
static std::string withNotes(const rules::Finding &F, StringRef Checkout) {
  std::string Text = F.Message;
  for (const rules::Note &Note : F.Notes) {
    Text += '\n';
    if (Note.Where)
      Text += fmt::format("{}:{}: ", relativePath(Note.Where.File, Checkout),
                          Note.Where.At.Line);
    Text += Note.Message;
  }
  return Text;
}

/// Escapes what would end a workflow command, and \p AlsoSpecial.
static std::string escape(StringRef Text, StringRef AlsoSpecial = "") {
  std::string Result;
  for (char C : Text) {
    if (StringRef("%\r\n").contains(C) || AlsoSpecial.contains(C))
      Result += fmt::format("%{:02X}", unsigned(C));
    else
      Result += C;
  }
  return tool::printable(Result);
}

/// Whether a CI system could show the file.
static bool isInFile(const facts::Location &Where) {
  return Where && Where.File != deploy::StandardInput;
}

void printGitHub(llvm::raw_ostream &OS, const Report &R, Sources &Text) {
  auto Annotate = [&](StringRef Level, const facts::Location &Where,
                      StringRef Title, StringRef Message) {
    OS << "::" << Level << ' ';
    if (isInFile(Where))
      OS << "file=" << escape(relativePath(Where.File, R.Checkout), ":,")
         << ",line=" << Where.At.Line << ",col=" << Text.characterColumn(Where)
         << ',';
    OS << "title=" << Title << "::";
    // GitHub keeps ten annotations of a level for each step. Of the others the
    // log has only the message.
    if (Where)
      OS << escape(relativePath(Where.File, R.Checkout)) << ':' << Where.At.Line
         << ": ";
    OS << escape(Message) << '\n';
  };
  for (const Reported &F : R.Findings)
    Annotate(F.Blocks       ? "error"
             : F.isRemark() ? "notice"
                            : "warning",
             F.Where, F.Check, withNotes(F, R.Checkout));
  for (const facts::Problem &P : R.Problems)
    Annotate("error", P.Where, ProblemName, P.Message);
}

void printGitLab(llvm::raw_ostream &OS, const Report &R) {
  json::Array Issues;
  auto Add = [&](StringRef Severity, const facts::Location &Where,
                 StringRef Check, StringRef Message, StringRef Fingerprint) {
    // Every issue must have a place.
    std::string Path =
        isInFile(Where) ? relativePath(Where.File, R.Checkout) : ".";
    json::Object Lines{{"begin", isInFile(Where) ? Where.At.Line : 1}};
    Issues.push_back(
        json::Object{{"check_name", Check},
                     {"description", asUtf8(Message)},
                     {"fingerprint", Fingerprint.str()},
                     {"severity", Severity},
                     {"location", json::Object{{"path", asUtf8(Path)},
                                               {"lines", std::move(Lines)}}}});
  };
  for (const Reported &F : R.Findings)
    Add(F.Blocks       ? "critical"
        : F.isRemark() ? "info"
                       : "minor",
        F.Where, F.Check, withNotes(F, R.Checkout), F.Fingerprint);
  for (const facts::Problem &P : R.Problems) {
    std::string Identity =
        fmt::format("{}:{}:{}", relativePath(P.Where.File, R.Checkout),
                    P.Where.At.Line, P.Message);
    Add("blocker", P.Where, ProblemName, P.Message,
        fmt::format("{:016x}", llvm::xxh3_64bits(Identity)));
  }
  OS << llvm::formatv("{0:2}\n", json::Value(std::move(Issues)));
}

} // namespace shutdown_tidy::command
