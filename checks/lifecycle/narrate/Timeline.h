//===- Timeline.h - A program's shutdown, step by step ----------*- C++ -*-===//

#ifndef SHUTDOWN_TIDY_LIFECYCLE_NARRATE_TIMELINE_H
#define SHUTDOWN_TIDY_LIFECYCLE_NARRATE_TIMELINE_H

#include "facts/Location.h"
#include "lifecycle/support/Bound.h"
#include <cstdint>
#include <string>
#include <vector>

namespace shutdown_tidy::lifecycle {

enum class StepKind : uint8_t {
  Signal,
  Readiness,
  Pause,
  StopAccepting,
  Drain,
  Cut,
  CloseQueue,
  Workers,
  ClosePool,
  /// A call whose body is not in view.
  Unknown,
  Exit,
};

struct Step {
  StepKind Kind = StepKind::Unknown;
  facts::Location Where;
  /// A lower-case phrase: "'Shutdown' drains the requests".
  std::string Text;
  /// An index into `Timeline::Lanes`.
  unsigned Lane = 0;
  Bound Limit = Bound::Instant;
  /// The latest start after the signal, counting only known bounds.
  double Start = 0;
  /// What the step adds after `Start`. A deadline that an earlier step used up
  /// adds nothing.
  double Seconds = 0;
  /// `Seconds` is a term of `Timeline::Total`; a concurrent step's is not.
  bool Counted = false;

  template <class Archive> void fields(Archive &A) {
    A(Kind, Where, Text, Lane, Limit, Start, Seconds, Counted);
  }
};

struct Timeline {
  /// Where `main` is; nowhere for a library.
  facts::Location Main;
  /// The number of servers that the program starts.
  unsigned Servers = 0;
  /// The number of places where SIGTERM enters the program.
  unsigned SignalPaths = 0;
  /// The threads that take part; "main" is the first.
  std::vector<std::string> Lanes;
  /// In execution order; empty if no shutdown was found.
  std::vector<Step> Steps;
  /// The known waits that follow one another from the signal to the exit.
  double Total = 0;
  /// The known waits between the signal and `FirstStop`.
  double Pause = 0;
  /// False if a wait of unknown length or an unseen call may add to `Pause`.
  bool PauseKnown = true;
  /// The first call that stops a server; of several servers or ways, the one
  /// after the longest pause.
  facts::Location FirstStop;

  template <class Archive> void fields(Archive &A) {
    A(Main, Servers, SignalPaths, Lanes, Steps, Total, Pause, PauseKnown,
      FirstStop);
  }
};

} // namespace shutdown_tidy::lifecycle

#endif // SHUTDOWN_TIDY_LIFECYCLE_NARRATE_TIMELINE_H
