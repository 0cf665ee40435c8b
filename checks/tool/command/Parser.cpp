//===- Parser.cpp - Runs Clang on one file --------------------------------===//

#include "tool/command/Parser.h"
#include "facts/Archive.h"
#include "tool/command/LazyBodies.h"
#include "tool/command/Paths.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"

using namespace clang;

namespace shutdown_tidy::command {
namespace {

class FirstError : public DiagnosticConsumer {
public:
  FirstError(StringRef Directory, facts::Problem &Error)
      : Directory(Directory), Error(Error) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level < DiagnosticsEngine::Error || !Error.Message.empty())
      return;
    llvm::SmallString<256> Text;
    Info.FormatDiagnostic(Text);
    Text += Info.getID() == diag::err_pp_file_not_found
                ? "; if the header is generated, build the project first, "
                  "otherwise install it or pass --extra-arg=-IFOLDER"
                : "; make it compile with Clang " CLANG_VERSION_MAJOR_STRING
                  ", or pass the flags that it needs with --extra-arg";
    Error.Message = std::string(Text);
    if (Info.getLocation().isInvalid() || !Info.hasSourceManager())
      return;
    const SourceManager &Sources = Info.getSourceManager();
    FullSourceLoc At(Sources.getExpansionLoc(Info.getLocation()), Sources);
    if (OptionalFileEntryRef File = At.getFileEntryRef())
      Error.Where = {absolutePath(File->getName(), Directory),
                     {At.getLineNumber(), At.getColumnNumber()}};
  }

private:
  StringRef Directory;
  facts::Problem &Error;
};

/// One run of the front end.
struct Attempt {
  const models::ModelSet &Models;
  ArrayRef<ModelEntry> ModelEntries;
  StringRef Directory;
  bool SkipsBodies;
  /// Is filled, if given.
  HeaderScan *Seen = nullptr;
  ParsedFile Result = {};
  bool NeedsFullParse = false;
};

class Extractor : public LazyBodies {
public:
  Extractor(Attempt &Run, const SourceManager &Sources)
      : LazyBodies(Run.Models, Run.SkipsBodies), Run(Run), Sources(Sources) {}

  void HandleTranslationUnit(ASTContext &Context) override {
    facts::Extraction Extracted = extract(Context);
    Run.Result.Facts = std::move(Extracted.Facts);
    Run.NeedsFullParse = Extracted.NeedsFullParse;
    Run.Result.ModelNames = findDeclarations(Context, Run.ModelEntries);
    listProjectFiles();
  }

private:
  void listProjectFiles() {
    llvm::StringSet<> Listed;
    for (unsigned I = 0; I < Sources.local_sloc_entry_size(); ++I) {
      const SrcMgr::SLocEntry &Entry = Sources.getLocalSLocEntry(I);
      if (!Entry.isFile() ||
          SrcMgr::isSystem(Entry.getFile().getFileCharacteristic()))
        continue;
      const SrcMgr::ContentCache &Content = Entry.getFile().getContentCache();
      std::optional<StringRef> Text = Content.getBufferDataIfLoaded();
      if (!Content.OrigEntry || !Text)
        continue;
      std::string Path = absolutePath(Entry.getFile().getName(), Run.Directory);
      if (Listed.insert(Path).second)
        Run.Result.Files.push_back({std::move(Path), llvm::xxh3_64bits(*Text)});
    }
  }

  Attempt &Run;
  const SourceManager &Sources;
};

class ExtractAction : public ASTFrontendAction {
public:
  explicit ExtractAction(Attempt &Run) : Run(Run) {}

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    if (Run.Seen)
      watchHeaders(Compiler.getPreprocessor(), *Run.Seen);
    return std::make_unique<Extractor>(Run, Compiler.getSourceManager());
  }

private:
  Attempt &Run;
};

} // namespace

llvm::Expected<Parser> Parser::create(const Compilation &C,
                                      const Configuration &Config,
                                      bool FullParse) {
  llvm::Expected<Frontend> Clang = Frontend::create(C, Config.Tidy);
  if (!Clang)
    return Clang.takeError();
  return Parser(std::move(*Clang), Config, FullParse);
}

uint64_t Parser::key() const {
  // The front end's flags have what the driver found: the standard library,
  // the target, the include paths of the environment. `encode` adds our build.
  return llvm::xxh3_64bits(facts::encode(
      Clang.Invocation->getCC1CommandLine(), Clang.Directory,
      getClangFullVersion(), Config.Models.fingerprint(), FullParse));
}

ParsedFile Parser::attempt(bool SkipBodies, const Prefix *Shared,
                           std::vector<Input> &Inputs) const {
  auto Recorder = llvm::makeIntrusiveRefCnt<RecordingFileSystem>(Clang.Disk);
  Frontend Own = Clang.copy(Recorder);
  Own.Invocation->getFrontendOpts().SkipFunctionBodies = SkipBodies;
  Attempt Run{Config.Models, Config.ModelEntries, Clang.Directory, SkipBodies};
  HeaderScan Seen;
  if (Shared) {
    Shared->Headers.putBefore(Own);
    Recorder->add(Shared->Headers.inputs());
    Run.Seen = &Seen;
  }
  FirstError Errors(Clang.Directory, Run.Result.Error);
  Own.run(std::make_unique<ExtractAction>(Run), Errors);
  if (Shared && (!Run.Result.Error.Message.empty() ||
                 Seen.ProjectTokens != Shared->ProjectTokens))
    return attempt(SkipBodies, nullptr, Inputs);
  if (SkipBodies && Run.NeedsFullParse)
    return attempt(/*SkipBodies=*/false, nullptr, Inputs);
  Inputs = Recorder->inputs();
  Run.Result.SharedHeaders = Shared != nullptr;
  Run.Result.Digest = llvm::xxh3_64bits(facts::encode(Run.Result.Facts));
  return std::move(Run.Result);
}

} // namespace shutdown_tidy::command
