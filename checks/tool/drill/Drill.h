//===- Drill.h - A shutdown under load --------------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_DRILL_DRILL_H
#define SHUTDOWN_TIDY_TOOL_DRILL_DRILL_H

#include "tool/drill/Result.h"

namespace shutdown_tidy::drill {

/// Nothing that it started is left running. It blocks the signals that would
/// end this process, and breaks off if one comes.
Result run(const Plan &P);

} // namespace shutdown_tidy::drill

#endif // SHUTDOWN_TIDY_TOOL_DRILL_DRILL_H
