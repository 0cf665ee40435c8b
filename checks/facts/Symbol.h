//===- Symbol.h - A name that is cheap to copy and to look up ---*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_FACTS_SYMBOL_H
#define SHUTDOWN_TIDY_FACTS_SYMBOL_H

#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/xxhash.h"
#include <string>

namespace shutdown_tidy::facts {

/// An immutable string the size of a pointer, which knows its hash. Copies
/// share the text.
class Symbol {
public:
  Symbol() = default;
  explicit Symbol(llvm::StringRef Text)
      : Shared(Text.empty() ? nullptr : new Storage(Text)) {}
  Symbol &operator=(llvm::StringRef Text) { return *this = Symbol(Text); }

  bool empty() const { return !Shared; }
  llvm::StringRef text() const {
    return Shared ? Shared->Text : llvm::StringRef();
  }
  std::string str() const { return text().str(); }
  // NOLINTNEXTLINE(google-explicit-constructor)
  operator llvm::StringRef() const { return text(); }
  /// It stands for the name in tables, so that no lookup reads the text.
  uint64_t hash() const { return Shared ? Shared->Hash : 0; }

  bool operator==(const Symbol &Other) const { return hash() == Other.hash(); }
  bool operator!=(const Symbol &Other) const { return !(*this == Other); }
  friend bool operator==(const Symbol &A, llvm::StringRef B) {
    return A.text() == B;
  }
  friend bool operator!=(const Symbol &A, llvm::StringRef B) {
    return !(A == B);
  }

private:
  struct Storage : llvm::ThreadSafeRefCountedBase<Storage> {
    explicit Storage(llvm::StringRef Text)
        : Hash(llvm::xxh3_64bits(Text)), Text(Text) {}

    uint64_t Hash;
    std::string Text;
  };
  llvm::IntrusiveRefCntPtr<const Storage> Shared;
};

} // namespace shutdown_tidy::facts

#endif // SHUTDOWN_TIDY_FACTS_SYMBOL_H
