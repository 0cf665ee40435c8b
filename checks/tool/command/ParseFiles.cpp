//===- ParseFiles.cpp - Parses many files, sharing their headers ----------===//

#include "tool/command/ParseFiles.h"
#include "facts/Archive.h"
#include "tool/command/HeaderSharing.h"
#include "tool/command/Paths.h"
#include "tool/command/Workers.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/Sequence.h"
#include <deque>

namespace shutdown_tidy::command {
namespace {

class Batch {
public:
  Batch(llvm::ArrayRef<FileToParse> Files, const Request &R)
      : Files(Files), R(R), Shares(Files.size()) {}

  void planSharing();
  void
  parse(llvm::function_ref<void(size_t, llvm::Expected<std::string>)> Take);

private:
  struct Share {
    const SharedHeaders *Headers = nullptr;
    uint64_t ProjectTokens = 0;
  };

  llvm::Expected<Parser> parserOf(size_t File) const {
    return Parser::create(*Files[File].From, *Files[File].Config, R.FullParse);
  }
  std::string nameOf(size_t File) const {
    return displayPath(Files[File].From->File);
  }
  template <class Result, class Function>
  void survey(llvm::StringRef Verb, llvm::ArrayRef<size_t> Jobs, Function Work,
              llvm::function_ref<void(size_t, Result)> Take);
  CacheEntry parse(size_t File);

  llvm::ArrayRef<FileToParse> Files;
  const Request &R;
  std::vector<SharedHeaders> Plan;
  std::vector<Share> Shares;
  /// In a worker: the headers of its latest file, and their image.
  const SharedHeaders *Latest = nullptr;
  std::optional<PrecompiledHeaders> Precompiled;
};

/// A file that fails here shares nothing, and its parse says what is wrong.
template <class Result, class Function>
void Batch::survey(llvm::StringRef Verb, llvm::ArrayRef<size_t> Jobs,
                   Function Work,
                   llvm::function_ref<void(size_t, Result)> Take) {
  auto Encode = [&](size_t File) {
    std::optional<Parser> P = llvm::expectedToOptional(parserOf(File));
    return P ? facts::encode(Work(P->frontend())) : "";
  };
  auto Decode = [&](size_t File, llvm::Expected<std::string> Bytes) {
    if (Result Value{}; facts::decode(
            llvm::expectedToOptional(std::move(Bytes)).value_or(""), Value))
      Take(File, std::move(Value));
  };
  runInWorkers(
      {Verb, Jobs, [&](size_t File) { return nameOf(File); }, Encode, Decode},
      R);
}

void Batch::planSharing() {
  const HeaderSharing Empty(countWorkers(R));
  if (R.FullParse || !Empty.canPayFor(Files.size()))
    return;
  std::map<std::pair<uint64_t, uint64_t>, std::vector<size_t>> Alike;
  survey<uint64_t>(
      "reading flags", llvm::to_vector(llvm::seq(Files.size())),
      [](const Frontend &Clang) { return Clang.hashFlags(); },
      [&](size_t File, uint64_t Flags) {
        Alike[{Flags, Files[File].Config->Models.fingerprint()}].push_back(
            File);
      });
  std::deque<HeaderSharing> Groups;
  llvm::MapVector<size_t, HeaderSharing *> GroupOf;
  for (const std::vector<size_t> &Group : llvm::make_second_range(Alike))
    if (Empty.canPayFor(Group.size())) {
      Groups.push_back(Empty);
      for (size_t File : Group)
        GroupOf[File] = &Groups.back();
    }
  survey<HeaderScan>("scanning",
                     llvm::to_vector(llvm::make_first_range(GroupOf)),
                     scanHeaders, [&](size_t File, const HeaderScan &Scan) {
                       GroupOf[File]->add(File, Scan.Movable);
                       Shares[File].ProjectTokens = Scan.ProjectTokens;
                     });
  for (const HeaderSharing &Group : Groups)
    llvm::append_range(Plan, Group.plan());
  for (const SharedHeaders &Headers : Plan)
    for (size_t File : Headers.Files)
      Shares[File].Headers = &Headers;
}

CacheEntry Batch::parse(size_t File) {
  CacheEntry Entry;
  llvm::Expected<Parser> P = parserOf(File);
  if (!P) {
    Entry.Parsed.Error.Message = llvm::toString(P.takeError());
    return Entry;
  }
  const auto [Headers, ProjectTokens] = Shares[File];
  if (std::exchange(Latest, Headers) != Headers) {
    Precompiled.reset();
    if (Headers)
      Precompiled.emplace(P->frontend(), Headers->Names,
                          Files[File].Config->Models);
  }
  std::optional<Parser::Prefix> Shared;
  if (Precompiled && Precompiled->isUsable())
    Shared.emplace(Parser::Prefix{*Precompiled, ProjectTokens});
  Entry.Key = P->key();
  Entry.Parsed = P->parse(Shared ? &*Shared : nullptr, Entry.Inputs);
  return Entry;
}

void Batch::parse(
    llvm::function_ref<void(size_t, llvm::Expected<std::string>)> Take) {
  // A worker holds one image at a time, so its users come in a row.
  std::vector<size_t> Jobs;
  for (const SharedHeaders &Headers : Plan)
    llvm::append_range(Jobs, Headers.Files);
  for (const auto &[File, Own] : llvm::enumerate(Shares))
    if (!Own.Headers)
      Jobs.push_back(File);
  runInWorkers({"parsing", Jobs, [&](size_t File) { return nameOf(File); },
                [&](size_t File) { return facts::encode(parse(File)); }, Take},
               R);
}

} // namespace

void parseFiles(
    llvm::ArrayRef<FileToParse> Files, const Request &R,
    llvm::function_ref<void(size_t, llvm::Expected<std::string>)> Take) {
  Batch All(Files, R);
  All.planSharing();
  All.parse(Take);
}

} // namespace shutdown_tidy::command
