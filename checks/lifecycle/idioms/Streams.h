//===- Streams.h - What can end a stream ------------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_STREAMS_H
#define SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_STREAMS_H

#include "lifecycle/order/Order.h"

namespace shutdown_tidy::lifecycle {

/// Whether the loop can end without its peer's help. If the drain has a
/// deadline that ends streams, it is enough to watch the peer.
bool canEnd(const Lifecycle &Life, const Order &Ordered, const Loop &L,
            bool PeerSuffices, bool IsText);

/// The stop that the stream holds up, or `None` if something ends the stream.
EventId heldStop(const Lifecycle &Life, const Order &Ordered,
                 const Event &Call);

/// Whether the shutdown itself closes the connection of \p Call, or with none
/// any.
Answer closesConnections(const Lifecycle &Life, const Event *Call);

/// The first write of a request that must be finished by hand and never is, or
/// `None`.
EventId findUnfinished(const Lifecycle &Life, TaskId Handler);

/// Whether the wait has no limit, and only request handlers end it.
bool needsRequest(const Lifecycle &Life, EventId Wait);

/// The stop after which the program waits for the server's lasting connections
/// with nothing to close them, or `None`.
EventId leavesStreamsOpen(const Lifecycle &Life, const Order &Ordered,
                          HostId Id);

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_IDIOMS_STREAMS_H
