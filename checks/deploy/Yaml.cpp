//===- Yaml.cpp - YAML as Kubernetes reads it -----------------------------===//
//
// libfyaml's own tree copies what an alias stands for, without a limit. Built
// from its events, ours shares it and stops at the first limit that is passed.
//
//===----------------------------------------------------------------------===//

#include "deploy/Yaml.h"
#include "deploy/Templates.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/SourceMgr.h"
#include <fmt/core.h>
#include <libfyaml.h>

namespace shutdown_tidy::deploy {
namespace {

const Node Nothing;

/// The key and the value of an entry of \p Map.
const Node *const *findEntry(const Node &Map, llvm::StringRef Key) {
  if (Map.Is != Node::Map)
    return nullptr;
  const Node *const *Merged = nullptr;
  for (size_t I = Map.Children.size(); I >= 2; I -= 2) {
    const Node *const *Entry = &Map.Children[I - 2];
    if (Entry[0]->Text == Key)
      return Entry;
    if (Entry[0]->Text != "<<")
      continue;
    for (const Node *Source : Entry[1]->Is == Node::List
                                  ? Entry[1]->items()
                                  : llvm::ArrayRef(Entry[1]))
      if (!Merged)
        Merged = findEntry(*Source, Key);
  }
  return Merged;
}

llvm::StringRef textOf(fy_token *Token) {
  size_t Length = 0;
  const char *Text = Token ? fy_token_get_text(Token, &Length) : "";
  return {Text, Length};
}

class TreeBuilder {
public:
  TreeBuilder(llvm::StringRef Text, YamlFile &File) : Text(Text), File(File) {
    Lines.AddNewSourceBuffer(
        llvm::MemoryBuffer::getMemBuffer(Text, "",
                                         /*RequiresNullTerminator=*/false),
        {});
  }

  void build() {
    checkText();
    if (!File.Error)
      parse();
  }

private:
  /// A node, measured as if its aliases were written out.
  struct Measured {
    Node *Value = nullptr;
    std::string Anchor;
    size_t Bytes = 1;
    size_t Height = 1;
  };

  void moveTo(size_t Offset) {
    auto [Line, Column] = Lines.getLineAndColumn(
        llvm::SMLoc::getFromPointer(Text.data() + Offset));
    Here = {Line, Column};
  }

  void fail(std::string Message) {
    if (!File.Error)
      File.Error = YamlError{Here, std::move(Message)};
  }

  void checkText() {
    // libfyaml takes a NUL for the end of the file.
    size_t Bad = Text.find('\0');
    if (Bad != llvm::StringRef::npos || !llvm::json::isUTF8(Text, &Bad)) {
      moveTo(Bad);
      return fail("the manifest is not UTF-8 text; save it as UTF-8");
    }
    // It also scans a whole bracketed collection before its first event.
    if (Text.count('[') + Text.count('{') + Text.count(',') > MaxValues)
      fail(fmt::format("the manifest has more than the limit of {} brackets "
                       "and commas; split it, or nest it less deeply",
                       MaxValues));
  }

  void parse() {
    fy_diag_cfg Silent;
    fy_diag_cfg_default(&Silent);
    Silent.fp = nullptr;
    const std::unique_ptr<fy_diag, decltype(&fy_diag_destroy)> Errors(
        fy_diag_create(&Silent), fy_diag_destroy);
    fy_diag_set_collect_errors(Errors.get(), true);

    fy_parse_cfg Dialect = {};
    Dialect.diag = Errors.get();
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): a bit set.
    Dialect.flags = fy_parse_cfg_flags(FYPCF_QUIET | FYPCF_JSON_NONE |
                                       FYPCF_DEFAULT_VERSION_1_1 |
                                       FYPCF_SLOPPY_FLOW_INDENTATION);
    const std::unique_ptr<fy_parser, decltype(&fy_parser_destroy)> Parser(
        fy_parser_create(&Dialect), fy_parser_destroy);
    fy_parser_set_string(Parser.get(), Text.data(), Text.size());

    while (fy_event *Event =
               File.Error ? nullptr : fy_parser_parse(Parser.get())) {
      take(*Event);
      fy_parser_event_free(Parser.get(), Event);
    }
    if (File.Error || !fy_parser_get_stream_error(Parser.get()))
      return;

    void *Cursor = nullptr;
    const fy_diag_error *First = fy_diag_errors_iterate(Errors.get(), &Cursor);
    if (size_t Action = findTemplateAction(Text);
        Action != llvm::StringRef::npos) {
      moveTo(Action);
      return fail(UnrenderedTemplate.str());
    }
    if (First && First->line > 0)
      Here = {unsigned(First->line), unsigned(std::max(First->column, 1))};
    fail(fmt::format("the manifest is not valid YAML: {}",
                     First ? First->msg : "it cannot be read past this point"));
  }

  void take(fy_event &Event) {
    if (const fy_mark *Mark = fy_event_start_mark(&Event))
      advanceTo(*Mark);
    switch (Event.type) {
    case FYET_DOCUMENT_START:
      return Anchors.clear();
    case FYET_MAPPING_START:
      // `name: {{ .Values.name }}` is valid YAML: a map whose key is a map.
      if (!Open.empty() && Open.back().Value->Is == Node::Map &&
          Open.back().Value->Children.empty()) {
        Here = Open.back().Value->At;
        return fail(UnrenderedTemplate.str());
      }
      open(Node::Map, Event);
      Open.back().Value->Flow = fy_event_get_node_style(&Event) == FYNS_FLOW;
      return;
    case FYET_SEQUENCE_START:
      return open(Node::List, Event);
    case FYET_SCALAR:
      open(Node::Scalar, Event);
      fillScalar(Event);
      return close();
    case FYET_MAPPING_END:
    case FYET_SEQUENCE_END:
      return close();
    case FYET_ALIAS:
      return repeat(textOf(Event.alias.anchor));
    default:
      return;
    }
  }

  /// A mark counts characters, and a position counts bytes.
  void advanceTo(const fy_mark &Mark) {
    const auto Line = unsigned(Mark.line + 1);
    if (Line != Here.Line)
      LineStart = Text.find_last_of("\r\n", Mark.input_pos) + 1;
    Here = {Line, unsigned(Mark.input_pos - LineStart + 1)};
  }

  void open(Node::Shape Shape, fy_event &Event) {
    Node &Value = File.Nodes.emplace_back();
    Value.Is = Shape;
    Value.At = Here;
    Open.push_back({&Value, textOf(fy_event_get_anchor_token(&Event)).str()});
    checkDepth(0);
    if (File.Nodes.size() > MaxValues)
      fail(fmt::format("the manifest has more than the limit of {} values; "
                       "split it",
                       MaxValues));
  }

  void fillScalar(fy_event &Event) {
    Node &Value = *Open.back().Value;
    llvm::StringRef Content = textOf(Event.scalar.value);
    // Joining files leaves their byte order marks at the start of documents.
    Content.consume_front("\xEF\xBB\xBF");
    Value.Plain = !Event.scalar.tag &&
                  fy_token_scalar_style(Event.scalar.value) == FYSS_PLAIN;
    if (Value.Plain &&
        llvm::is_contained({"", "~", "null", "Null", "NULL"}, Content))
      Value.Is = Node::Null;
    else
      Value.Text = Content.str();
    Open.back().Bytes += Content.size();
  }

  void close() {
    const Measured Done = std::move(Open.back());
    Open.pop_back();
    if (!Done.Anchor.empty())
      Anchors[Done.Anchor] = {Done.Value, {}, Done.Bytes, Done.Height};
    attach(Done);
  }

  void repeat(llvm::StringRef Anchor) {
    auto Found = Anchors.find(Anchor);
    if (Found == Anchors.end())
      return fail(fmt::format("the manifest is not valid YAML: no anchor '&{}' "
                              "ends before this alias in the same document",
                              Anchor.str()));
    Found->second.Value->Shared = true;
    AliasBytes += Found->second.Bytes;
    if (AliasBytes > MaxAliasBytes)
      fail(fmt::format("the manifest's aliases expand to more than the limit "
                       "of {} MiB; use fewer of them",
                       MaxAliasBytes >> 20));
    checkDepth(Found->second.Height);
    attach(Found->second);
  }

  void checkDepth(size_t Below) {
    File.TooDeep |= Open.size() + Below > MaxDepth;
    if (File.TooDeep)
      fail(fmt::format("the manifest is nested deeper than the limit of {} "
                       "levels; flatten it",
                       MaxDepth));
  }

  void attach(const Measured &Child) {
    if (Open.empty())
      return File.Documents.push_back(Child.Value);
    Measured &Parent = Open.back();
    Parent.Value->Children.push_back(Child.Value);
    Parent.Bytes += Child.Bytes;
    Parent.Height = std::max(Parent.Height, Child.Height + 1);
  }

  llvm::StringRef Text;
  YamlFile &File;
  llvm::SourceMgr Lines;
  facts::Position Here = {1, 1};
  size_t LineStart = 0;
  std::vector<Measured> Open;
  llvm::StringMap<Measured> Anchors;
  size_t AliasBytes = 0;
};

} // namespace

const Node &Node::operator[](llvm::StringRef Key) const {
  const Node *const *Entry = findEntry(*this, Key);
  return Entry ? *Entry[1] : Nothing;
}

const Node &Node::key(llvm::StringRef Key) const {
  const Node *const *Entry = findEntry(*this, Key);
  return Entry ? *Entry[0] : Nothing;
}

llvm::ArrayRef<const Node *> Node::items() const {
  return Is == List ? llvm::ArrayRef(Children) : llvm::ArrayRef<const Node *>();
}

const Node *
Node::findText(llvm::function_ref<bool(llvm::StringRef)> Matches) const {
  if (Is == Scalar && Matches(Text))
    return this;
  for (const Node *Child : Children)
    if (const Node *Found = Child->findText(Matches))
      return Found;
  return nullptr;
}

YamlFile parseYaml(llvm::StringRef Text) {
  YamlFile File;
  TreeBuilder(Text, File).build();
  return File;
}

} // namespace shutdown_tidy::deploy
