//===- Descriptor.h - Owns a file descriptor --------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_DRILL_DESCRIPTOR_H
#define SHUTDOWN_TIDY_TOOL_DRILL_DESCRIPTOR_H

#include "llvm/Support/Error.h"
#include <unistd.h>
#include <utility>

namespace shutdown_tidy::drill {

class Descriptor {
public:
  explicit Descriptor(int Number = -1) : Number(Number) {}
  Descriptor(Descriptor &&Other) noexcept
      : Number(std::exchange(Other.Number, -1)) {}
  Descriptor &operator=(Descriptor &&Other) noexcept {
    std::swap(Number, Other.Number);
    return *this;
  }
  ~Descriptor() { close(); }

  explicit operator bool() const { return Number >= 0; }
  int get() const { return Number; }
  void close() {
    if (*this)
      ::close(std::exchange(Number, -1));
  }

private:
  int Number;
};

/// "cannot \p Action: ", and what the error \p Number means.
inline llvm::Error cannot(const llvm::Twine &Action, int Number = errno) {
  return llvm::createStringError("cannot " + Action + ": " +
                                 std::generic_category().message(Number));
}

} // namespace shutdown_tidy::drill

#endif // SHUTDOWN_TIDY_TOOL_DRILL_DESCRIPTOR_H
