//===- Sources.cpp - The text that findings point into --------------------===//

#include "tool/command/Sources.h"
#include "tool/Filters.h"
#include "tool/Fixes.h"
#include "tool/Printable.h"
#include "tool/command/Paths.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace shutdown_tidy::command {

void Sources::add(StringRef Path, StringRef Text, StringRef Mark) {
  File &F = Files[Path];
  F.Name = tool::printablePath(displayPath(Path));
  F.Mark = Mark;
  F.Text = Text;
  F.IsAscii = llvm::isASCII(Text);
  F.Manager = std::make_unique<SourceManagerForFile>(F.Name, F.Text);
  SourceManager &Manager = F.Manager->get();
  Manager.getDiagnostics().setClient(new IgnoringDiagConsumer);
  // Clang refuses UTF-16, for one.
  if (!Manager.getBufferOrNone(Manager.getMainFileID()))
    F.Manager.reset();
}

const Sources::File &Sources::open(StringRef Path) {
  if (!Files.contains(Path))
    if (auto Text = llvm::MemoryBuffer::getFile(Path))
      add(Path, (*Text)->getBuffer());
  return Files[Path];
}

std::optional<StringRef> Sources::text(StringRef Path) {
  const File &F = open(Path);
  return F.Manager ? std::optional<StringRef>(F.Text) : std::nullopt;
}

FullSourceLoc Sources::locate(const facts::Location &Where) {
  if (!Where || !open(Where.File).Manager)
    return {};
  SourceManager &Manager = open(Where.File).Manager->get();
  return FullSourceLoc(Manager.translateLineCol(Manager.getMainFileID(),
                                                Where.At.Line,
                                                std::max(Where.At.Column, 1U)),
                       Manager);
}

unsigned Sources::characterColumn(const facts::Location &Where) {
  StringRef Text = text(Where.File).value_or("");
  std::optional<unsigned> Offset =
      open(Where.File).IsAscii ? std::nullopt
                               : tool::offsetOf(locate(Where), Where.At);
  if (!Offset)
    return std::max(Where.At.Column, 1U);
  StringRef Before = Text.take_front(*Offset).take_back(Where.At.Column - 1);
  Before.consume_front("\xEF\xBB\xBF");
  return 1 + llvm::count_if(Before, [](char C) { return (C & 0xC0) != 0x80; });
}

bool Sources::isSuppressed(const rules::Finding &F,
                           std::vector<facts::Problem> &Problems) {
  FullSourceLoc At = locate(F.Where);
  if (At.isInvalid())
    return false;
  llvm::SmallVector<tooling::Diagnostic, 0> Unbalanced;
  bool Suppressed = tool::isSuppressed(F.Check, At, Unbalanced);
  const SourceManager &Manager = At.getManager();
  for (const tooling::Diagnostic &D : Unbalanced) {
    FileID ID = Manager.getMainFileID();
    Problems.push_back({{F.Where.File,
                         {Manager.getLineNumber(ID, D.Message.FileOffset),
                          Manager.getColumnNumber(ID, D.Message.FileOffset)}},
                        D.Message.Message});
  }
  return Suppressed;
}

} // namespace shutdown_tidy::command
