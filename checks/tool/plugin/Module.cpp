//===- Module.cpp - Our checks, as clang-tidy and clangd see them ---------===//

#include "clang-tidy/ClangTidyCheck.h"
#include "clang-tidy/ClangTidyModule.h"
#include "facts/Extract.h"
#include "rules/Deployment.h"
#include "rules/Dump.h"
#include "tool/Filters.h"
#include "tool/Settings.h"
#include "tool/Summaries.h"
#include "tool/plugin/Reporter.h"
#include "clang/Basic/Version.h"
#include "llvm/Support/CrashRecoveryContext.h"
#if CLANG_VERSION_MAJOR < 22
#include "clang-tidy/ClangTidyModuleRegistry.h"
#endif

using namespace clang;
using namespace clang::tidy;

namespace shutdown_tidy::tool {
namespace {

/// The rules share one analysis, so the first enabled check does the work of
/// them all and reports under their names. The others only exist.
class ShutdownCheck : public ClangTidyCheck {
public:
  ShutdownCheck(StringRef Name, ClangTidyContext *Context)
      : ClangTidyCheck(Name, Context), Name(Name), Tidy(*Context) {
    // This is how --verify-config learns which options exist.
    if (llvm::StringSet<> *Known = Tidy.getOptionsCollector()) {
      ClangTidyOptions::OptionMap Ours;
      storeSettings({}, Ours);
      for (StringRef Key : Ours.keys())
        Known->insert(Key);
    }
  }

  void storeOptions(ClangTidyOptions::OptionMap &Stored) override {
    storeSettings(Tidy.getOptions(), Stored);
  }

  void registerPPCallbacks(const SourceManager &, Preprocessor *Main,
                           Preprocessor *) override {
    PP = Main;
  }

  void registerMatchers(ast_matchers::MatchFinder *Finder) override {
    const auto *First = llvm::find_if(rules::AllChecks, [&](const auto &Check) {
      return Tidy.isCheckEnabled(Check.Name);
    });
    if (First != std::end(rules::AllChecks) && First->Name == Name)
      Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
  }

  void check(const ast_matchers::MatchFinder::MatchResult &Result) override {
    Reporter Out(Tidy, *PP, Name);
    auto Run = [&] {
      if (llvm::Error Failure = analyze(*Result.Context, Out))
        Out.reportBadInput({{}, llvm::toString(std::move(Failure))});
    };
    // A bug of ours must not cost the user the rest of the language server.
    if (Out.inEditor())
      llvm::CrashRecoveryContext::Enable();
    if (!llvm::CrashRecoveryContext().RunSafely(Run))
      Out.reportGap(
          {{}, "shutdown-tidy crashed on this file; please report it"});
  }

private:
  llvm::Error analyze(ASTContext &AST, Reporter &Out) const {
    llvm::Expected<Settings> S =
        readSettings(Tidy.getOptions(), Out.mainFile());
    if (!S)
      return S.takeError();
    llvm::Expected<models::ModelSet> Models = loadModels(*S);
    if (!Models)
      return Models.takeError();

    const SourceManager &Sources = AST.getSourceManager();
    OpenFile Open{facts::extract(AST, *Models).Facts,
                  Sources.getBufferData(Sources.getMainFileID()),
                  Out.inEditor()};
    if (S->CacheDirectory.empty())
      S->CacheDirectory =
          findCacheDirectory(Out.mainFile(), Out.compileDirectory());
    auto Judge = [&](const rules::Options &Options) {
      return judgeWithSummaries(Open, S->CacheDirectory, *Models, Options);
    };
    std::vector<rules::Binary> Programs = Judge(S->Rules);

    std::vector<rules::Finding> Findings =
        judgeDeployment(*S, Programs, Judge, Out);
    std::vector<facts::Problem> Problems = Open.Facts.Problems;
    for (const rules::Binary &Program : Programs) {
      if (S->PrintVerdicts)
        rules::print(llvm::errs(), Program.Judged);
      llvm::append_range(Findings, Program.Judged.Findings);
      llvm::append_range(Findings, Program.Judged.Remarks);
      llvm::append_range(Problems, Program.Judged.Problems);
    }
    rules::select(Findings, [&](StringRef Check, const rules::Finding &) {
      return Tidy.isCheckEnabled(Check) &&
             (Check != rules::Unverified || S->ReportUnverified);
    });
    for (const facts::Problem &P : Problems)
      Out.reportGap(P);
    for (const rules::Finding &F : Findings)
      Out.report(F, Open.Facts);
    return llvm::Error::success();
  }

  using Judge =
      llvm::function_ref<std::vector<rules::Binary>(const rules::Options &)>;

  /// Also has \p Programs judged on the signals that their containers send.
  std::vector<rules::Finding>
  judgeDeployment(const Settings &S, std::vector<rules::Binary> &Programs,
                  Judge JudgeWith, Reporter &Out) const {
    if (llvm::none_of(Programs, [](const rules::Binary &Program) {
          return bool(Program.Judged.Shutdown.Main);
        }))
      return {};
    deploy::Manifests Manifests = deploy::readManifests(S.Manifests);
    rules::DeploymentVerdict Deployment;
    if (!S.Manifests.empty())
      Deployment = rules::pairContainers(Manifests, Programs, S.Pairs,
                                         /*SeesAll=*/false);
    rules::followStopSignals(Deployment, Programs, [&](ArrayRef<size_t> Stale) {
      for (size_t I : Stale)
        for (rules::Binary &Fresh : JudgeWith(Programs[I].Settings))
          if (Fresh.Judged.Shutdown.Main == Programs[I].Judged.Shutdown.Main)
            Programs[I].Judged = std::move(Fresh.Judged);
    });

    // What is wrong with a manifest shows where its findings would.
    auto IsWanted = [&](const rules::CheckInfo &Check) {
      return isManifestCheck(Check.Name) && Tidy.isCheckEnabled(Check.Name);
    };
    auto StopsHere = [&](const rules::Binary &Program) {
      return Out.isInUnit(Program.Judged.Shutdown.FirstStop);
    };
    if (llvm::any_of(rules::AllChecks, IsWanted) &&
        llvm::any_of(Programs, StopsHere))
      for (const facts::Problem &P : llvm::concat<facts::Problem>(
               Manifests.Problems, Deployment.Problems))
        Out.reportBadInput(P);

    rules::judgeDeployment(Deployment, Manifests, Programs, S.Rules,
                           rules::ReportAt::Code);
    std::vector<rules::Finding> Findings;
    for (const rules::Pairing &P : Deployment.Pairings)
      llvm::append_range(Findings, P.Findings);
    return Findings;
  }

  std::string Name;
  ClangTidyContext &Tidy;
  Preprocessor *PP = nullptr;
};

class ShutdownModule : public ClangTidyModule {
public:
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    for (const rules::CheckInfo &Check : rules::AllChecks)
      Factories.registerCheck<ShutdownCheck>(Check.Name);
  }
};

// The registry links its entries through this object, so it cannot be const.
ClangTidyModuleRegistry::Add<ShutdownModule>
    Registration("shutdown-module", "Finds shutdown bugs of services.");

} // namespace
} // namespace shutdown_tidy::tool
