//===- Reporter.cpp - From findings to clang-tidy's diagnostics -----------===//

#include "tool/plugin/Reporter.h"
#include "tool/Filters.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/CommandLine.h"

using namespace clang;

namespace shutdown_tidy::tool {
namespace {

/// clang-tidy shows what has this name whichever checks are enabled.
constexpr StringRef BadInputName = "clang-tidy-config";
constexpr StringRef GapName = "shutdown-incomplete-analysis";

std::string absolute(const FileManager &Files, StringRef Path) {
  llvm::SmallString<256> Result(Path);
  Files.makeAbsolutePath(Result);
  llvm::sys::path::remove_dots(Result, /*remove_dot_dot=*/true);
  return std::string(Result);
}

/// Whether the host is a clang-tidy that neither applies nor exports fixes.
bool onlyShowsFixes() {
  const auto &Options = llvm::cl::getRegisteredOptions();
  return llvm::all_of(
      std::array{"fix", "fix-errors", "fix-notes", "export-fixes"},
      [&](StringRef Name) {
        const llvm::cl::Option *Option = Options.lookup(Name);
        return Option && Option->getNumOccurrences() == 0;
      });
}

bool entersProjectCode(const facts::Unit &Facts, const facts::Location &Where) {
  using facts::Op;
  for (const facts::Function &F : Facts.Functions)
    for (const facts::Instruction &I : F.Code)
      if (I.At.Line == Where.At.Line && I.At.Column == Where.At.Column &&
          F.Where.File == Where.File &&
          llvm::is_contained(
              {Op::Call, Op::CallVirtual, Op::CallValue, Op::Destroy}, I.Kind))
        return true;
  return false;
}

} // namespace

Reporter::Reporter(tidy::ClangTidyContext &Tidy, Preprocessor &PP,
                   StringRef EnabledCheck)
    : Tidy(Tidy), PP(PP), Sources(PP.getSourceManager()),
      EnabledCheck(EnabledCheck),
      MainFile(absolute(PP.getFileManager(), Tidy.getCurrentFile())),
      CompileDirectory(absolute(PP.getFileManager(), ".")) {}

bool Reporter::isMain(StringRef File) const {
  OptionalFileEntryRef Entry = PP.getFileManager().getOptionalFileRef(File);
  return File == MainFile ||
         (Entry && Sources.isMainFile(Entry->getFileEntry()));
}

bool Reporter::isInUnit(const facts::Location &Where) const {
  if (!Where)
    return false;
  auto Entry = PP.getFileManager().getOptionalFileRef(Where.File);
  return isMain(Where.File) || (Entry && PP.alreadyIncluded(*Entry));
}

FileID Reporter::open(StringRef File) {
  auto [Known, IsNew] = Opened.try_emplace(File);
  FileID &ID = Known->second;
  if (!IsNew)
    return ID;
  // Entering a header anew is cheaper than searching a preamble for it, and
  // serves as well for a file that this unit does not include.
  if (isMain(File))
    ID = Sources.getMainFileID();
  else if (auto Entry = PP.getFileManager().getOptionalFileRef(File))
    ID = Sources.createFileID(*Entry, SourceLocation(), SrcMgr::C_User);
  return ID;
}

SourceLocation Reporter::locate(const facts::Location &Where) {
  FileID File = Where ? open(Where.File) : FileID();
  if (File.isInvalid())
    return {};
  return Sources.translateLineCol(File, Where.At.Line,
                                  std::max(Where.At.Column, 1U));
}

/// The line of the main file that brings \p Header in, or else its start.
SourceLocation Reporter::includeOf(StringRef Header) const {
  FileID Main = Sources.getMainFileID();
  auto Entry = PP.getFileManager().getOptionalFileRef(Header);
  FileID File = Entry ? Sources.translateFile(*Entry) : FileID();
  while (File.isValid()) {
    auto [Includer, Offset] = Sources.getDecomposedIncludedLoc(File);
    // In clangd the preamble is a file of its own, with the same offsets.
    if (Includer.isValid() &&
        (Includer == Main || Includer == Sources.getPreambleFileID()))
      return Sources.getComposedLoc(Main, Offset);
    File = Includer;
  }
  return Sources.getLocForStartOfFile(Main);
}

std::vector<FixItHint> Reporter::hintsFor(const rules::Finding &F) {
  // An editor applies each fix alone.
  if (inEditor())
    Inserted.clear();
  auto Open = [&](StringRef File) {
    FileID ID = open(File);
    return ID.isValid() && Sources.getBufferDataOrNone(ID)
               ? FullSourceLoc(Sources.getLocForStartOfFile(ID), Sources)
               : FullSourceLoc();
  };
  std::vector<FixItHint> Hints;
  for (const auto &[File, Replacements] : toReplacements(F, Open, Inserted))
    for (const tooling::Replacement &R : Replacements) {
      SourceLocation Begin = Sources.getComposedLoc(open(File), R.getOffset());
      SourceLocation End =
          Sources.getComposedLoc(open(File), R.getOffset() + R.getLength());
      // Clang numbers a snippet from the first line that any hint is on, even
      // one that it does not show.
      if (onlyShowsFixes() && File == F.Where.File &&
          Sources.getSpellingLineNumber(Begin) < F.Where.At.Line)
        continue;
      Hints.push_back(FixItHint::CreateReplacement(
          CharSourceRange::getCharRange(Begin, End), R.getReplacementText()));
    }
  return Hints;
}

void Reporter::note(StringRef Name, SourceLocation Where, StringRef Message) {
  Tidy.diag(Name, Where, "%0", DiagnosticIDs::Note) << Message;
}

/// The last call in the main file on the way to the fault, or else the last
/// note there.
const rules::Note *Reporter::lastStepInMain(const rules::Finding &F,
                                            const facts::Unit &Facts) const {
  const rules::Note *Last = nullptr;
  for (const rules::Note &Note : llvm::reverse(F.Notes)) {
    if (!Note.Where || !isMain(Note.Where.File))
      continue;
    if (entersProjectCode(Facts, Note.Where))
      return &Note;
    Last = Last ? Last : &Note;
  }
  return Last;
}

void Reporter::report(const rules::Finding &F, const facts::Unit &Facts) {
  if (!isInUnit(F.Where))
    return;
  bool InHeader = !isMain(F.Where.File);
  const rules::Note *InMain = InHeader ? lastStepInMain(F, Facts) : nullptr;
  bool TouchesMain = !InHeader || InMain;
  if (!TouchesMain && !wantsHeader(Tidy.getOptions(), F.Where.File))
    return;

  SourceLocation Anchor = !InHeader     ? locate(F.Where)
                          : TouchesMain ? locate(InMain->Where)
                                        : includeOf(F.Where.File);
  SourceLocation Fault = locate(F.Where);
  // clangd drops a warning in a header.
  bool Moved = InHeader && inEditor();
  // A suppressed fix must not be the one that brings the include.
  llvm::SmallVector<tooling::Diagnostic, 0> LeftToHost;
  bool Suppressed =
      (Moved || !F.FixInclude.empty()) &&
      isSuppressed(F.Check, FullSourceLoc(Fault, Sources), LeftToHost);
  if (Moved && Suppressed)
    return;

  std::vector<FixItHint> Hints;
  if (!Suppressed)
    Hints = hintsFor(F);
  // clangd takes a remark for a note on the diagnostic before it.
  auto Level = F.isRemark() && !inEditor() ? DiagnosticIDs::Remark
                                           : DiagnosticIDs::Warning;
  Tidy.diag(F.Check, Moved ? Anchor : Fault, "%0", Level) << F.Message << Hints;
  // A note in the main file carries the warning past the header filter.
  if (!TouchesMain && !Moved)
    note(F.Check, Anchor, "the header is included here");
  for (const rules::Note &Note : F.Notes) {
    SourceLocation Where = locate(Note.Where);
    note(F.Check, Where.isValid() ? Where : Fault, Note.Message);
  }
  if (Moved)
    note(F.Check, Fault,
         F.isRemark() ? "the cause is here" : "the fault is here");
}

void Reporter::reportProblem(const facts::Problem &P, StringRef Name,
                             DiagnosticIDs::Level Level) {
  if (!ReportedProblems.emplace(P.Where, P.Message).second)
    return;
  // Only the main file is sure to be shown.
  SourceLocation Where = locate(P.Where);
  bool InMain = Where.isValid() && isMain(P.Where.File);
  SourceLocation Start = Sources.getLocForStartOfFile(Sources.getMainFileID());
  Tidy.diag(Name, InMain ? Where : Start, "%0", Level) << P.Message;
  if (Where.isValid() && !InMain)
    note(Name, Where, "the cause is here");
}

void Reporter::reportGap(const facts::Problem &P) {
  // A warning needs an enabled name, and a list of checks has no wildcard.
  reportProblem(P, Tidy.isCheckEnabled(GapName) ? GapName : EnabledCheck,
                DiagnosticIDs::Warning);
}

void Reporter::reportBadInput(const facts::Problem &P) {
  reportProblem({P.Where, "shutdown-tidy: " + P.Message}, BadInputName,
                DiagnosticIDs::Error);
}

} // namespace shutdown_tidy::tool
