//===- ReportText.cpp - Findings in Clang's form --------------------------===//

#include "tool/Printable.h"
#include "tool/command/Paths.h"
#include "tool/command/Report.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/TextDiagnostic.h"

using namespace clang;

namespace shutdown_tidy::command {

/// Clang shows no line this long, and would search through it for each finding.
static bool isFarInLine(const facts::Location &Where) {
  constexpr unsigned MaxShown = 4096;
  return Where.At.Column > MaxShown;
}

static void print(raw_ostream &OS, Sources &Text, const facts::Location &Where,
                  DiagnosticsEngine::Level Level, std::string Message,
                  ArrayRef<FixItHint> Hints = {}) {
  Message = tool::printable(Message);
  FullSourceLoc At = isFarInLine(Where) ? FullSourceLoc() : Text.locate(Where);
  if (At.isInvalid()) {
    if (Where)
      OS << tool::printablePath(displayPath(Where.File)) << ':' << Where.At.Line
         << ':' << Where.At.Column << ": ";
    else
      OS << "shutdown-tidy: ";
    TextDiagnostic::printDiagnosticLevel(OS, Level, OS.has_colors());
    if (OS.has_colors())
      OS.resetColor();
    OS << Message << '\n';
    return;
  }

  DiagnosticOptions &Options =
      At.getManager().getDiagnostics().getDiagnosticOptions();
  Options.ShowColors = OS.has_colors();
  OS.enable_colors(Options.ShowColors);
  LangOptions Language;
#if CLANG_VERSION_MAJOR >= 21
  TextDiagnostic Printer(OS, Language, Options);
#else
  TextDiagnostic Printer(OS, Language, &Options);
#endif
  Printer.emitDiagnostic(At, Level, Message, {}, Hints);
}

/// The part of the fix that can be drawn under the finding's own line.
static std::vector<FixItHint> hintsFor(const rules::Finding &F, Sources &Text) {
  std::vector<FixItHint> Hints;
  for (const facts::Edit &Edit : F.Fix)
    if (Edit.File == F.Where.File && !isFarInLine(F.Where) &&
        Edit.Replaced.Begin.Line == F.Where.At.Line)
      Hints.push_back(FixItHint::CreateReplacement(
          CharSourceRange::getCharRange(
              Text.locate({Edit.File, Edit.Replaced.Begin}),
              Text.locate({Edit.File, Edit.Replaced.End})),
          Edit.Text));
  return Hints;
}

void printText(raw_ostream &OS, const Report &R, Sources &Text) {
  for (const Reported &F : R.Findings) {
    auto Level = F.isRemark() ? DiagnosticsEngine::Remark
                 : F.Blocks   ? DiagnosticsEngine::Error
                              : DiagnosticsEngine::Warning;
    print(OS, Text, F.Where, Level, F.Message + " [" + F.Check + "]",
          hintsFor(F, Text));
    for (const rules::Note &Note : F.Notes)
      print(OS, Text, Note.Where ? Note.Where : F.Where,
            DiagnosticsEngine::Note, Note.Message);
  }
}

void printProblems(raw_ostream &OS, const Report &R, Sources &Text) {
  for (const facts::Problem &P : R.Problems)
    print(OS, Text, P.Where, DiagnosticsEngine::Error, P.Message);
}

void printWarning(raw_ostream &OS, const facts::Problem &P, Sources &Text) {
  print(OS, Text, P.Where, DiagnosticsEngine::Warning, P.Message);
}

void printNote(raw_ostream &OS, const facts::Problem &P, Sources &Text) {
  print(OS, Text, P.Where, DiagnosticsEngine::Note, P.Message);
}

} // namespace shutdown_tidy::command
