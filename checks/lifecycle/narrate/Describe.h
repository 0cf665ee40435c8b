//===- Describe.h - Events and objects as messages name them ----*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_NARRATE_DESCRIBE_H
#define SHUTDOWN_TIDY_LIFECYCLE_NARRATE_DESCRIBE_H

#include "lifecycle/tasks/Lifecycle.h"

namespace shutdown_tidy::lifecycle {

facts::Location locate(const Execution &Run, Site At);
/// An implicit destruction is put at the declaration, which decides its order.
facts::Location locate(const Lifecycle &Life, EventId Id);
facts::Location locateTask(const Lifecycle &Life, TaskId Id);

/// The innermost destruction that \p Id is, or is a part of.
Site enclosingDestruction(const Lifecycle &Life, EventId Id);

/// "SIGTERM", or whichever signal a deploy sends.
std::string nameOfSignal(int Number);

/// The unqualified name of what the event calls.
std::string nameOfCall(const Lifecycle &Life, EventId Id);
/// Empty if \p At is no call by name.
std::string nameOfCall(const Execution &Run, Site At);
/// The variable, or else the class, by which the event names its object.
std::string nameOfObject(const Lifecycle &Life, EventId Id);
/// As that, but for a container that is a member, the object that has it.
std::string nameOfQueue(const Lifecycle &Life, EventId Id);
std::string nameOfPlace(const Execution &Run, PlaceId Id);
/// The function that the event is written in.
std::string nameOfFunction(const Lifecycle &Life, EventId Id);

/// The outermost calls that lead to \p At, but for those that \p Since is in
/// too.
std::vector<std::pair<facts::Location, std::string>>
describeCalls(const Lifecycle &Life, EventId At, EventId Since);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_NARRATE_DESCRIBE_H
