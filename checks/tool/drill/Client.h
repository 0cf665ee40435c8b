//===- Client.h - Requests in progress, on libcurl --------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_DRILL_CLIENT_H
#define SHUTDOWN_TIDY_TOOL_DRILL_CLIENT_H

#include "tool/drill/Descriptor.h"
#include "tool/drill/Plan.h"
#include "llvm/ADT/ArrayRef.h"
#include <functional>
#include <list>

namespace shutdown_tidy::drill {

enum class Outcome : uint8_t {
  /// A whole response, with a status below 400, or gRPC's OK.
  Answered,
  /// A whole response with another status.
  Error,
  /// The request was sent, and its response did not come, or not whole.
  Cut,
  /// The request could not be sent.
  Refused,
};

struct Reply {
  Outcome Is;
  /// "HTTP 503", "gRPC status 14", or what went wrong with the connection.
  std::string Detail;
  /// A server that is still starting may do this.
  bool IsTransient;
  /// From the moment that the request could be sent.
  Seconds Took;
};

/// Each request has a connection of its own. On a reused one, libcurl would
/// silently repeat a request that was cut.
class Client {
public:
  enum class Mode : uint8_t {
    /// Send the request, and close the connection after the response.
    Close,
    /// Keep the connection idle after the response, if the server lets it.
    StayIdle,
    /// Send nothing. Any outcome but `Refused` means that something listens.
    OnlyConnect,
  };
  using Callback = std::function<void(const Reply &)>;

  Client();
  Client(const Client &) = delete;
  ~Client();

  /// The URL must have passed `requireLoopback`. A later `poll` or `abandon`
  /// calls \p Done.
  void start(const Request &R, Mode How, Callback Done);

  /// Makes progress. Returns after \p Limit, or sooner if something happened to
  /// a connection or one of \p Others can be read.
  llvm::Error poll(Seconds Limit, llvm::ArrayRef<int> Others);

  /// Ends the requests that are left.
  void abandon();

  /// Whether every request in progress has reached the server's socket.
  bool hasSentAll() const;
  size_t idleConnections() const { return Idle.size(); }

  /// From now on, whatever the server says on an idle connection is a goodbye,
  /// such as HTTP/2's GOAWAY, and the client hangs up as a proxy would.
  void expectGoodbyes() { ExpectsGoodbyes = true; }

private:
  struct Transfer;

  llvm::Error advance();
  void finish(Transfer &T, const Reply &R);
  void readIdleConnections();

  void *Multi;
  std::list<Transfer> Transfers;
  std::vector<Descriptor> Idle;
  bool ExpectsGoodbyes = false;
  /// The `errno` of a failure on our side, which is not the server's fault.
  int OwnError = 0;
};

} // namespace shutdown_tidy::drill

#endif // SHUTDOWN_TIDY_TOOL_DRILL_CLIENT_H
