//===- Dump.h - A stage of the analysis as text -----------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_RULES_DUMP_H
#define SHUTDOWN_TIDY_RULES_DUMP_H

#include "rules/Judge.h"
#include "rules/Stage.h"
#include "llvm/Support/raw_ostream.h"

namespace shutdown_tidy::rules {

/// For developers. The form may change from one release to the next.
void dump(llvm::raw_ostream &OS, Stage Which, const lifecycle::Program &P,
          const models::ModelSet &Models, const Options &Settings);

/// The answers to a program's obligations, as the last stage dumps them.
void print(llvm::raw_ostream &OS, const Verdict &Judged);

} // namespace shutdown_tidy::rules

#endif // SHUTDOWN_TIDY_RULES_DUMP_H
