//===- ApplyFixes.cpp - Rewrites the sources for --fix --------------------===//

#include "tool/command/ApplyFixes.h"
#include "tool/Fixes.h"
#include "tool/ReplaceFile.h"
#include "tool/SummaryFile.h"
#include "tool/command/Paths.h"
#include "llvm/Support/xxhash.h"

using llvm::StringRef;
namespace tooling = clang::tooling;

namespace shutdown_tidy::command {
namespace {

class Edits {
public:
  /// False, with nothing added, if a part of \p Fix clashes with an earlier
  /// one.
  bool add(const tool::ReplacementsByFile &Fix) {
    std::vector<tooling::Replacement> New;
    for (const auto &InFile : Fix)
      // Two findings may ask for the same edit.
      llvm::copy_if(InFile.second, std::back_inserter(New),
                    [&](const auto &Edit) { return Known.count(Edit) == 0; });
    // A single edit needs no copy to go back to.
    tool::ReplacementsByFile Before;
    if (New.size() > 1)
      for (const auto &InFile : Fix)
        Before[InFile.first] = ByFile[InFile.first];
    for (const tooling::Replacement &Edit : New)
      if (llvm::errorToBool(ByFile[Edit.getFilePath().str()].add(Edit))) {
        for (auto &[File, Earlier] : Before)
          ByFile[File] = std::move(Earlier);
        return false;
      }
    Known.insert(New.begin(), New.end());
    return true;
  }

  tool::ReplacementsByFile ByFile;

private:
  std::set<tooling::Replacement> Known;
};

/// No file changes until the new text of every one is on the disk.
llvm::Error write(const tool::ReplacementsByFile &All, Sources &Text) {
  auto CannotWrite = [](StringRef File, llvm::Error Cause, StringRef Effect) {
    return llvm::createStringError("cannot write '" + displayPath(File) +
                                   "': " + llvm::toString(std::move(Cause)) +
                                   Effect);
  };
  std::map<std::string, tool::PendingFile> Pending;
  for (const auto &[File, InFile] : All) {
    if (InFile.empty())
      continue;
    const std::string Fixed =
        Text.markOf(File).str() + llvm::cantFail(tooling::applyAllReplacements(
                                      Text.text(File).value_or(""), InFile));
    if (llvm::Error Bad =
            tool::PendingFile::write(File, Fixed, tool::FileKind::Users)
                .moveInto(Pending[File]))
      return CannotWrite(File, std::move(Bad), "; no fix was applied");
  }
  for (auto &[File, New] : Pending)
    if (llvm::Error Bad = New.commit())
      return CannotWrite(File, std::move(Bad),
                         File == Pending.begin()->first
                             ? "; no fix was applied"
                             : "; only the files before it were fixed");
  return llvm::Error::success();
}

} // namespace

unsigned applyFixes(Report &R, const std::deque<ParsedFile> &Units,
                    Sources &Text) {
  llvm::StringMap<uint64_t> Hashes;
  for (const ParsedFile &Unit : Units)
    for (const tool::FileDigest &File : Unit.Files)
      Hashes[File.Path] = File.Hash;
  llvm::StringMap<bool> Unchanged;
  auto OpenAsJudged = [&](StringRef File) {
    auto [Known, IsNew] = Unchanged.try_emplace(File, false);
    if (std::optional<StringRef> Read = Text.text(File); IsNew && Read) {
      const uint64_t Hash =
          llvm::xxh3_64bits((Text.markOf(File) + *Read).str());
      // A manifest's text is the one that was judged.
      Known->second = Hashes.try_emplace(File, Hash).first->second == Hash &&
                      tool::summary::hasText({File.str(), Hash});
    }
    return Known->second ? Text.locate({File.str(), {1, 1}})
                         : clang::FullSourceLoc();
  };

  unsigned Applied = 0;
  Edits All;
  tool::InsertedIncludes Inserted;
  for (const Reported &F : R.Findings) {
    tool::InsertedIncludes WithThis = Inserted;
    tool::ReplacementsByFile Fix =
        tool::toReplacements(F, OpenAsJudged, WithThis);
    if (Fix.empty() || !All.add(Fix))
      continue;
    Inserted = std::move(WithThis);
    ++Applied;
  }
  if (llvm::Error Failed = write(All.ByFile, Text)) {
    R.Problems.push_back({{}, llvm::toString(std::move(Failed))});
    return 0;
  }
  return Applied;
}

} // namespace shutdown_tidy::command
