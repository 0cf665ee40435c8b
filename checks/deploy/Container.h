//===- Container.h - What a manifest says of one container ------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_DEPLOY_CONTAINER_H
#define SHUTDOWN_TIDY_DEPLOY_CONTAINER_H

#include "deploy/Launch.h"
#include <optional>
#include <string>

namespace shutdown_tidy::deploy {

inline constexpr double DefaultGraceSeconds = 30;

/// How long a preStop hook runs.
struct HookTime {
  /// The time that it certainly takes.
  double Seconds = 0;
  /// The part of `Seconds` that passes before the hook may signal the program.
  double BeforeSignal = 0;
  /// False if it may take longer than `Seconds`.
  bool Known = true;
  /// False if the program may be left alone for longer than `BeforeSignal`.
  bool BeforeSignalKnown = true;
  /// Why the time is unknown, or less than its author meant.
  std::string Remark;
  /// It sends a signal to a process other than the container's first.
  bool SignalsOthers = false;

  static HookTime exactly(double Seconds, std::string Remark = {}) {
    return {Seconds, Seconds, true, true, std::move(Remark)};
  }
  static HookTime unknown(std::string Remark) {
    return {0, 0, false, false, std::move(Remark)};
  }
};

/// Where a preStop hook can be added: the text is `Before`, a number of seconds
/// and `After`.
struct HookInsertion {
  facts::Position At;
  std::string Before;
  std::string After;
};

/// What a container starts, as far as its manifest or its image says.
struct Process {
  /// `command` or `ENTRYPOINT`; nowhere if there is none.
  facts::Location EntrypointWhere;
  std::vector<Word> Entrypoint;
  /// `args` or `CMD`.
  facts::Location ArgumentsWhere;
  std::vector<Word> Arguments;
  Variables Environment;

  /// `stopSignal` or `STOPSIGNAL`; nowhere if there is none.
  facts::Location SignalWhere;
  /// Nothing for a placeholder.
  std::optional<int> Signal;
};

struct Container {
  enum Origin : uint8_t {
    Pod,
    /// An image that no pod in view is known to run. It has no hook and no
    /// grace period.
    Dockerfile,
    /// A program that only an option gives a grace period. It sits in the code.
    Option,
  };

  Origin From = Pod;
  std::string Kind;
  /// Empty if the manifest leaves it to the client.
  std::string Namespace;
  /// For a Dockerfile, the name that its file or its folder gives the image.
  std::string Workload;
  std::string Name;
  /// The last part of the image's name, without its tag.
  std::string Image;
  /// The line of its name.
  facts::Location Where;
  /// The same number for the containers of one pod, and for no other.
  size_t PodNumber = 0;
  /// The pod's name, labels or annotations single it out from its neighbours.
  bool IsMain = false;

  /// It is neither in a Job nor an init container.
  bool MayServe = false;
  /// It may serve, and has ports or a Service that sends it traffic.
  bool Serves = false;

  /// Nowhere if it has no preStop hook.
  facts::Location HookWhere;
  HookTime Hook;
  /// Nowhere if it has one, or if the file cannot be edited safely.
  HookInsertion NewHook;

  /// With what its Dockerfile adds, if that was given.
  Process Runs;
  /// What `/bin/sh` is in its image.
  Shell DefaultShell = Shell::Unknown;
  Launch Start;

  /// Nowhere if the pod has the default grace period.
  facts::Location GraceWhere;
  /// In seconds; nothing if the manifest does not settle it.
  std::optional<double> Grace;

  /// "[namespace/]Kind/workload/container"; the subject of its findings.
  std::string id() const {
    if (From != Pod)
      return Name;
    return (Namespace.empty() ? "" : Namespace + "/") + Kind + "/" + Workload +
           "/" + Name;
  }
  /// "container 'api' of Deployment 'orders'"
  std::string describe() const {
    if (From != Pod)
      return From == Option ? "the program" : "the image of '" + Name + "'";
    return "container '" + Name + "' of " + Kind + " '" + Workload + "'";
  }
};

} // namespace shutdown_tidy::deploy

#endif // SHUTDOWN_TIDY_DEPLOY_CONTAINER_H
