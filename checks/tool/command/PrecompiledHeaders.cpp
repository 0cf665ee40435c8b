//===- PrecompiledHeaders.cpp - Library headers, parsed once --------------===//

#include "tool/command/PrecompiledHeaders.h"
#include "tool/command/LazyBodies.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Serialization/ASTWriter.h"

using namespace clang;

namespace shutdown_tidy::command {
namespace {

constexpr llvm::StringLiteral SourcePath = "/shutdown-tidy-shared/headers.h";
constexpr llvm::StringLiteral ImagePath = "/shutdown-tidy-shared/headers.pch";

class PrecompileAction : public ASTFrontendAction {
public:
  PrecompileAction(const models::ModelSet &Models,
                   std::shared_ptr<PCHBuffer> Image)
      : Models(Models), Image(std::move(Image)) {}

  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    std::vector<std::unique_ptr<ASTConsumer>> Both;
    Both.push_back(std::make_unique<LazyBodies>(Models, /*Skips=*/true));
    Both.push_back(std::make_unique<PCHGenerator>(
        Compiler.getPreprocessor(), Compiler.getModuleCache(), ImagePath,
        /*isysroot=*/"", Image,
#if CLANG_VERSION_MAJOR >= 22
        Compiler.getCodeGenOpts(),
#endif
        ArrayRef<std::shared_ptr<ModuleFileExtension>>()));
    return std::make_unique<MultiplexConsumer>(std::move(Both));
  }

private:
  const models::ModelSet &Models;
  std::shared_ptr<PCHBuffer> Image;
};

} // namespace

PrecompiledHeaders::PrecompiledHeaders(const Frontend &Clang,
                                       ArrayRef<std::string> Names,
                                       const models::ModelSet &Models)
    : Image(std::make_shared<PCHBuffer>()) {
  for (const std::string &Name : Names)
    Source += "#include <" + Name + ">\n";
  auto Recorder = llvm::makeIntrusiveRefCnt<RecordingFileSystem>(Clang.Disk);
  Frontend Own = Clang.copy(Recorder);
  Own.mapFile(SourcePath, Source);
  FrontendOptions &Options = Own.Invocation->getFrontendOpts();
  Options.Inputs = {
      FrontendInputFile(SourcePath, Options.Inputs.front().getKind())};
  Options.SkipFunctionBodies = true;
  Own.Invocation->getLangOpts().PCHInstantiateTemplates = true;
  // These are the project's, and each file reads them for itself.
  Own.Invocation->getPreprocessorOpts().Includes.clear();
  Own.Invocation->getPreprocessorOpts().MacroIncludes.clear();
  DiagnosticConsumer Counter;
  Compiles =
      Own.run(std::make_unique<PrecompileAction>(Models, Image), Counter);
  Inputs = Recorder->inputs();
}

void PrecompiledHeaders::putBefore(Frontend &Clang) const {
  Clang.mapFile(SourcePath, Source);
  Clang.mapFile(ImagePath, {Image->Data.data(), Image->Data.size()});
  Clang.Invocation->getPreprocessorOpts().ImplicitPCHInclude = ImagePath;
}

} // namespace shutdown_tidy::command
