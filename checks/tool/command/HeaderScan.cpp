//===- HeaderScan.cpp - Which library headers a file includes -------------===//

#include "tool/command/HeaderScan.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace shutdown_tidy::command {
namespace {

class HeaderWatcher : public PPCallbacks {
public:
  HeaderWatcher(Preprocessor &PP, HeaderScan &Result)
      : PP(PP), Result(Result) {}

  void take(const Token &Next) {
    if (Next.is(tok::eof))
      return finish();
    if (InLibrary || Next.isAnnotation())
      return;
    OpenBraces += int(Next.is(tok::l_brace)) - int(Next.is(tok::r_brace));
    llvm::SmallString<64> Buffer;
    Tokens += PP.getSpelling(Next, Buffer);
    Tokens += ' ';
  }

  void FileChanged(SourceLocation At, FileChangeReason Reason,
                   SrcMgr::CharacteristicKind Kind, FileID) override {
    InLibrary = SrcMgr::isSystem(Kind);
    if (!InLibrary || Reason != EnterFile || IsClosed)
      return;
    // `extern "C" { #include <av.h> }`
    if (OpenBraces != 0)
      return close();
    if (OptionalFileEntryRef File =
            FullSourceLoc(At, PP.getSourceManager()).getFileEntryRef())
      Entered.push_back(*File);
  }

  void InclusionDirective(SourceLocation, const Token &, StringRef Name, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind Kind) override {
    if (InLibrary)
      return;
    BeforeInclude = Entered.size();
    if (File && SrcMgr::isSystem(Kind))
      Names.try_emplace(*File, Name);
  }

  void MacroDefined(const Token &Name, const MacroDirective *) override {
    write(Name);
  }
  void MacroUndefined(const Token &Name, const MacroDefinition &,
                      const MacroDirective *) override {
    write(Name);
  }
  void MacroExpands(const Token &Name, const MacroDefinition &, SourceRange,
                    const MacroArgs *) override {
    read(Name);
  }
  void Defined(const Token &Name, const MacroDefinition &,
               SourceRange) override {
    read(Name);
  }
  void Ifdef(SourceLocation, const Token &Name,
             const MacroDefinition &) override {
    read(Name);
  }
  void Ifndef(SourceLocation, const Token &Name,
              const MacroDefinition &) override {
    read(Name);
  }
  using PPCallbacks::Elifdef;
  using PPCallbacks::Elifndef;
  void Elifdef(SourceLocation, const Token &Name,
               const MacroDefinition &) override {
    read(Name);
  }
  void Elifndef(SourceLocation, const Token &Name,
                const MacroDefinition &) override {
    read(Name);
  }

private:
  void write(const Token &Name) {
    if (!InLibrary && PP.getSourceManager().getFileID(Name.getLocation()) !=
                          PP.getPredefinesFileID())
      ProjectMacros.insert(Name.getIdentifierInfo());
  }

  /// `#define CPPHTTPLIB_OPENSSL_SUPPORT` before `#include <httplib.h>`
  void read(const Token &Name) {
    if (InLibrary && !IsClosed &&
        ProjectMacros.contains(Name.getIdentifierInfo()))
      close();
  }

  /// The current include stays where it is. So do all after it, which may
  /// include the same headers.
  void close() {
    Entered.truncate(BeforeInclude);
    IsClosed = true;
  }

  void finish() {
    Result = {{}, llvm::xxh3_64bits(Tokens)};
    for (FileEntryRef File : Entered)
      Result.Movable.push_back(
          {llvm::xxh3_64bits(File.getName()), uint64_t(File.getSize()),
           PP.getHeaderSearchInfo().isFileMultipleIncludeGuarded(File)
               ? Names.lookup(File)
               : ""});
  }

  Preprocessor &PP;
  HeaderScan &Result;
  llvm::SmallVector<FileEntryRef, 0> Entered;
  llvm::DenseMap<FileEntryRef, std::string> Names;
  llvm::DenseSet<const IdentifierInfo *> ProjectMacros;
  std::string Tokens;
  size_t BeforeInclude = 0;
  int OpenBraces = 0;
  bool InLibrary = false;
  bool IsClosed = false;
};

class ScanAction : public PreprocessOnlyAction {
public:
  explicit ScanAction(HeaderScan &Result) : Result(Result) {}

  bool BeginSourceFileAction(CompilerInstance &Compiler) override {
    watchHeaders(Compiler.getPreprocessor(), Result);
    return true;
  }

private:
  HeaderScan &Result;
};

} // namespace

void watchHeaders(Preprocessor &PP, HeaderScan &Result) {
  auto Watcher = std::make_unique<HeaderWatcher>(PP, Result);
  PP.setTokenWatcher([W = Watcher.get()](const Token &Next) { W->take(Next); });
  PP.addPPCallbacks(std::move(Watcher));
}

HeaderScan scanHeaders(const Frontend &Clang) {
  HeaderScan Result;
  DiagnosticConsumer Counter;
  return Clang.run(std::make_unique<ScanAction>(Result), Counter)
             ? Result
             : HeaderScan();
}

} // namespace shutdown_tidy::command
