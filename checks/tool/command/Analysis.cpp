//===- Analysis.cpp - From compile commands to verdicts -------------------===//

#include "tool/command/Analysis.h"
#include "tool/command/Cache.h"
#include "tool/command/Paths.h"
#include "tool/command/Workers.h"
#include "llvm/ADT/DenseMap.h"

namespace shutdown_tidy::command {
namespace {

constexpr llvm::StringLiteral CrashMessage =
    "shutdown-tidy crashed on it; please report this, and leave the file out "
    "of the compile database meanwhile";

struct Outcome {
  ParsedFile File;
  bool Parsed = false;
  bool Cached = false;
  std::string CacheFailure;
};

Outcome obtain(const Compilation &C, const Configuration &Config,
               bool FullParse, Cache *Stored) {
  Outcome Result;
  llvm::Expected<Parser> P = Parser::create(C, Config, FullParse);
  if (!P) {
    Result.File.Error.Message = llvm::toString(P.takeError());
    return Result;
  }
  CacheEntry Entry;
  Entry.Key = P->key();
  if (auto Found = Stored ? Stored->find(Entry.Key) : std::nullopt) {
    Result.File = std::move(*Found);
    Result.Cached = true;
    return Result;
  }
  Entry.Parsed = P->parse(Entry.Inputs);
  Result.Parsed = true;
  if (Stored)
    Result.CacheFailure = llvm::toString(Stored->store(Entry));
  Result.File = std::move(Entry.Parsed);
  return Result;
}

std::string cannotAnalyse(llvm::StringRef File, llvm::StringRef Why) {
  return "cannot analyse '" + displayPath(File) + "': " + Why.str();
}

} // namespace

void Analysis::extract(const Database &Code) {
  llvm::ArrayRef<Compilation> Compilations = Code.Compilations;
  LacksFacts = !Code.Problems.empty();
  std::vector<const Configuration *> ConfigOf;
  for (const Compilation &C : Compilations)
    ConfigOf.push_back(&Configs.of(C.File));
  std::unique_ptr<Cache> Stored;
  if (!CacheDirectory.empty())
    Stored = std::make_unique<Cache>(CacheDirectory);

  std::vector<Outcome> Outcomes(Compilations.size());
  for (size_t Crashed :
       forEachInParallel(Outcomes.size(), R.Threads, "parsing", [&](size_t I) {
         Outcomes[I] =
             obtain(Compilations[I], *ConfigOf[I], R.FullParse, Stored.get());
       }))
    Outcomes[Crashed].File.Error.Message = CrashMessage;
  // A shard cannot tell what the others use.
  if (Stored && !R.Part)
    Stored->sweep();

  for (auto [C, Got] : llvm::zip_equal(Compilations, Outcomes)) {
    Parsed += Got.Parsed;
    Cached += Got.Cached;
    if (CacheFailure.empty())
      CacheFailure = std::move(Got.CacheFailure);
    add(C, std::move(Got.File));
  }
}

void Analysis::add(const Compilation &C, ParsedFile File) {
  if (!File.Error.Message.empty()) {
    ++Failed;
    Problems.push_back(
        {File.Error.Where, cannotAnalyse(C.File, File.Error.Message)});
  }
  llvm::append_range(Problems, File.Facts.Problems);
  if (File.Facts.MainFile.empty()) {
    LacksFacts = true;
    return;
  }
  for (const std::string &Target : llvm::drop_end(C.Targets))
    Units.emplace_back(File).Facts.Target = Target;
  Units.emplace_back(std::move(File)).Facts.Target = C.Targets.back();
}

void Analysis::judge() {
  std::vector<const facts::Unit *> Facts;
  Facts.reserve(Units.size());
  for (const ParsedFile &File : Units)
    Facts.push_back(&File.Facts);
  // What a file without facts defines must not pass for a library's.
  Programs = lifecycle::link(Facts, LacksFacts ? lifecycle::View::Partial
                                               : lifecycle::View::Database);

  std::vector<const Configuration *> ConfigOf;
  ConfigOf.reserve(Programs.size());
  for (const lifecycle::Program &P : Programs)
    ConfigOf.push_back(&Configs.of(P.Root->MainFile));
  Verdicts.resize(Programs.size());
  for (size_t Crashed :
       forEachInParallel(Programs.size(), R.Threads, "judging", [&](size_t I) {
         Verdicts[I] = rules::judge(Programs[I], ConfigOf[I]->Models,
                                    ConfigOf[I]->Settings.Rules);
       }))
    Verdicts[Crashed].Problems.push_back(
        {{}, cannotAnalyse(Programs[Crashed].Root->MainFile, CrashMessage)});
  for (const rules::Verdict &V : Verdicts)
    llvm::append_range(Problems, V.Problems);
}

void Analysis::storeSummaries() {
  if (CacheDirectory.empty() || !CacheFailure.empty())
    return;
  llvm::DenseMap<const facts::Unit *, const ParsedFile *> Owners;
  for (const ParsedFile &File : Units)
    Owners[&File.Facts] = &File;
  std::vector<tool::JudgedProgram> Judged;
  for (auto [P, V] : llvm::zip_equal(Programs, Verdicts)) {
    const Configuration &C = Configs.of(P.Root->MainFile);
    Judged.push_back({&P, &V, C.Settings.Rules, C.Models.fingerprint()});
  }
  CacheFailure = llvm::toString(
      tool::storeSummaries(CacheDirectory, Judged, [&](const facts::Unit &U) {
        return Owners.lookup(&U)->Files;
      }));
}

} // namespace shutdown_tidy::command
