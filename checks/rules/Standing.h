//===- Standing.h - The verdict on a program, in a word ---------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_RULES_STANDING_H
#define SHUTDOWN_TIDY_RULES_STANDING_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/ErrorHandling.h"

namespace shutdown_tidy::rules {

enum class Standing : uint8_t {
  /// It has a finding.
  Faulty,
  /// A doubt remains, or a part of it could not be analysed.
  Unverified,
  /// It serves, and all its obligations hold.
  Verified,
  ServesNothing,
};

/// As JSON spells it.
inline llvm::StringRef nameOf(Standing S) {
  switch (S) {
  case Standing::Faulty:
    return "faulty";
  case Standing::Unverified:
    return "unverified";
  case Standing::Verified:
    return "verified";
  case Standing::ServesNothing:
    return "serves-nothing";
  }
  llvm_unreachable("every standing has a name");
}

} // namespace shutdown_tidy::rules

#endif // SHUTDOWN_TIDY_RULES_STANDING_H
