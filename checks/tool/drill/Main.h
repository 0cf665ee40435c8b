//===- Main.h - shutdown-tidy drill -----------------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_DRILL_MAIN_H
#define SHUTDOWN_TIDY_TOOL_DRILL_MAIN_H

namespace shutdown_tidy::drill {

/// Takes the whole command line, whose first argument is "drill", and returns
/// the exit status.
int drillMain(int Argc, const char **Argv);

} // namespace shutdown_tidy::drill

#endif // SHUTDOWN_TIDY_TOOL_DRILL_MAIN_H
