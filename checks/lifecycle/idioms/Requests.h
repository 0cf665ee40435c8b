//===- Requests.h - What a handler is for, and what it names ----*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_REQUESTS_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_REQUESTS_H

#include "lifecycle/tasks/Lifecycle.h"

namespace shutdown_tidy::lifecycle {

/// The text of the operand \p Part of the call that registers a handler.
llvm::SmallVector<llvm::StringRef, 1>
registeredWith(const Lifecycle &Life, TaskId Handler,
               models::Operand models::Callback::*Part);

/// The names that may be the HTTP method of the requests that get to \p At: the
/// handler's own, and the constants that the tests on the way compare with.
llvm::SmallVector<llvm::StringRef> methodsAt(const Lifecycle &Life, EventId At);

/// Whether the objects come from what a library gave a request handler.
bool isOfRequest(const Lifecycle &Life, llvm::ArrayRef<PlaceId> Objects);

/// Whether the task makes a library's calls on a handler's request or response.
bool usesRequest(const Lifecycle &Life, TaskId Id);

/// By task, whether it has a text for which \p Is holds.
llvm::BitVector tasksWithText(const Execution &Run,
                              llvm::function_ref<bool(llvm::StringRef)> Is);

/// Whether a statement for SQL or Redis changes what is stored.
bool changesStore(llvm::StringRef Statement);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_REQUESTS_H
