//===- Print.h - Facts as text, for developers ------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_FACTS_PRINT_H
#define SHUTDOWN_TIDY_FACTS_PRINT_H

#include "facts/Facts.h"
#include "llvm/Support/raw_ostream.h"

namespace shutdown_tidy::facts {

void print(llvm::raw_ostream &OS, const Unit &U);

} // namespace shutdown_tidy::facts

#endif // SHUTDOWN_TIDY_FACTS_PRINT_H
