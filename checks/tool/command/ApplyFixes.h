//===- ApplyFixes.h - Rewrites the sources for --fix ------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_COMMAND_APPLYFIXES_H
#define SHUTDOWN_TIDY_TOOL_COMMAND_APPLYFIXES_H

#include "tool/command/Parser.h"
#include "tool/command/Report.h"
#include <deque>

namespace shutdown_tidy::command {

/// Applies each fix of \p R whole or not at all, and returns how many it
/// applied. A fix is left out if it clashes with an earlier one, or if its file
/// is no longer what was judged. A failure to write adds to the problems.
unsigned applyFixes(Report &R, const std::deque<ParsedFile> &Units,
                    Sources &Text);

} // namespace shutdown_tidy::command

#endif // SHUTDOWN_TIDY_TOOL_COMMAND_APPLYFIXES_H
