//===- Frontend.cpp - Clang, set up for one file --------------------------===//

#include "tool/command/Frontend.h"
#include "facts/Archive.h"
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

struct GivenAction : tooling::FrontendActionFactory {
  std::unique_ptr<FrontendAction> create() override {
    return std::move(Action);
  }

  std::unique_ptr<FrontendAction> Action;
};

} // namespace

llvm::Expected<Frontend> Frontend::create(const Compilation &C,
                                          const tidy::ClangTidyOptions &Tidy) {
  Frontend F;
  F.Directory = C.Directory;
  // Unlike the shared one, this has a working directory of its own.
  F.Disk = llvm::vfs::createPhysicalFileSystem();
  if (!F.Disk->exists(C.File))
    return llvm::createStringError(
        "it does not exist; if it is generated, build the project first, "
        "otherwise generate the compile database again");
  if (F.Disk->setCurrentWorkingDirectory(C.Directory))
    return llvm::createStringError(
        "its build folder '" + C.Directory +
        "' does not exist; generate the compile database again");

  F.Invocation = runDriver(commandFor(C, Tidy), F.Disk);
  if (!F.Invocation || F.Invocation->getFrontendOpts().Inputs.empty())
    return llvm::createStringError(
        "its command compiles nothing; correct its entry in the compile "
        "database");
  // A command may name several files.
  auto &Inputs = F.Invocation->getFrontendOpts().Inputs;
  Inputs = {FrontendInputFile(C.File, Inputs.front().getKind())};
  replacePrecompiledHeader(F.Invocation->getPreprocessorOpts(), *F.Disk);
  keepOnlyParsing(*F.Invocation);
  return F;
}

Frontend
Frontend::copy(IntrusiveRefCntPtr<llvm::vfs::FileSystem> Through) const {
  return {std::make_shared<CompilerInvocation>(*Invocation), std::move(Through),
          Directory};
}

void Frontend::mapFile(StringRef Path, StringRef Bytes) {
  auto Memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  Memory->addFile(Path, /*ModificationTime=*/0,
                  llvm::MemoryBuffer::getMemBuffer(
                      Bytes, Path, /*RequiresNullTerminator=*/false));
  auto Both = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(Disk);
  Both->pushOverlay(Memory);
  Disk = Both;
}

uint64_t Frontend::hashFlags() const {
  CompilerInvocation Common = *Invocation;
  FrontendOptions &Options = Common.getFrontendOpts();
  Options.Inputs = {FrontendInputFile("-", Options.Inputs.front().getKind())};
  Options.OutputFile.clear();
  Common.getCodeGenOpts().MainFileName.clear();
  return llvm::xxh3_64bits(
      facts::encode(Common.getCC1CommandLine(), Directory));
}

bool Frontend::run(std::unique_ptr<FrontendAction> Action,
                   DiagnosticConsumer &Diagnostics) const {
  auto Files = llvm::makeIntrusiveRefCnt<FileManager>(
      Invocation->getFileSystemOpts(), Disk);
  GivenAction Factory;
  Factory.Action = std::move(Action);
  return Factory.runInvocation(
      std::make_shared<CompilerInvocation>(*Invocation), Files.get(),
      std::make_shared<PCHContainerOperations>(), &Diagnostics);
}

} // namespace shutdown_tidy::command
