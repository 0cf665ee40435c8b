//===- Connections.h - Servers that are an accept loop ----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_CONNECTIONS_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_CONNECTIONS_H

#include "lifecycle/order/Order.h"

namespace shutdown_tidy::lifecycle {

/// Whether the connections that the program's own loop accepts are dealt with
/// by the time of \p Exit. Those that it hands to other tasks are those tasks'
/// work.
Answer areConnectionsServed(const Lifecycle &Life, const Order &Ordered,
                            const Host &Server, EventId Exit);

/// Whether the thread reads from connections that another task accepts.
bool readsConnections(const Lifecycle &Life, TaskId Thread);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_CONNECTIONS_H
