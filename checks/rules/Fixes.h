//===- Fixes.h - The repairs that are mechanical ----------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_RULES_FIXES_H
#define SHUTDOWN_TIDY_RULES_FIXES_H

#include "rules/Rule.h"

namespace shutdown_tidy::rules {

/// Gives the call the arguments that its model offers as a repair, if any.
void replaceArguments(Report &R, const Lifecycle &Life, EventId Call);

/// Nothing if a use of the variable would no longer compile.
std::vector<facts::Edit> editsToMakeAtomic(const lifecycle::Execution &Run,
                                           PlaceId Cell);

/// The call that names SIGINT on behalf of \p Call, which handles or awaits it.
EventId namingSigint(const Lifecycle &Life, EventId Call);
std::vector<facts::Edit> editsToAddSigterm(const Lifecycle &Life, EventId Call);

/// Turns a `notify_one` into a `notify_all`; nothing for a call of another
/// name.
std::vector<facts::Edit> editsToNotifyAll(const Lifecycle &Life,
                                          EventId Notify);

} // namespace shutdown_tidy::rules

#endif // SHUTDOWN_TIDY_RULES_FIXES_H
