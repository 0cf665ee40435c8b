//===- Database.cpp - Compile databases as they come ----------------------===//

#include "tool/command/Database.h"
#include "tool/command/Json.h"
#include "tool/command/Paths.h"
#include "tool/command/Unity.h"
#include "clang/Driver/Types.h"
#include "clang/Tooling/ArgumentsAdjusters.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include <map>
#include <set>

using llvm::StringRef;
namespace fs = llvm::sys::fs;
namespace json = llvm::json;
namespace path = llvm::sys::path;

namespace shutdown_tidy::command {
namespace {

constexpr llvm::StringLiteral DatabaseName = "compile_commands.json";
constexpr llvm::StringLiteral HowToMakeOne =
    "configure with 'cmake -DCMAKE_EXPORT_COMPILE_COMMANDS=ON', or record the "
    "build with 'bear -- make'";

using Words = std::vector<std::string>;

struct Entry {
  std::string Directory;
  std::string File;
  Words Arguments;
  std::string Command;
  std::string Output;
};

bool fromJSON(const json::Value &Value, Entry &E, json::Path Where) {
  json::ObjectMapper Object(Value, Where);
  if (!Object || !Object.map("directory", E.Directory) ||
      !Object.map("file", E.File) ||
      !Object.mapOptional("arguments", E.Arguments) ||
      !Object.mapOptional("command", E.Command) ||
      !Object.mapOptional("output", E.Output))
    return false;
  if (!E.Arguments.empty() || !StringRef(E.Command).trim().empty())
    return true;
  Where.report("expected 'command' or 'arguments'");
  return false;
}

/// Splits as `sh` does, without its expansions. LLVM's splitter is for response
/// files, where a backslash escapes inside any quotes.
Words splitCommand(StringRef Text) {
  Words Result;
  bool InWord = false;
  char Quote = 0;
  for (size_t I = 0; I < Text.size(); ++I) {
    const char C = Text[I];
    const bool Escapes =
        C == '\\' && I + 1 < Text.size() &&
        (!Quote ||
         (Quote == '"' && StringRef("$`\"\\\n").contains(Text[I + 1])));
    if (Escapes && Text[I + 1] == '\n') {
      ++I;
      continue;
    }
    if (!Quote && llvm::isSpace(C)) {
      InWord = false;
      continue;
    }
    if (!std::exchange(InWord, true))
      Result.emplace_back();
    if (Escapes)
      Result.back() += Text[++I];
    else if (Quote ? C == Quote : C == '"' || C == '\'')
      Quote = Quote ? '\0' : C;
    else
      Result.back() += C;
  }
  return Result;
}

/// The words of the command, with those of its response files, which add to
/// \p Inputs.
llvm::Expected<Words> expand(const Entry &E, Words &Inputs) {
  const Words Given =
      E.Arguments.empty() ? splitCommand(E.Command) : E.Arguments;
  llvm::BumpPtrAllocator Memory;
  llvm::SmallVector<const char *, 64> Argv;
  for (const std::string &Word : Given) {
    Argv.push_back(Word.c_str());
    if (StringRef File = Word; File.consume_front("@"))
      Inputs.push_back(absolutePath(File, E.Directory));
  }
  if (llvm::Error Bad =
          llvm::cl::ExpansionContext(Memory, llvm::cl::TokenizeGNUCommandLine)
              .setCurrentDir(E.Directory)
              .expandResponseFiles(Argv))
    return Bad;

  Words Result;
  for (StringRef Word : Argv) {
    if (!Word.starts_with("@"))
      Result.push_back(Word.str());
    // CMake names a module map for each C++20 file, and writes it in the build.
    else if (!Word.ends_with(".modmap"))
      return llvm::createStringError("its response file '" + Word.drop_front() +
                                     "' does not exist");
  }
  if (Result.empty())
    return llvm::createStringError("its command is empty");
  return Result;
}

/// Drops what comes before the compiler: ccache, `env X=1`, libtool.
void dropLaunchers(Words &Command) {
  static const llvm::Regex Compiler(
      R"((^|-)(cc|c\+\+|gcc|g\+\+|clang|clang\+\+|cl|icx|icpx)(-[0-9.]+)?$)");
  auto IsWord = [](StringRef Word) {
    return !Word.starts_with("-") && !Word.contains('=');
  };
  for (size_t I = 0; I < Command.size(); ++I) {
    StringRef Before = I == 0 ? "" : StringRef(Command[I - 1]);
    bool IsValueOfFlag =
        Before.starts_with("-") && Before != "--" && !Before.contains('=');
    if (IsWord(Command[I]) && !IsValueOfFlag &&
        Compiler.match(path::filename(Command[I]))) {
      Command.erase(Command.begin(), Command.begin() + I);
      return;
    }
  }
}

/// Removes \p Flag and the word after it, and returns that word.
std::string takeValue(Words &Command, StringRef Flag) {
  auto Found = std::find(Command.begin() + 1, Command.end(), Flag);
  if (Command.end() - Found < 2)
    return "";
  std::string Value = std::move(Found[1]);
  Command.erase(Found, Found + 2);
  return Value;
}

bool isCOrCxx(StringRef File, const Words &Command) {
  namespace types = clang::driver::types;
  types::ID Type = types::lookupTypeForExtension(File.rsplit('.').second);
  for (auto [Word, Next] : llvm::zip(Command, llvm::drop_begin(Command)))
    if (StringRef Language = Word; Language.consume_front("-x"))
      Type = types::lookupTypeForTypeSpecifier(
          Language.empty() ? Next.c_str() : Language.data());
  return Type != types::TY_INVALID && types::isDerivedFromC(Type) &&
         !types::isCuda(Type) && !types::isHIP(Type) &&
         !types::onlyPrecompileType(Type);
}

/// The object's folder. CMake, Meson and Bazel mirror the source tree below a
/// target's own folder, and that one counts.
StringRef targetOf(StringRef Object) {
  for (StringRef Folder = path::parent_path(Object); !Folder.empty();
       Folder = path::parent_path(Folder))
    if (Folder.ends_with(".dir") || Folder.ends_with(".p") ||
        path::parent_path(Folder).ends_with("/_objs"))
      return Folder;
  return path::parent_path(Object);
}

Database collect(std::string Folder, std::vector<Entry> Entries,
                 PathFilter IsExcluded) {
  using namespace clang::tooling;
  ArgumentsAdjuster StripOutputs = combineAdjusters(
      getClangStripDependencyFileAdjuster(), getClangSyntaxOnlyAdjuster());
  Database Result;
  std::map<std::tuple<std::string, std::string, Words>, std::set<std::string>>
      Targets;
  llvm::StringMap<Words> Sources;
  for (Entry &E : Entries) {
    E.Directory = absolutePath(E.Directory, Folder);
    E.File = absolutePath(E.File, E.Directory);
    const Words &Own = Sources[E.File] = sourcesOf(E.File, E.Directory);
    if (IsExcluded(E.File) || llvm::all_of(Own, IsExcluded)) {
      ++Result.Excluded;
      continue;
    }
    llvm::Expected<Words> Command = expand(E, Result.Inputs);
    if (!Command) {
      Result.Problems.push_back(
          {{},
           "cannot analyse '" + displayPath(E.File) +
               "': " + llvm::toString(Command.takeError()) +
               "; build the project, or generate the database again"});
      continue;
    }
    dropLaunchers(*Command);
    if (!isCOrCxx(E.File, *Command)) {
      ++Result.OtherLanguages;
      continue;
    }
    // CMake's `output` starts at the top of the build, and `-o` at `directory`.
    std::string Object = takeValue(*Command, "-o");
    if (Object.empty())
      Object = E.Output.empty() ? "a.o" : E.Output;
    takeValue(*Command, "-MJ");
    Targets[{E.File, E.Directory, StripOutputs(*Command, E.File)}].emplace(
        targetOf(absolutePath(Object, E.Directory)));
  }
  for (const auto &[Key, Names] : Targets) {
    const auto &[File, Directory, Arguments] = Key;
    Result.Compilations.push_back({File, Directory, Arguments,
                                   Words(Names.begin(), Names.end()),
                                   Sources[File]});
  }
  Result.Folder = std::move(Folder);
  return Result;
}

} // namespace

std::string findDatabase(StringRef File) {
  Words Folders = {absolutePath(".")};
  if (!File.empty()) {
    std::string Start = absolutePath(File);
    for (StringRef Above = Start; !Above.empty();
         Above = path::parent_path(Above))
      Folders.push_back(Above.str());
  }
  for (const std::string &Folder : Folders)
    for (StringRef Below : {"/", "/build/"})
      if (std::string Path = (Folder + Below + DatabaseName).str();
          fs::exists(Path))
        return Path;
  return "";
}

llvm::Expected<Database> readDatabase(StringRef Given, PathFilter IsExcluded) {
  std::string Path = absolutePath(Given);
  if (!fs::is_regular_file(Path) && path::extension(Path) != ".json")
    Path = absolutePath(DatabaseName, Path);
  auto Refuse = [&](const llvm::Twine &Cause, StringRef Remedy = "") {
    return llvm::createStringError("the compile database '" +
                                   displayPath(Path) + "' " + Cause + "; " +
                                   HowToMakeOne + Remedy);
  };

  auto Buffer = llvm::MemoryBuffer::getFile(Path);
  if (!Buffer)
    return Refuse("cannot be read: " + Buffer.getError().message(),
                  ", and name its folder with -p");
  llvm::Expected<json::Value> Document = parseJson((*Buffer)->getBuffer());
  if (!Document)
    return Refuse("is not JSON: " + llvm::toString(Document.takeError()));
  std::vector<Entry> Entries;
  if (json::Path::Root Where("entries"); !fromJSON(*Document, Entries, Where))
    return Refuse("is malformed: " + llvm::toString(Where.getError()));
  if (Entries.empty())
    return Refuse("is empty");

  Database Result =
      collect(path::parent_path(Path).str(), std::move(Entries), IsExcluded);
  Result.Inputs.push_back(Path);
  if (Result.Compilations.empty() && Result.Problems.empty() &&
      Result.Excluded == 0)
    return Refuse("lists no C or C++ file");
  return Result;
}

Database makeDatabase(llvm::ArrayRef<std::string> Files,
                      llvm::ArrayRef<std::string> Flags,
                      PathFilter IsExcluded) {
  std::vector<Entry> Entries;
  for (const std::string &File : Files) {
    Entry &E = Entries.emplace_back(Entry{".", File, {"clang"}, "", ""});
    llvm::append_range(E.Arguments, Flags);
    E.Arguments.push_back(File);
  }
  return collect("", std::move(Entries), IsExcluded);
}

} // namespace shutdown_tidy::command
