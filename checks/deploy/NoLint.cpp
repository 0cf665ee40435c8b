//===- NoLint.cpp - Comments that suppress findings -----------------------===//

#include "deploy/NoLint.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"

namespace shutdown_tidy::deploy {

using llvm::StringRef;

static bool globMatches(StringRef Glob, StringRef Check) {
  auto Pattern = llvm::GlobPattern::create(Glob.trim());
  if (Pattern)
    return Pattern->match(Check);
  llvm::consumeError(Pattern.takeError());
  return false;
}

/// Whether the comment on \p Line has \p Directive, bare or for \p Check.
static bool hasDirective(StringRef Line, StringRef Directive, StringRef Check) {
  StringRef Rest = Line.substr(Line.find('#'));
  for (size_t At = Rest.find(Directive); At != StringRef::npos;
       At = Rest.find(Directive)) {
    Rest = Rest.drop_front(At + Directive.size());
    if (!Rest.consume_front("(")) {
      if (Rest.empty() || !llvm::isAlnum(Rest.front()))
        return true;
      continue;
    }
    for (const StringRef Glob : llvm::split(Rest.split(')').first, ','))
      if (globMatches(Glob, Check))
        return true;
  }
  return false;
}

static std::vector<bool> findCovered(const TextFile &File, StringRef Check) {
  std::vector<bool> Covered(File.lineCount() + 2);
  unsigned RegionStart = 0;
  for (unsigned Number = 1; Number <= File.lineCount(); ++Number) {
    const StringRef Line = File.line(Number);
    if (!Line.contains("NOLINT"))
      continue;
    if (hasDirective(Line, "NOLINT", Check))
      Covered[Number] = true;
    if (hasDirective(Line, "NOLINTNEXTLINE", Check))
      Covered[Number + 1] = true;
    if (RegionStart == 0 && hasDirective(Line, "NOLINTBEGIN", Check))
      RegionStart = Number + 1;
    // As in clang-tidy, a region that never ends suppresses nothing.
    if (RegionStart != 0 && hasDirective(Line, "NOLINTEND", Check))
      std::fill(Covered.begin() + std::exchange(RegionStart, 0),
                Covered.begin() + Number + 1, true);
  }
  return Covered;
}

bool NoLintComments::cover(StringRef Check, const facts::Location &Where) {
  const auto File = Files.find(Where.File);
  if (File == Files.end())
    return false;
  auto [Lines, IsNew] = Covered.try_emplace({Where.File, Check.str()});
  if (IsNew)
    Lines->second = findCovered(File->second, Check);
  return Where.At.Line < Lines->second.size() && Lines->second[Where.At.Line];
}

} // namespace shutdown_tidy::deploy
