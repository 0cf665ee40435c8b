//===- Stage.h - The stages that can be dumped ------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_RULES_STAGE_H
#define SHUTDOWN_TIDY_RULES_STAGE_H

#include <cstdint>

namespace shutdown_tidy::rules {

enum class Stage : uint8_t { None, Facts, Objects, Graph, Doubts };

} // namespace shutdown_tidy::rules

#endif // SHUTDOWN_TIDY_RULES_STAGE_H
