//===- Yaml.h - YAML as Kubernetes reads it ---------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_DEPLOY_YAML_H
#define SHUTDOWN_TIDY_DEPLOY_YAML_H

#include "facts/Location.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include <deque>
#include <optional>
#include <vector>

namespace shutdown_tidy::deploy {

inline constexpr size_t MaxFileMebibytes = 16;
inline constexpr size_t MaxValues = 1000000;
inline constexpr size_t MaxDepth = 128;
/// The text that all the aliases of a file may stand for.
inline constexpr size_t MaxAliasBytes = size_t(4) << 20;

/// A value. An alias is the node of its anchor, so nodes may be shared.
struct Node {
  enum Shape : uint8_t { Null, Scalar, List, Map };

  Shape Is = Null;
  /// A scalar with no quotes and no tag, which may be a number or a boolean.
  bool Plain = false;
  /// A map in braces.
  bool Flow = false;
  /// An alias stands for it somewhere.
  bool Shared = false;
  facts::Position At;
  std::string Text;
  /// The items of a list; the keys and values of a map, in turn.
  std::vector<const Node *> Children;

  explicit operator bool() const { return Is != Null; }

  /// The value of \p Key, looking through `<<` merges; null if there is none.
  const Node &operator[](llvm::StringRef Key) const;
  /// The key that `operator[]` finds.
  const Node &key(llvm::StringRef Key) const;
  /// Empty unless this is a list.
  llvm::ArrayRef<const Node *> items() const;
  /// The first scalar here or below, key or value, that \p Matches.
  const Node *findText(llvm::function_ref<bool(llvm::StringRef)> Matches) const;
};

struct YamlError {
  facts::Position At;
  std::string Message;
};

struct YamlFile {
  std::vector<const Node *> Documents;
  /// What ended the reading early.
  std::optional<YamlError> Error;
  /// The error is that of `MaxDepth`.
  bool TooDeep = false;
  std::deque<Node> Nodes;
};

/// Reads YAML or JSON. As in Kubernetes, the last of two equal keys wins and
/// an anchor ends with its document.
YamlFile parseYaml(llvm::StringRef Text);

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_YAML_H
