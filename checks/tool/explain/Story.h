//===- Story.h - One shutdown, worded and ready to show ---------*- C++ -*-===//
//
// All formats say the same, because each only lays a story out.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_TOOL_EXPLAIN_STORY_H
#define SHUTDOWN_TIDY_TOOL_EXPLAIN_STORY_H

#include "tool/explain/Explain.h"

namespace shutdown_tidy::explain {

struct Place {
  std::string File;
  unsigned Line = 0;

  /// "main.cpp:12", or nothing for nowhere.
  std::string str() const {
    return Line == 0 ? "" : File + ":" + std::to_string(Line);
  }
};

/// A finding or a remark.
struct Fault {
  std::string Check;
  Place Where;
  std::string Message;
  /// For a remark, the kind of its cause.
  std::string Doubt;
};

struct Row {
  lifecycle::StepKind Kind = lifecycle::StepKind::Unknown;
  lifecycle::Bound Limit = lifecycle::Bound::Instant;
  /// Since the pod's deletion, counting only known bounds.
  double Start = 0;
  /// A step of unknown length comes before it.
  bool MayBeLater = false;
  double Seconds = 0;
  /// An index into `Story::Lanes`.
  unsigned Lane = 0;
  /// "drain"
  std::string Phase;
  /// "20 s", "no limit"; empty if it takes no time.
  std::string Takes;
  Place Where;
  std::string Text;
  std::vector<Fault> Faults;

  /// Whether it may take longer than `Seconds`.
  bool isOpenEnded() const {
    return Limit == lifecycle::Bound::Unknown ||
           Limit == lifecycle::Bound::None;
  }
};

/// Every string is valid UTF-8 on one line.
struct Story {
  std::string Title;
  /// Where the program's `main` is; nowhere if there is no program.
  Place Main;
  rules::Standing Verdict = rules::Standing::ServesNothing;
  unsigned Holds = 0;
  /// As `deploy::Container::id`; empty if there is no container.
  std::string Container;
  std::vector<std::string> Lanes;
  /// In execution order.
  std::vector<Row> Rows;
  /// Those that sit at no step.
  std::vector<Fault> Faults;
  std::vector<Fault> Doubts;
  /// What else limits the account.
  std::vector<std::string> Caveats;
  /// The sum of the known waits.
  double Total = 0;
  /// When SIGKILL comes, if that is known.
  std::optional<double> Grace;
  /// The total, set against the grace period; empty if there are no rows.
  std::string Conclusion;
  bool OverBudget = false;
};

/// Takes the arguments of `print`.
std::vector<Story> tellStories(llvm::ArrayRef<Program> Programs,
                               const rules::DeploymentVerdict &Deployment,
                               llvm::StringRef BaseFolder);

void printText(llvm::raw_ostream &OS, llvm::ArrayRef<Story> Stories);
void printJson(llvm::raw_ostream &OS, llvm::ArrayRef<Story> Stories);
void printSvg(llvm::raw_ostream &OS, llvm::ArrayRef<Story> Stories);

} // namespace shutdown_tidy::explain

#endif // SHUTDOWN_TIDY_TOOL_EXPLAIN_STORY_H
