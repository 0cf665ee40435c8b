//===- Parser.cpp - Runs Clang on one file --------------------------------===//

#include "tool/command/Parser.h"
#include "facts/Archive.h"
#include "tool/command/LazyBodies.h"
#include "tool/command/Paths.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Tooling/Tooling.h"
#if CLANG_VERSION_MAJOR >= 22
#include "clang/Driver/CreateInvocationFromArgs.h"
#endif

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
  ParsedFile Result;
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
    return std::make_unique<Extractor>(Run, Compiler.getSourceManager());
  }

private:
  Attempt &Run;
};

class ExtractActionFactory : public tooling::FrontendActionFactory {
public:
  explicit ExtractActionFactory(Attempt &Run) : Run(Run) {}

  std::unique_ptr<FrontendAction> create() override {
    return std::make_unique<ExtractAction>(Run);
  }

private:
  Attempt &Run;
};

std::vector<std::string> commandFor(const Compilation &C,
                                    const tidy::ClangTidyOptions &Tidy) {
  using namespace tooling;
  CommandLineArguments Command = C.Arguments;
  auto Insert = [&](const CommandLineArguments &Flags, auto Position) {
    Command = getInsertArgumentAdjuster(Flags, Position)(Command, C.File);
  };
  if (Tidy.ExtraArgsBefore)
    Insert(*Tidy.ExtraArgsBefore, ArgumentInsertPosition::BEGIN);
  if (Tidy.ExtraArgs)
    Insert(*Tidy.ExtraArgs, ArgumentInsertPosition::END);
#if CLANG_VERSION_MAJOR >= 22
  if (Tidy.RemovedArgs)
    llvm::erase_if(Command, [&](const std::string &Flag) {
      return llvm::is_contained(*Tidy.RemovedArgs, Flag);
    });
#endif
  // The built-in headers must be those of the Clang that parses.
  Insert({"-resource-dir=" SHUTDOWN_TIDY_RESOURCE_DIR},
         ArgumentInsertPosition::END);
  addTargetAndModeForProgramName(Command, C.Arguments.front());
  return Command;
}

/// The driver's complaints are about flags of other compilers, and it goes on
/// without them.
std::unique_ptr<CompilerInvocation>
runDriver(llvm::ArrayRef<std::string> Command,
          IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk) {
  IgnoringDiagConsumer Ignore;
  CreateInvocationOptions Options;
#if CLANG_VERSION_MAJOR >= 21
  DiagnosticOptions Defaults;
  Options.Diags = CompilerInstance::createDiagnostics(
      *Disk, Defaults, &Ignore, /*ShouldOwnClient=*/false);
#elif CLANG_VERSION_MAJOR == 20
  Options.Diags = CompilerInstance::createDiagnostics(
      *Disk, new DiagnosticOptions, &Ignore, /*ShouldOwnClient=*/false);
#else
  Options.Diags = CompilerInstance::createDiagnostics(
      new DiagnosticOptions, &Ignore, /*ShouldOwnClient=*/false);
#endif
  Options.VFS = std::move(Disk);
  Options.RecoverOnError = true;
  std::vector<const char *> Argv;
  for (const std::string &Word : Command)
    Argv.push_back(Word.c_str());
  return createInvocation(Argv, std::move(Options));
}

/// A precompiled header may be unbuilt, or another compiler's, so the header
/// that it was made from stands in for it.
void replacePrecompiledHeader(PreprocessorOptions &Options,
                              llvm::vfs::FileSystem &Disk) {
  std::string Precompiled = std::exchange(Options.ImplicitPCHInclude, {});
  StringRef Header = StringRef(Precompiled).rsplit('.').first;
  auto Status = Disk.status(Header);
  if (!Header.empty() && Status && Status->isRegularFile() &&
      !llvm::is_contained(Options.Includes, Header))
    Options.Includes.insert(Options.Includes.begin(), Header.str());
  Options.PCHThroughHeader.clear();
}

/// Leaves what decides the meaning of the code: nothing is written, loaded or
/// warned about.
void keepOnlyParsing(CompilerInvocation &Invocation) {
  FrontendOptions &Frontend = Invocation.getFrontendOpts();
  Frontend.DisableFree = false;
  Frontend.Plugins.clear();
  Frontend.AddPluginActions.clear();
  Frontend.StatsFile.clear();
  Invocation.getDependencyOutputOpts() = DependencyOutputOptions();
  Invocation.getTargetOpts().TuneCPU.clear();
  Invocation.getTargetOpts().FPMath.clear();
  Invocation.getLangOpts().NoSanitizeFiles.clear();
  Invocation.getLangOpts().ProfileListFiles.clear();

  DiagnosticOptions &Diagnostics = Invocation.getDiagnosticOpts();
  // This also covers the warnings that are errors in Clang and not in GCC.
  Diagnostics.Warnings = {"no-everything"};
  Diagnostics.IgnoreWarnings = true;
  Diagnostics.DiagnosticLogFile.clear();
  Diagnostics.DiagnosticSerializationFile.clear();
  Diagnostics.ShowCarets = false;
  // The driver sets these from the terminal, and they would reach the key.
  Diagnostics.ShowColors = false;
  Diagnostics.MessageLength = 0;
}

} // namespace

llvm::Expected<Parser> Parser::create(const Compilation &C,
                                      const Configuration &Config,
                                      bool FullParse) {
  Parser P;
  P.Directory = C.Directory;
  P.Models = Config.Models;
  P.ModelEntries = Config.ModelEntries;
  P.FullParse = FullParse;
  // Unlike the shared one, this has a working directory of its own.
  P.Disk = llvm::vfs::createPhysicalFileSystem();
  if (!P.Disk->exists(C.File))
    return llvm::createStringError(
        "it does not exist; if it is generated, build the project first, "
        "otherwise generate the compile database again");
  if (P.Disk->setCurrentWorkingDirectory(C.Directory))
    return llvm::createStringError(
        "its build folder '" + C.Directory +
        "' does not exist; generate the compile database again");

  P.Invocation = runDriver(commandFor(C, Config.Tidy), P.Disk);
  if (!P.Invocation || P.Invocation->getFrontendOpts().Inputs.empty())
    return llvm::createStringError(
        "its command compiles nothing; correct its entry in the compile "
        "database");
  // A command may name several files.
  auto &Inputs = P.Invocation->getFrontendOpts().Inputs;
  Inputs = {FrontendInputFile(C.File, Inputs.front().getKind())};
  replacePrecompiledHeader(P.Invocation->getPreprocessorOpts(), *P.Disk);
  keepOnlyParsing(*P.Invocation);
  return P;
}

uint64_t Parser::key() const {
  // The front end's flags have what the driver found: the standard library,
  // the target, the include paths of the environment. `encode` adds our build.
  return llvm::xxh3_64bits(facts::encode(Invocation->getCC1CommandLine(),
                                         Directory, getClangFullVersion(),
                                         Models.fingerprint(), FullParse));
}

ParsedFile Parser::parse(std::vector<Input> &Inputs) const {
  for (bool SkipBodies = !FullParse;; SkipBodies = false) {
    auto Recorder = llvm::makeIntrusiveRefCnt<RecordingFileSystem>(Disk);
    auto Files = llvm::makeIntrusiveRefCnt<FileManager>(
        Invocation->getFileSystemOpts(), Recorder);
    auto Own = std::make_shared<CompilerInvocation>(*Invocation);
    Own->getFrontendOpts().SkipFunctionBodies = SkipBodies;

    Attempt Run{Models, ModelEntries, Directory, SkipBodies, {}};
    FirstError Errors(Directory, Run.Result.Error);
    ExtractActionFactory(Run).runInvocation(
        std::move(Own), Files.get(), std::make_shared<PCHContainerOperations>(),
        &Errors);
    if (SkipBodies && Run.NeedsFullParse)
      continue;
    Inputs = Recorder->inputs();
    Run.Result.Digest = llvm::xxh3_64bits(facts::encode(Run.Result.Facts));
    return std::move(Run.Result);
  }
}

} // namespace shutdown_tidy::command
