//===- ModelProbe.cpp - Holds a model against a library's declarations ----===//
//
// model-probe MODEL PROBE... -- FLAGS
//
// Fails if the model names something that no probe file declares, or an operand
// that no overload has.
//
//===----------------------------------------------------------------------===//

#include "facts/Names.h"
#include "models/ModelFile.h"
#include "models/NameIndex.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "clang/Tooling/Tooling.h"
#include <map>

using namespace clang;
using namespace shutdown_tidy;
using namespace shutdown_tidy::models;

namespace {

struct ParameterShape {
  enum { Number, Text, Other } Kind = Other;
  /// Its class, after pointers and references, unless a template decides it.
  std::string Class;
};

struct Signature {
  std::vector<ParameterShape> Parameters;
  bool TakesMore = false;
  bool HasThis = false;
  bool HasResult = false;
};

struct Declarations {
  std::map<std::string, std::vector<Signature>> Functions;
  /// Each class with its direct bases.
  std::map<std::string, std::vector<std::string>> Classes;

  void add(const Decl &D);

private:
  void addClass(const CXXRecordDecl &Class);
  void addFunction(const FunctionDecl &Function);
};

std::string className(QualType Type) {
  while (!Type->getPointeeType().isNull())
    Type = Type->getPointeeType();
  const NamedDecl *Class = Type->getAsRecordDecl();
  if (const auto *Owner =
          dyn_cast_or_null<ClassTemplateSpecializationDecl>(Class);
      Owner && Owner->isInStdNamespace() && Owner->getName().ends_with("_ptr"))
    return className(Owner->getTemplateArgs()[0].getAsType());
  if (const auto *Dependent =
          Type.getCanonicalType()->getAs<TemplateSpecializationType>())
    Class = Dependent->getTemplateName().getAsTemplateDecl();
  return Class ? facts::modelName(*Class) : "";
}

ParameterShape shapeOf(QualType Type) {
  ParameterShape Shape;
  Shape.Class = className(Type);
  Type = Type.getNonReferenceType();
  if (Type->isArithmeticType() || Type->isEnumeralType())
    Shape.Kind = ParameterShape::Number;
  else if ((Type->isPointerType() &&
            Type->getPointeeType()->isAnyCharacterType()) ||
           StringRef(Shape.Class).starts_with("std::basic_string"))
    Shape.Kind = ParameterShape::Text;
  return Shape;
}

void Declarations::addFunction(const FunctionDecl &Function) {
  Signature Overload;
  Overload.TakesMore = Function.isVariadic();
  for (const ParmVarDecl *Parameter : Function.parameters()) {
    if (Parameter->isParameterPack())
      Overload.TakesMore = true;
    else
      Overload.Parameters.push_back(shapeOf(Parameter->getType()));
  }
  Overload.HasThis = Function.isCXXInstanceMember();
  Overload.HasResult = !Function.getReturnType()->isVoidType();
  Functions[facts::modelName(Function)].push_back(std::move(Overload));
}

void Declarations::addClass(const CXXRecordDecl &Class) {
  std::string Name = facts::modelName(Class);
  std::vector<std::string> &Bases = Classes[Name];
  if (!Class.isThisDeclarationADefinition())
    return;
  for (const CXXBaseSpecifier &Base : Class.bases())
    if (std::string BaseName = className(Base.getType()); BaseName != Name)
      Bases.push_back(std::move(BaseName));
  // Clang declares an implicit destructor only once it is needed.
  Functions[Name + "::~" + Class.getNameAsString()].push_back(
      {{}, false, true, false});
}

void Declarations::add(const Decl &D) {
  if (const auto *Template = dyn_cast<TemplateDecl>(&D)) {
    if (const NamedDecl *Pattern = Template->getTemplatedDecl())
      add(*Pattern);
  } else if (const auto *Friend = dyn_cast<FriendDecl>(&D)) {
    if (const NamedDecl *Function = Friend->getFriendDecl())
      add(*Function);
  } else if (const auto *Function = dyn_cast<FunctionDecl>(&D)) {
    addFunction(*Function);
  } else if (const auto *Field = dyn_cast<FieldDecl>(&D)) {
    if (className(Field->getType()) == "std::function")
      Functions[facts::modelName(*Field)].push_back({{}, true, true, true});
  } else if (const auto *Scope = dyn_cast<DeclContext>(&D)) {
    if (const auto *Class = dyn_cast<CXXRecordDecl>(&D);
        Class && !Class->isImplicit())
      addClass(*Class);
    for (const Decl *Member : Scope->decls())
      add(*Member);
  }
}

class Collector : public ASTConsumer {
public:
  explicit Collector(Declarations &Found) : Found(Found) {}
  void HandleTranslationUnit(ASTContext &AST) override {
    Found.add(*AST.getTranslationUnitDecl());
  }

private:
  Declarations &Found;
};

struct CollectorFactory : tooling::SourceFileCallbacks {
  Declarations Found;

  bool handleBeginSource(CompilerInstance &Compiler) override {
    Compiler.getFrontendOpts().SkipFunctionBodies = true;
    return true;
  }
  std::unique_ptr<ASTConsumer> newASTConsumer() {
    return std::make_unique<Collector>(Found);
  }
};

/// The entries of a map whose names fit a pattern.
template <class Map> auto matching(const Map &Named, StringRef Pattern) {
  StringRef Prefix = Pattern.take_front(Pattern.find('*'));
  std::vector<const typename Map::value_type *> Entries;
  for (auto It = Named.lower_bound(Prefix.str());
       It != Named.end() && StringRef(It->first).starts_with(Prefix); ++It)
    if (matchesName(Pattern, It->first))
      Entries.push_back(&*It);
  return Entries;
}

class Auditor {
public:
  explicit Auditor(const Declarations &Known) : Known(Known) {}
  /// Returns the number of mismatches.
  unsigned audit(const ModelFile &Models);

private:
  void require(bool Holds, const Twine &Complaint) {
    if (!Holds) {
      ++Mismatches;
      llvm::errs() << "error: " << Complaint << '\n';
    }
  }
  void requireClasses(ArrayRef<std::string> Names) {
    for (const std::string &Name : Names)
      require(!matching(Known.Classes, Name).empty(), "no class " + Name);
  }
  bool hasMethod(const std::string &Class, const std::string &Method) const;
  bool derives(const std::string &Class, const std::string &Base) const;
  bool fits(const CallModel &Call, const Signature &Overload) const;
  void audit(const CallModel &Call);
  void audit(const OverrideModel &Override);

  const Declarations &Known;
  unsigned Mismatches = 0;
};

bool Auditor::derives(const std::string &Class, const std::string &Base) const {
  auto Found = Known.Classes.find(Class);
  return Class == Base ||
         (Found != Known.Classes.end() &&
          llvm::any_of(Found->second, [&](const std::string &Direct) {
            return derives(Direct, Base);
          }));
}

bool Auditor::hasMethod(const std::string &Class,
                        const std::string &Method) const {
  return llvm::any_of(
      matching(Known.Functions, "*::" + Method), [&](const auto *Function) {
        return derives(Class,
                       StringRef(Function->first).rsplit("::").first.str());
      });
}

std::optional<ParameterShape> operandOf(Operand Part,
                                        const Signature &Overload) {
  const std::vector<ParameterShape> &Parameters = Overload.Parameters;
  bool Exists = true;
  switch (Part.Kind) {
  case Operand::None:
    break;
  case Operand::This:
    Exists = Overload.HasThis;
    break;
  case Operand::Result:
    Exists = Overload.HasResult;
    break;
  case Operand::Argument:
    if (Part.Index < Parameters.size())
      return Parameters[Part.Index];
    Exists = Overload.TakesMore;
    break;
  case Operand::Last:
    if (!Overload.TakesMore && !Parameters.empty())
      return Parameters.back();
    [[fallthrough]];
  case Operand::AllArguments:
    Exists = Overload.TakesMore || !Parameters.empty();
    break;
  }
  return Exists ? std::optional(ParameterShape()) : std::nullopt;
}

bool Auditor::fits(const CallModel &Call, const Signature &Overload) const {
  Callback Calls = Call.Calls.value_or(Callback());
  std::vector<Operand> Used = {
      Call.Object,      Call.Value,      Call.Time,
      Call.SignalsFrom, Call.Gives.Same, Call.When.Argument,
      Calls.Callable,   Calls.Route,     Calls.HttpMethodFrom};
  llvm::append_range(Used, Calls.Passes);
  // A singleton is the result even of a call that returns nothing.
  if (!Call.Gives.Singleton.empty())
    llvm::erase_if(Used,
                   [](Operand Part) { return Part.Kind == Operand::Result; });
  if (!llvm::all_of(Used, [&](Operand Part) {
        return operandOf(Part, Overload).has_value();
      }))
    return false;
  auto Shape = [&](Operand Part) {
    return operandOf(Part, Overload).value_or(ParameterShape());
  };

  size_t Count = Call.When.ArgumentCount.value_or(Overload.Parameters.size());
  if (Overload.TakesMore ? Count < Overload.Parameters.size()
                         : Count != Overload.Parameters.size())
    return false;
  std::string Tested = Shape(Call.When.Argument).Class;
  if (!Call.When.HasType.empty() && !Tested.empty() &&
      !derives(Call.When.HasType, Tested))
    return false;
  std::string Called = Shape(Calls.Callable).Class;
  if (!Called.empty() &&
      !llvm::all_of(Calls.Methods, [&](const std::string &Method) {
        return hasMethod(Called, Method);
      }))
    return false;
  return Shape(Calls.Callable).Kind == ParameterShape::Other &&
         Shape(Calls.Route).Kind != ParameterShape::Number &&
         Shape(Call.Time).Kind != ParameterShape::Text &&
         Shape(Call.SignalsFrom).Kind != ParameterShape::Text;
}

void Auditor::audit(const CallModel &Call) {
  requireClasses(Call.Receivers);
  if (!Call.When.HasType.empty())
    requireClasses(Call.When.HasType);
  for (const std::string &Name : Call.Names) {
    auto Functions = matching(Known.Functions, Name);
    bool Fits = llvm::any_of(Functions, [&](const auto *Function) {
      return llvm::any_of(Function->second, [&](const Signature &Overload) {
        return fits(Call, Overload);
      });
    });
    require(Fits, (Functions.empty() ? "no function "
                                     : "the operands fit no overload of ") +
                      Name);
  }
}

void Auditor::audit(const OverrideModel &Override) {
  requireClasses(Override.Bases);
  requireClasses(Override.Taking);
  for (const std::string &Method : Override.Methods)
    require(llvm::any_of(Override.Bases,
                         [&](const std::string &Base) {
                           return hasMethod(Base, Method);
                         }),
            "no method " + Method + " in " + Override.Bases.front());
}

unsigned Auditor::audit(const ModelFile &Models) {
  for (const std::string &Name : Models.Namespaces) {
    std::string Members = Name.back() == '*' ? Name : Name + "::*";
    require(!matching(Known.Functions, Members).empty(),
            "nothing in namespace " + Name);
  }
  for (const TypeModel &Type : Models.Types)
    requireClasses(Type.Names);
  for (const CallModel &Call : Models.Calls)
    audit(Call);
  for (const OverrideModel &Override : Models.Overrides)
    audit(Override);
  return Mismatches;
}

} // namespace

int main(int Count, const char **Arguments) {
  std::string NoFlags;
  auto Flags = tooling::FixedCompilationDatabase::loadFromCommandLine(
      Count, Arguments, NoFlags);
  if (!Flags || Count < 3) {
    llvm::errs() << "usage: model-probe MODEL PROBE... -- FLAGS\n";
    return 2;
  }
  llvm::ExitOnError Check;
  auto Text =
      Check(llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(Arguments[1])));
  ModelFile Models;
  Check(parseModels(*Text, Models));

  tooling::ClangTool Tool(
      *Flags, std::vector<std::string>(Arguments + 2, Arguments + Count));
  Tool.appendArgumentsAdjuster(tooling::getInsertArgumentAdjuster(
      {"-xc++", "-std=c++17", "-w", "-resource-dir=" RESOURCE_DIRECTORY},
      tooling::ArgumentInsertPosition::BEGIN));
  CollectorFactory Probes;
  int Status =
      Tool.run(tooling::newFrontendActionFactory(&Probes, &Probes).get());
  return Auditor(Probes.Found).audit(Models) != 0 || Status != 0;
}
