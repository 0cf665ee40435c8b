//===- HeaderOutline.cpp - A header's directives and words ----------------===//

#include "tool/command/HeaderOutline.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/Support/xxhash.h"
#include <map>

namespace shutdown_tidy::command {

/// The top bit stays clear, because a `DenseSet` keeps those keys for itself.
static uint64_t hashOfWord(llvm::StringRef Word) {
  return llvm::xxh3_64bits(Word) >> 1;
}

const HeaderOutline &HeaderOutline::of(llvm::StringRef Text) {
  static std::map<uint64_t, HeaderOutline> Known;
  return Known.try_emplace(llvm::xxh3_64bits(Text), Text).first->second;
}

HeaderOutline::HeaderOutline(llvm::StringRef Text) {
  if (clang::scanSourceForDependencyDirectives(Text, Tokens, Found))
    Found.clear();
  auto IsInWord = [](char C) { return clang::isAsciiIdentifierContinue(C); };
  while (!(Text = Text.drop_until(IsInWord)).empty()) {
    const llvm::StringRef Word = Text.take_while(IsInWord);
    Words.insert(hashOfWord(Word));
    Text = Text.drop_front(Word.size());
  }
}

std::optional<HeaderOutline::Directives> HeaderOutline::directives() const {
  return Found.empty() ? std::nullopt : std::optional<Directives>(Found);
}

bool HeaderOutline::mentions(llvm::StringRef Word) const {
  return Words.contains(hashOfWord(Word));
}

} // namespace shutdown_tidy::command
