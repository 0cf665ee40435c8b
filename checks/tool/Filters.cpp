//===- Filters.cpp - What clang-tidy's conventions hide -------------------===//

#include "tool/Filters.h"
#include "clang-tidy/NoLintDirectiveHandler.h"
#include "tool/FilePaths.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace shutdown_tidy::tool {
namespace {

/// Asks whether NOLINT covers a diagnostic, in place of showing it.
class SuppressionProbe : public DiagnosticConsumer {
public:
  SuppressionProbe(StringRef Check,
                   SmallVectorImpl<tooling::Diagnostic> &Malformed)
      : Check(Check), Malformed(Malformed) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    Suppressed = tidy::NoLintDirectiveHandler().shouldSuppress(
        Level, Info, Check, Malformed, /*AllowIO=*/true,
        /*EnableNoLintBlocks=*/true);
  }

  bool Suppressed = false;

private:
  StringRef Check;
  SmallVectorImpl<tooling::Diagnostic> &Malformed;
};

} // namespace

bool isSuppressed(StringRef Check, FullSourceLoc Where,
                  SmallVectorImpl<tooling::Diagnostic> &Malformed) {
  DiagnosticsEngine &Engine = Where.getManager().getDiagnostics();
  DiagnosticConsumer *Client = Engine.getClient();
  std::unique_ptr<DiagnosticConsumer> Owned = Engine.takeClient();
  SuppressionProbe Probe(Check, Malformed);
  Engine.setClient(&Probe, /*ShouldOwnClient=*/false);
  Engine.Report(Where, Engine.getCustomDiagID(DiagnosticsEngine::Warning, ""));
  Engine.setClient(Client, /*ShouldOwnClient=*/Owned.release() != nullptr);
  return Probe.Suppressed;
}

bool wantsHeader(const tidy::ClangTidyOptions &Options, StringRef Header) {
  std::string Only = Options.HeaderFilterRegex.value_or("");
  std::string Except = Options.ExcludeHeaderFilterRegex.value_or("");
  return (Only.empty() || isSourceFile(Header) ||
          llvm::Regex(Only).match(Header)) &&
         (Except.empty() || !llvm::Regex(Except).match(Header));
}

bool isManifestCheck(StringRef Check) {
  static constexpr llvm::StringLiteral Names[] = {
#define CODE_CHECK(Rule, Name, Advisory, Summary)
#define DEPLOY_CHECK(Rule, Name, Advisory, Summary) Name,
#include "rules/Checks.def"
  };
  return llvm::is_contained(Names, Check);
}

} // namespace shutdown_tidy::tool
