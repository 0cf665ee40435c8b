//===- HookFix.cpp - Where a preStop hook can be added --------------------===//

#include "deploy/HookFix.h"
#include "llvm/ADT/STLExtras.h"

namespace shutdown_tidy::deploy {

using llvm::ArrayRef;
using llvm::StringRef;

static bool startsAfter(const Node &Value, unsigned Line) {
  return (Value && Value.At.Line > Line) ||
         llvm::any_of(Value.Children, [&](const Node *Child) {
           return startsAfter(*Child, Line);
         });
}

/// The position of a quoted key is inside its quotes.
static facts::Position startOfFirstKey(const Node &Map) {
  const Node &Key = *Map.Children.front();
  return {Key.At.Line, Key.At.Column - (Key.Plain ? 0 : 1)};
}

static HookInsertion inBraces(const Node &Map, ArrayRef<StringRef> Keys,
                              bool QuotesKeys, const TextFile &File) {
  HookInsertion Result;
  Result.At = Map.Children.empty() ? Map.At : startOfFirstKey(Map);
  const StringRef Line = File.line(Result.At.Line);
  const StringRef Indent = Line.take_front(Result.At.Column - 1);
  if (Map.Children.empty() &&
      !Line.substr(Result.At.Column++ - 1).starts_with("{"))
    return {};
  // An anchor or a tag before the first key would go to the new one.
  if (!Map.Children.empty() && !Indent.trim().empty() &&
      !Indent.rtrim().ends_with("{"))
    return {};

  const char *Quote = QuotesKeys ? "\"" : "";
  for (const StringRef Key : Keys)
    Result.Before +=
        (Key == Keys.front() ? "" : "{") + (Quote + Key + Quote + ": ").str();
  Result.After.assign(Keys.size() - 1, '}');
  if (!Map.Children.empty())
    Result.After +=
        Indent.trim().empty() ? ("," + File.newline() + Indent).str() : ", ";
  return Result;
}

/// At the end of the map, above the comments that introduce what follows.
static HookInsertion inBlock(const Node &Map, ArrayRef<StringRef> Keys,
                             const TextFile &File) {
  const facts::Position First = startOfFirstKey(Map);
  size_t Indent = First.Column - 1;
  // An anchor or a tag before the first key hides its column.
  if (!File.line(First.Line).take_front(Indent).trim(" -").empty())
    return {};
  unsigned Last = First.Line;
  for (unsigned Number = Last + 1; Number <= File.lineCount(); ++Number) {
    const StringRef Line = File.line(Number);
    const StringRef Content = Line.ltrim();
    const size_t Depth = Line.size() - Content.size();
    if (Content.empty() || (Content.starts_with("#") && Depth <= Indent))
      continue;
    if (Depth < Indent && Content.find_first_of("]}") == 0)
      return {};
    if (Depth < Indent)
      break;
    Last = Number;
  }
  // Kubernetes takes brackets whose lines are indented less than their key.
  if (startsAfter(Map, Last))
    return {};

  HookInsertion Result;
  Result.At = {Last, unsigned(File.line(Last).size() + 1)};
  for (const StringRef Key : Keys) {
    Result.Before +=
        (File.newline() + std::string(Indent, ' ') + Key + ":").str();
    Indent += 2;
  }
  Result.Before += ' ';
  return Result;
}

HookInsertion placeHook(const Node &Spec, const TextFile &File) {
  static constexpr StringRef Keys[] = {"lifecycle", "preStop", "sleep",
                                       "seconds"};
  const Node &Key = Spec.key("lifecycle");
  const Node &Map = Key ? Spec["lifecycle"] : Spec;
  // What an alias or a merge brings in, other containers have too.
  if (Map.Is != Node::Map || Map.Shared || Spec.Children.empty() ||
      Map.key("preStop") || (Key && !llvm::is_contained(Spec.Children, &Key)))
    return {};

  const ArrayRef<StringRef> Missing = ArrayRef(Keys).drop_front(Key ? 1 : 0);
  return Map.Flow ? inBraces(Map, Missing, !Spec.Children.front()->Plain, File)
                  : inBlock(Map, Missing, File);
}

} // namespace shutdown_tidy::deploy
