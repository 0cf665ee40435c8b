//===- Plan.h - What a drill is asked to do ---------------------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_TOOL_DRILL_PLAN_H
#define SHUTDOWN_TIDY_TOOL_DRILL_PLAN_H

#include "tool/drill/Termination.h"
#include <cstdint>

namespace shutdown_tidy::drill {

enum class Protocol : uint8_t { Http1, Http2, Grpc };
enum class Format : uint8_t { Text, Json };

struct Request {
  std::string Url;
  Protocol Speaks = Protocol::Http1;
  /// Empty for GET, or for POST if there is a body.
  std::string Method;
  std::vector<std::string> Headers;
  /// For gRPC, the message without its frame.
  std::optional<std::string> Body;
};

struct Plan {
  std::vector<std::string> Command;

  Request Load;
  unsigned Clients = 16;
  unsigned IdleConnections = 2;
  /// How long new requests arrive, from the start of the pause.
  Seconds Traffic{0};
  std::string ReadyUrl;

  TerminationOptions Stop;
  /// A shell command that says whether the acknowledged work was stored.
  std::string Check;
  /// For each step but the shutdown, which has the grace period.
  Seconds Timeout{30};

  Format As = Format::Text;
  std::string Log;
};

/// Nothing, after a message, if the command line is wrong. Exits on `--help`.
std::optional<Plan> parseCommandLine(int Argc, const char **Argv);

} // namespace shutdown_tidy::drill

#endif // SHUTDOWN_TIDY_TOOL_DRILL_PLAN_H
