//===- Fixes.cpp - From a finding's fix to replacements -------------------===//

#include "tool/Fixes.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Format/Format.h"
#include "clang/Tooling/Inclusions/HeaderIncludes.h"

using clang::tooling::Replacement;
using llvm::StringRef;

namespace shutdown_tidy::tool {

std::optional<unsigned> offsetOf(clang::FullSourceLoc InFile,
                                 facts::Position At) {
  if (InFile.isInvalid() || !At || At.Column == 0)
    return std::nullopt;
  // The manager has a table of lines, but moves what is out of range.
  const clang::SourceManager &Sources = InFile.getManager();
  const clang::FullSourceLoc Line(
      Sources.translateLineCol(InFile.getFileID(), At.Line, 1), Sources);
  const StringRef Before =
      InFile.getBufferData().substr(Line.getFileOffset(), At.Column - 1);
  if (Line.getLineNumber() != At.Line || Before.size() != At.Column - 1 ||
      Before.contains('\n') || Before.contains('\r'))
    return std::nullopt;
  return Line.getFileOffset() + Before.size();
}

/// Nothing if \p Text already includes \p Header.
static std::optional<Replacement> includeIn(StringRef File, StringRef Text,
                                            StringRef Header) {
  // This style keeps the C++ library apart from C's and from the project.
  clang::tooling::HeaderIncludes Includes(
      File, Text,
      clang::format::getGoogleStyle(clang::format::FormatStyle::LK_Cpp)
          .IncludeStyle);
  std::optional<Replacement> Insertion = Includes.insert(
      Header, /*IsAngled=*/true, clang::tooling::IncludeDirective::Include);
  if (!Insertion)
    return std::nullopt;
  return Replacement(
      File, Insertion->getOffset(), 0,
      (Insertion->getReplacementText().drop_back() + Text.detectEOL()).str());
}

ReplacementsByFile toReplacements(const rules::Finding &F, FileOpener Open,
                                  InsertedIncludes &Inserted) {
  ReplacementsByFile Result;
  InsertedIncludes Now = Inserted;
  for (const facts::Edit &Edit : F.Fix) {
    const clang::FullSourceLoc File = Open(Edit.File);
    std::optional<unsigned> Begin = offsetOf(File, Edit.Replaced.Begin);
    std::optional<unsigned> End = offsetOf(File, Edit.Replaced.End);
    if (!Begin || !End || *End < *Begin)
      return {};

    clang::tooling::Replacements &InFile = Result[Edit.File];
    if (llvm::errorToBool(
            InFile.add({Edit.File, *Begin, *End - *Begin, Edit.Text})))
      return {};
    if (F.FixInclude.empty() || !Now.emplace(Edit.File, F.FixInclude).second)
      continue;
    if (auto Include = includeIn(Edit.File, File.getBufferData(), F.FixInclude))
      if (llvm::errorToBool(InFile.add(*Include)))
        return {};
  }
  Inserted = std::move(Now);
  return Result;
}

} // namespace shutdown_tidy::tool
