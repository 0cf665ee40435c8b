//===- Baseline.cpp - The findings that a project has accepted ------------===//

#include "tool/command/Baseline.h"
#include "tool/command/Json.h"
#include "tool/command/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <set>

using llvm::StringRef;
namespace json = llvm::json;

namespace shutdown_tidy::command {

constexpr int64_t Version = 1;

static bool operator<(const BaselineEntry &A, const BaselineEntry &B) {
  return std::tie(A.Check, A.Subject, A.File) <
         std::tie(B.Check, B.Subject, B.File);
}

static bool fromJSON(const json::Value &Value, BaselineEntry &Entry,
                     json::Path Where) {
  json::ObjectMapper Object(Value, Where);
  return Object && Object.map("file", Entry.File) &&
         Object.map("check", Entry.Check) &&
         Object.map("subject", Entry.Subject);
}

llvm::Expected<Baseline> parseBaseline(StringRef Text) {
  llvm::Expected<json::Value> Document = parseJson(Text);
  if (!Document)
    return Document.takeError();
  json::Path::Root Where("baseline");
  json::ObjectMapper Object(*Document, Where);
  int64_t Stored = 0;
  if (!Object || !Object.map("version", Stored))
    return Where.getError();
  if (Stored != Version)
    return llvm::createStringError("it has version " + llvm::Twine(Stored) +
                                   ", and this shutdown-tidy reads version " +
                                   llvm::Twine(Version));
  Baseline Entries;
  if (!Object.map("findings", Entries))
    return Where.getError();
  return Entries;
}

void printBaseline(llvm::raw_ostream &OS, const Baseline &Entries) {
  json::OStream Out(OS, /*IndentSize=*/2);
  Out.object([&] {
    Out.attribute("version", Version);
    Out.attributeArray("findings", [&] {
      for (const BaselineEntry &Entry : Entries)
        Out.value(json::Object{{"check", Entry.Check},
                               {"file", Entry.File},
                               {"subject", Entry.Subject}});
    });
  });
  OS << '\n';
}

static BaselineEntry entryFor(const rules::Finding &F, StringRef Root) {
  // A header may lie beside the folder of the sources.
  std::string File = F.Where.File;
  for (; !Root.empty() && File == F.Where.File;
       Root = llvm::sys::path::parent_path(Root))
    File = relativePath(F.Where.File, Root);
  return {asUtf8(File), F.Check, asUtf8(rules::identityOf(F))};
}

Baseline makeBaseline(llvm::ArrayRef<rules::Finding> Findings, StringRef Root) {
  Baseline Entries;
  for (const rules::Finding &F : Findings)
    Entries.push_back(entryFor(F, Root));
  // Not by line, so that moving code does not change the file.
  llvm::sort(Entries);
  return Entries;
}

Baseline applyBaseline(Baseline Entries, std::vector<rules::Finding> &Findings,
                       StringRef Root) {
  std::multiset<BaselineEntry> Unused(Entries.begin(), Entries.end());
  auto Take = [&](const BaselineEntry &Wanted) {
    auto Found = Unused.find(Wanted);
    if (Found == Unused.end())
      return false;
    Unused.erase(Found);
    return true;
  };
  llvm::erase_if(Findings, [&](const rules::Finding &F) {
    return Take(entryFor(F, Root));
  });

  // The root moves when the database gains or loses a folder, say the tests.
  // An entry whose path then leads nowhere goes by the end of the path.
  llvm::erase_if(Findings, [&](const rules::Finding &F) {
    BaselineEntry Wanted = entryFor(F, Root);
    for (StringRef Tail = F.Where.File; !Tail.empty();
         Tail = Tail.split('/').second) {
      Wanted.File = Tail;
      if (!llvm::sys::fs::exists(Root + "/" + Tail) && Take(Wanted))
        return true;
    }
    return false;
  });
  return Baseline(Unused.begin(), Unused.end());
}

} // namespace shutdown_tidy::command
