//===- HeaderScan.cpp - Which library headers a file includes -------------===//

#include "tool/command/HeaderScan.h"
#include "tool/command/HeaderOutline.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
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

  /// The directives of the header that is being included, if its code can be
  /// passed over: it is a library's, and names no macro of the project's.
  std::optional<HeaderOutline::Directives> outline(FileEntryRef File) const {
    std::optional<llvm::MemoryBufferRef> Text =
        PP.getSourceManager().getMemoryBufferForFileOrNone(File);
    if (!IncludesLibrary || !Text)
      return std::nullopt;
    const HeaderOutline &Header = HeaderOutline::of(Text->getBuffer());
    if (!IsClosed && llvm::any_of(ProjectMacros, [&](const auto *Macro) {
          return Header.mentions(Macro->getName());
        }))
      return std::nullopt;
    return Header.directives();
  }

  void FileChanged(SourceLocation At, FileChangeReason Reason,
                   SrcMgr::CharacteristicKind Kind, FileID) override {
    InLibrary = SrcMgr::isSystem(Kind);
    if (!InLibrary || Reason != EnterFile || IsClosed)
      return;
    // `extern "C" { #include <av.h> }`
    if (OpenBraces != 0 || IsConfigured)
      return close();
    if (OptionalFileEntryRef File =
            FullSourceLoc(At, PP.getSourceManager()).getFileEntryRef())
      Entered.push_back(*File);
  }

  void InclusionDirective(SourceLocation, const Token &, StringRef Name, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind Kind) override {
    IncludesLibrary = SrcMgr::isSystem(Kind);
    if (InLibrary)
      return;
    BeforeInclude = Entered.size();
    if (File && SrcMgr::isSystem(Kind))
      Names.try_emplace(*File, Name);
  }

  void MacroDefined(const Token &Name, const MacroDirective *New) override {
    write(Name);
    if (InLibrary && !IsClosed)
      for (const Token &Part : New->getMacroInfo()->tokens())
        if (const IdentifierInfo *Word = Part.getIdentifierInfo()) {
          InLibraryMacros.insert(Word);
          read(Part);
        }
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
    if (InLibrary || PP.getSourceManager().getFileID(Name.getLocation()) ==
                         PP.getPredefinesFileID())
      return;
    ProjectMacros.insert(Name.getIdentifierInfo());
    IsConfigured |= InLibraryMacros.contains(Name.getIdentifierInfo());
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
  llvm::DenseSet<const IdentifierInfo *> InLibraryMacros;
  std::string Tokens;
  size_t BeforeInclude = 0;
  int OpenBraces = 0;
  bool InLibrary = false;
  bool IncludesLibrary = false;
  /// A library's macro names one of the project's, so code that was passed over
  /// may read it.
  bool IsConfigured = false;
  bool IsClosed = false;
};

const HeaderWatcher &addWatcher(Preprocessor &PP, HeaderScan &Result) {
  auto *Watcher = new HeaderWatcher(PP, Result);
  PP.addPPCallbacks(std::unique_ptr<PPCallbacks>(Watcher));
  PP.setTokenWatcher([Watcher](const Token &Next) { Watcher->take(Next); });
  return *Watcher;
}

#if CLANG_VERSION_MAJOR >= 21
struct Outliner : DependencyDirectivesGetter {
  std::unique_ptr<DependencyDirectivesGetter> cloneFor(FileManager &) override {
    return std::make_unique<Outliner>();
  }
  std::optional<HeaderOutline::Directives>
  operator()(FileEntryRef File) override {
    return Watcher ? Watcher->outline(File) : std::nullopt;
  }

  const HeaderWatcher *Watcher = nullptr;
};
#endif

class ScanAction : public PreprocessOnlyAction {
public:
  explicit ScanAction(HeaderScan &Result) : Result(Result) {}

  bool BeginSourceFileAction(CompilerInstance &Compiler) override {
    Preprocessor &PP = Compiler.getPreprocessor();
    const HeaderWatcher &Watcher = addWatcher(PP, Result);
#if CLANG_VERSION_MAJOR >= 21
    Outlines.Watcher = &Watcher;
    PP.setDependencyDirectivesGetter(Outlines);
#else
    Compiler.getPreprocessorOpts().DependencyDirectivesForFile =
        [&Watcher](FileEntryRef File) { return Watcher.outline(File); };
#endif
    return true;
  }

private:
  HeaderScan &Result;
#if CLANG_VERSION_MAJOR >= 21
  Outliner Outlines;
#endif
};

} // namespace

void watchHeaders(Preprocessor &PP, HeaderScan &Result) {
  addWatcher(PP, Result);
}

HeaderScan scanHeaders(const Frontend &Clang) {
  HeaderScan Result;
  DiagnosticConsumer Counter;
  return Clang.run(std::make_unique<ScanAction>(Result), Counter)
             ? Result
             : HeaderScan();
}

} // namespace shutdown_tidy::command
