//===- ModelFile.cpp - The keys of a model file ---------------------------===//

#include "models/ModelFile.h"
#include "models/Validate.h"
#include "models/YamlReader.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace shutdown_tidy::models {
namespace {

constexpr long FormatVersion = 1;
constexpr unsigned ArgumentLimit = 32;
/// Scopes multiply names, so a small file could otherwise fill the memory.
constexpr size_t ScopeLimit = 32;

using Names = std::vector<std::string>;

/// Gives a second namespace the entries of the first.
struct Twins {
  std::string Original;
  std::string Twin;

  bool rename(std::string &Name) const {
    StringRef Rest = Name;
    if (!Rest.consume_front(Original) ||
        !(Rest.empty() || Rest.starts_with("::")))
      return false;
    Name = Twin + Rest.str();
    return true;
  }

  void extend(Names &List) const {
    for (std::string &Name : Names(List))
      if (rename(Name))
        List.push_back(std::move(Name));
  }

  /// A condition names one type, so the twin needs an entry of its own.
  std::optional<CallModel> twinOf(CallModel Call) const {
    Names Renamed;
    for (std::string &Name : Call.Names)
      if (rename(Name))
        Renamed.push_back(std::move(Name));
    if (Renamed.empty())
      return std::nullopt;
    Call.Names = std::move(Renamed);
    for (std::string &Receiver : Call.Receivers)
      rename(Receiver);
    rename(Call.When.HasType);
    return Call;
  }
};

class ModelReader : public YamlReader {
public:
  void document(Node &N, ModelFile &Models);

private:
  // Each of these makes the visitor that stores a key's value.
  auto into(std::string &Text) {
    return [this, &Text](Node &N) { Text = text(N); };
  }
  auto into(bool &Flag) {
    return
        [this, &Flag](Node &N) { Flag = word(N, TruthWords, "truth value"); };
  }
  auto into(Operand &Part) {
    return [this, &Part](Node &N) { Part = operand(N); };
  }
  auto into(std::optional<long> &Number) {
    return [this, &Number](Node &N) { Number = integer(N); };
  }
  auto into(Names &List) {
    return [this, &List](Node &N) {
      list(N, [&](Node &Element) { List.push_back(name(Element)); });
    };
  }
  template <class T, size_t Size>
  auto into(T &Value, const Spelling<T> (&Table)[Size], StringRef What) {
    return
        [this, &Value, &Table, What](Node &N) { Value = word(N, Table, What); };
  }
  template <class T>
  auto each(std::vector<T> &List, T (ModelReader::*Read)(Node &)) {
    return [this, &List, Read](Node &N) {
      list(N, [&](Node &Element) { List.push_back((this->*Read)(Element)); });
    };
  }

  std::string name(Node &N);
  Operand operand(Node &N);
  int signalNumber(Node &N) { return word(N, SignalWords, "signal"); }
  Condition condition(Node &N);
  Callback callback(Node &N);
  Returns result(Node &N);
  void fix(Node &N, CallModel &Call);
  CallModel call(Node &N);
  TypeModel type(Node &N);
  OverrideModel overridden(Node &N);

  void qualify(SMLoc Where, const Names &Scopes, Names &Members);
  void refuse(SMLoc Where, StringRef Cause) {
    if (!Cause.empty())
      fail(Where, Cause);
  }
};

std::string ModelReader::name(Node &N) {
  std::string Written = text(N);
  StringRef Name = Written;
  Name.consume_front("::");
  StringRef Plain = Name.take_front(Name.find("operator"));
  if (Name.empty() || Name.ends_with(":") ||
      Plain.find_first_of("<>(),. \t") != StringRef::npos)
    fail(N, "'" + Written +
                "' is not a name; write it as ns::Class::method, without "
                "template arguments or parameters");
  return Name.str();
}

Operand ModelReader::operand(Node &N) {
  std::string Word = text(N);
  if (const auto *Known = findWord(OperandWords, Word))
    return {Known->Meaning};
  StringRef Digits = Word;
  unsigned Index = 0;
  if (!Digits.consume_front("arg") || Digits.getAsInteger(10, Index) ||
      Index >= ArgumentLimit)
    fail(N, "unknown operand '" + Word +
                "'; expected this, result, arg0 to arg" +
                Twine(ArgumentLimit - 1) + ", last, args or none");
  return {Operand::Argument, Index};
}

Condition ModelReader::condition(Node &N) {
  Condition When;
  auto Count = [&](Node &Value) {
    long Written = integer(Value);
    if (Written < 0 || Written > ArgumentLimit)
      fail(Value, "expected a count from 0 to " + Twine(ArgumentLimit));
    When.ArgumentCount = Written;
  };
  SMLoc Where = mapping(
      N,
      {{"argument-count", Count},
       {"argument", into(When.Argument)},
       {"equals", into(When.Equals)},
       {"has-bits", into(When.HasBits)},
       {"awaited", [&](Node &Value) { into(When.Awaited.emplace())(Value); }},
       {"has-type", [&](Node &Value) { When.HasType = name(Value); }}});
  refuse(Where, whyInvalid(When));
  return When;
}

Callback ModelReader::callback(Node &N) {
  Callback Calls;
  bool HasContext = false;
  auto Runs = [&](Node &Value) {
    Calls.Runs = word(Value, ContextWords, "context");
    HasContext = true;
  };
  SMLoc Where =
      mapping(N, {{"callable", into(Calls.Callable)},
                  {"runs", Runs},
                  {"methods", into(Calls.Methods)},
                  {"parts", into(Calls.Parts, PartOrderWords, "order")},
                  {"passes", each(Calls.Passes, &ModelReader::operand)},
                  {"passes-rest", into(Calls.PassesRest)},
                  {"delayed", into(Calls.Delayed)},
                  {"http-method", into(Calls.HttpMethod)},
                  {"http-method-from", into(Calls.HttpMethodFrom)},
                  {"route", into(Calls.Route)}});
  refuse(Where, HasContext ? whyInvalid(Calls) : "a callback needs 'runs'");
  return Calls;
}

Returns ModelReader::result(Node &N) {
  Returns Gives;
  SMLoc Where = mapping(
      N, {{"same", into(Gives.Same)}, {"singleton", into(Gives.Singleton)}});
  if (bool(Gives.Same) != Gives.Singleton.empty())
    fail(Where, "'returns' needs either 'same' or 'singleton'");
  return Gives;
}

void ModelReader::fix(Node &N, CallModel &Call) {
  SMLoc Where = mapping(
      N, {{"arguments", [&](Node &Value) { Call.FixArguments = text(Value); }},
          {"include", into(Call.FixInclude)}});
  if (!Call.FixArguments)
    fail(Where, "a fix needs 'arguments'");
}

void ModelReader::qualify(SMLoc Where, const Names &Scopes, Names &Members) {
  if (Members.empty())
    return fail(Where, "an entry needs 'name'");
  if (Scopes.size() > ScopeLimit)
    return fail(Where,
                "an entry may have at most " + Twine(ScopeLimit) + " scopes");
  if (Scopes.empty())
    return;
  Names Qualified;
  for (StringRef Scope : Scopes) {
    StringRef Class = Scope.substr(Scope.rfind(':') + 1);
    for (StringRef Member : Members) {
      if (Member == "constructor")
        Qualified.push_back((Scope + "::" + Class).str());
      else if (Member == "destructor")
        Qualified.push_back((Scope + "::~" + Class).str());
      else
        Qualified.push_back((Scope + "::" + Member).str());
    }
  }
  Members = std::move(Qualified);
}

CallModel ModelReader::call(Node &N) {
  CallModel Call;
  Names Scopes;
  SMLoc Where = mapping(
      N, {{"name", into(Call.Names)},
          {"scope", into(Scopes)},
          {"receiver", into(Call.Receivers)},
          {"when", [&](Node &Value) { Call.When = condition(Value); }},
          {"role", into(Call.Does, RoleWords, "role")},
          {"object", into(Call.Object)},
          {"value", into(Call.Value)},
          {"time", into(Call.Time)},
          {"unit", into(Call.Unit, UnitWords, "unit")},
          {"default-seconds",
           [&](Node &Value) { Call.DefaultSeconds = number(Value); }},
          {"blocks", into(Call.Blocks)},
          {"waits-for-item", into(Call.WaitsForItem)},
          {"offers-deadline", into(Call.OffersDeadline)},
          {"cancels-streams", into(Call.CancelsStreams)},
          {"interrupts", into(Call.Interrupts)},
          {"leaves-requests", into(Call.LeavesRequests)},
          {"needed-by-server", into(Call.NeededByServer)},
          {"once", into(Call.Once)},
          {"cuts-on-signal", into(Call.CutsOnSignal)},
          {"makes-threads", into(Call.MakesThreads)},
          {"restarts", into(Call.Restarts)},
          {"shared", into(Call.Shared)},
          {"transient", into(Call.Transient)},
          {"needs-mask", into(Call.NeedsMask)},
          {"opens", into(Call.Opens, DescriptorWords, "kind of descriptor")},
          {"signal-safe", into(Call.SignalSafe)},
          {"refuses", into(Call.Refuses, RefusalWords, "refusal")},
          {"signals", each(Call.Signals, &ModelReader::signalNumber)},
          {"signals-from", into(Call.SignalsFrom)},
          {"signals-configurable", into(Call.SignalsConfigurable)},
          {"callback", [&](Node &Value) { Call.Calls = callback(Value); }},
          {"returns", [&](Node &Value) { Call.Gives = result(Value); }},
          {"advice", into(Call.Advice)},
          {"fix", [&](Node &Value) { fix(Value, Call); }}});
  qualify(Where, Scopes, Call.Names);
  refuse(Where, whyInvalid(Call));
  return Call;
}

TypeModel ModelReader::type(Node &N) {
  TypeModel Type;
  Names Scopes;
  SMLoc Where = mapping(N, {{"name", into(Type.Names)},
                            {"scope", into(Scopes)},
                            {"kind", into(Type.Kind, KindWords, "kind")}});
  qualify(Where, Scopes, Type.Names);
  if (Type.Kind == TypeKind::Other)
    fail(Where, "a type needs 'kind'");
  return Type;
}

OverrideModel ModelReader::overridden(Node &N) {
  OverrideModel Override;
  SMLoc Where =
      mapping(N, {{"base", into(Override.Bases)},
                  {"methods", into(Override.Methods)},
                  {"taking", into(Override.Taking)},
                  {"runs", into(Override.Runs, ContextWords, "context")},
                  {"http-method", into(Override.HttpMethod)},
                  {"needs-finish", into(Override.NeedsFinish)},
                  {"created-by-framework", into(Override.CreatedByFramework)}});
  refuse(Where, whyInvalid(Override));
  return Override;
}

void addTwins(const Twins &Pair, ModelFile &Models) {
  Pair.extend(Models.Namespaces);
  for (TypeModel &Type : Models.Types)
    Pair.extend(Type.Names);
  for (OverrideModel &Override : Models.Overrides) {
    Pair.extend(Override.Bases);
    Pair.extend(Override.Taking);
  }
  for (size_t I = 0, Count = Models.Calls.size(); I != Count; ++I)
    if (std::optional<CallModel> Twin = Pair.twinOf(Models.Calls[I]))
      Models.Calls.push_back(std::move(*Twin));
}

template <class T>
void adopt(std::vector<T> &Entries, const std::string &Library,
           std::vector<T> &All) {
  for (T &Entry : Entries) {
    Entry.Library = Library;
    All.push_back(std::move(Entry));
  }
}

void ModelReader::document(Node &N, ModelFile &Models) {
  ModelFile Own;
  std::string Library;
  Names Pair;
  bool HasVersion = false;
  auto Version = [&](Node &Value) {
    HasVersion = true;
    if (long Written = integer(Value); Written != FormatVersion)
      fail(Value, "this release reads version " + Twine(FormatVersion) +
                      " of the model format, not " + Twine(Written));
  };
  auto ReadTwins = [&](Node &Value) {
    into(Pair)(Value);
    if (Pair.size() != 2 || Pair[0] == Pair[1])
      fail(Value, "'twins' needs two different namespaces");
  };
  SMLoc Where = mapping(
      N, {{"version", Version},
          {"library", into(Library)},
          {"namespaces", into(Own.Namespaces)},
          {"twins", ReadTwins},
          {"types", each(Own.Types, &ModelReader::type)},
          {"calls", each(Own.Calls, &ModelReader::call)},
          {"overrides", each(Own.Overrides, &ModelReader::overridden)}});
  if (!HasVersion)
    fail(Where, "a model needs 'version: " + Twine(FormatVersion) + "'");
  if (Library.empty())
    fail(Where, "a model needs 'library'");
  if (failed())
    return;

  if (!Pair.empty())
    addTwins({Pair[0], Pair[1]}, Own);
  append_range(Models.Namespaces, Own.Namespaces);
  adopt(Own.Types, Library, Models.Types);
  adopt(Own.Calls, Library, Models.Calls);
  adopt(Own.Overrides, Library, Models.Overrides);
}

} // namespace

Error parseModels(MemoryBufferRef Text, ModelFile &Models) {
  ModelReader Reader;
  return Reader.read(Text,
                     [&](yaml::Node &Root) { Reader.document(Root, Models); });
}

} // namespace shutdown_tidy::models
