//===- PairByName.h - The pairs that nobody has to name ---------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_RULES_PAIRBYNAME_H
#define SHUTDOWN_TIDY_RULES_PAIRBYNAME_H

#include "rules/Deployment.h"

namespace shutdown_tidy::rules {

/// Pairs the containers whose names, or whose being the only ones, leave no
/// choice among \p Programs.
void pairByName(llvm::MutableArrayRef<Pairing> Pairings,
                llvm::ArrayRef<Binary> Programs);

} // namespace shutdown_tidy::rules

#endif // SHUTDOWN_TIDY_RULES_PAIRBYNAME_H
