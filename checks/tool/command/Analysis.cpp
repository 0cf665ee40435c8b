//===- Analysis.cpp - From compile commands to verdicts -------------------===//

#include "tool/command/Analysis.h"
#include "facts/Archive.h"
#include "lifecycle/link/Symbols.h"
#include "rules/Dump.h"
#include "tool/command/ParseFiles.h"
#include "tool/command/Paths.h"
#include "tool/command/Workers.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/ThreadPool.h"

namespace shutdown_tidy::command {
namespace {

/// On threads, which share the hashes of the headers.
void lookUp(Cache &Stored, llvm::ArrayRef<Compilation> Compilations,
            llvm::ArrayRef<const Configuration *> ConfigOf, const Request &R,
            llvm::MutableArrayRef<std::optional<ParsedFile>> Files) {
  llvm::CrashRecoveryContext::Enable();
  llvm::DefaultThreadPool Pool(llvm::hardware_concurrency(R.Threads));
  for (size_t I = 0; I < Files.size(); ++I)
    Pool.async([&, I] {
      // What goes wrong here does so again in a worker, which reports it.
      llvm::CrashRecoveryContext().RunSafely([&] {
        if (auto P = llvm::expectedToOptional(
                Parser::create(Compilations[I], *ConfigOf[I], R.FullParse)))
          Files[I] = Stored.find(P->key());
      });
    });
  Pool.wait();
  llvm::CrashRecoveryContext::Disable();
}

/// Reads a worker's result into \p Value.
template <class T>
llvm::Error receive(llvm::Expected<std::string> &Bytes, T &Value) {
  if (!Bytes)
    return Bytes.takeError();
  if (facts::decode(*Bytes, Value))
    return llvm::Error::success();
  Value = T();
  return llvm::createStringError("its result is damaged; please report this");
}

std::string cannotAnalyse(llvm::StringRef File, llvm::StringRef Why) {
  return "cannot analyse '" + displayPath(File) + "': " + Why.str();
}

} // namespace

void Analysis::noteCacheFailure(llvm::Error Failure) {
  std::string Message = llvm::toString(std::move(Failure));
  if (CacheFailure.empty())
    CacheFailure = std::move(Message);
}

void Analysis::extract(const Database &Code) {
  llvm::ArrayRef<Compilation> Compilations = Code.Compilations;
  LacksFacts = !Code.Problems.empty();
  std::vector<const Configuration *> ConfigOf;
  for (const Compilation &C : Compilations)
    ConfigOf.push_back(&Configs.of(C.Sources.front()));
  std::optional<Cache> Stored;
  if (!CacheDirectory.empty())
    Stored.emplace(CacheDirectory);

  std::vector<std::optional<ParsedFile>> Files(Compilations.size());
  if (Stored && !Stored->isEmpty())
    lookUp(*Stored, Compilations, ConfigOf, R, Files);
  std::vector<size_t> Missing;
  std::vector<FileToParse> Jobs;
  for (const auto &[I, File] : llvm::enumerate(Files))
    if (!File) {
      Missing.push_back(I);
      Jobs.push_back({&Compilations[I], ConfigOf[I]});
    }
  Cached = Files.size() - Missing.size();

  parseFiles(Jobs, R, [&](size_t Job, llvm::Expected<std::string> Bytes) {
    CacheEntry Entry;
    if (llvm::Error Bad = receive(Bytes, Entry))
      Entry.Parsed.Error.Message = llvm::toString(std::move(Bad));
    Parsed += Entry.Key != 0;
    Shared += Entry.Parsed.SharedHeaders;
    if (Stored && Entry.Key != 0)
      noteCacheFailure(Stored->store(Entry.Key, *Bytes));
    Files[Missing[Job]] = std::move(Entry.Parsed);
  });
  // A shard cannot tell what the others use.
  if (Stored && !R.Part)
    Stored->sweep();

  for (auto [C, File] : llvm::zip_equal(Compilations, Files))
    add(C, std::move(File).value_or(ParsedFile()));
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
  auto Add = [&](ParsedFile Copy, const std::string &Target) {
    ParsedFile &Unit = Units.emplace_back(std::move(Copy));
    Unit.Facts.Target = Target;
    Origins[&Unit.Facts] = {&Unit, &C};
  };
  for (const std::string &Target : llvm::drop_end(C.Targets))
    Add(File, Target);
  Add(std::move(File), C.Targets.back());
}

const Configuration &Analysis::configurationOf(const lifecycle::Program &P) {
  return Configs.of(originOf(*P.Root).Sources.front());
}

void Analysis::linkAndJudge() {
  std::vector<const facts::Unit *> Facts;
  Facts.reserve(Units.size());
  for (const ParsedFile &File : Units) {
    Facts.push_back(&File.Facts);
    Keys.add(File.Facts, File.Digest);
  }
  // What a file without facts defines must not pass for a library's.
  Programs = lifecycle::link(Facts, LacksFacts ? lifecycle::View::Partial
                                               : lifecycle::View::Database);
  for (const auto &[I, P] : llvm::enumerate(Programs)) {
    rules::Binary &B = Binaries.emplace_back();
    B.Id = I;
    B.Settings = configurationOf(P).Settings.Rules;
    if (P.HasMain)
      B.Judged.Shutdown.Main = P.Definitions->main()->Where;
    if (llvm::StringRef Name = rules::targetName(P.Root->Target); !Name.empty())
      B.Targets.push_back(Name.str());
  }
  choose();
  std::vector<size_t> Chosen;
  for (const rules::Binary &B : Binaries)
    if (B.IsChosen)
      Chosen.push_back(B.Id);
  if (R.Dump != rules::Stage::None) {
    llvm::buffer_ostream Buffered(llvm::errs());
    for (size_t I : Chosen)
      rules::dump(Buffered, R.Dump, Programs[I],
                  configurationOf(Programs[I]).Models, Binaries[I].Settings);
  }
  judge(Binaries, Chosen);
}

void Analysis::choose() {
  for (rules::Binary &B : Binaries)
    B.IsChosen = R.Programs.empty();
  for (const std::string &Name : R.Programs) {
    bool Found = false;
    for (rules::Binary &B : Binaries)
      if (B.isCalled(Name))
        Found = B.IsChosen = true;
    if (!Found)
      Problems.push_back({{},
                          "--program '" + Name +
                              "' names no program; give a build target, or the "
                              "file or the folder that has its 'main'"});
  }
}

uint64_t Analysis::keyOf(const rules::Binary &B) {
  const lifecycle::Program &P = Programs[B.Id];
  return Keys.of(P, configurationOf(P).Models.fingerprint(), B.Settings);
}

void Analysis::judge(llvm::MutableArrayRef<rules::Binary> All,
                     llvm::ArrayRef<size_t> Indices) {
  std::vector<size_t> Missing;
  for (size_t I : Indices) {
    if (const rules::Verdict *Known = Verdicts.find(keyOf(All[I])))
      All[I].Judged = *Known;
    else
      Missing.push_back(I);
  }
  Judged += Missing.size();

  auto ProgramOf = [&](size_t I) -> const auto & {
    return Programs[All[I].Id];
  };
  auto NameOf = [&](size_t I) {
    return displayPath(ProgramOf(I).Root->MainFile);
  };
  // A worker ends without freeing those of its last program.
  rules::Workings Latest;
  auto Work = [&](size_t I) {
    const lifecycle::Program &P = ProgramOf(I);
    return facts::encode(
        rules::judge(P, configurationOf(P).Models, All[I].Settings, &Latest));
  };
  auto Take = [&](size_t I, llvm::Expected<std::string> Bytes) {
    rules::Verdict V;
    if (llvm::Error Bad = receive(Bytes, V)) {
      V.Shutdown.Main = All[I].Judged.Shutdown.Main;
      V.Shutdown.PauseKnown = false;
      V.Problems.push_back({{},
                            cannotAnalyse(ProgramOf(I).Root->MainFile,
                                          llvm::toString(std::move(Bad)))});
      Unjudged.insert(All[I].Id);
    } else {
      Verdicts.add(keyOf(All[I]), V);
    }
    All[I].Judged = std::move(V);
  };
  runInWorkers({"judging", Missing, NameOf, Work, Take}, R);
}

void Analysis::store() {
  if (CacheDirectory.empty() || !CacheFailure.empty())
    return;
  // Room for a second set of options, or for another branch.
  noteCacheFailure(Verdicts.save(2 * Programs.size()));
  std::vector<tool::JudgedProgram> Stored;
  for (auto [P, B] : llvm::zip_equal(Programs, Binaries))
    if (B.IsChosen && !Unjudged.contains(B.Id))
      Stored.push_back(
          {&P, &B, keyOf(B), configurationOf(P).Models.fingerprint()});
  noteCacheFailure(
      tool::storeSummaries(CacheDirectory, Stored, [&](const facts::Unit &U) {
        return llvm::ArrayRef(Origins.lookup(&U).File->Files);
      }));
}

} // namespace shutdown_tidy::command
