//===- Json.cpp - A story as JSON -----------------------------------------===//

#include "llvm/Support/JSON.h"
#include "tool/explain/Story.h"
#include <cmath>

using llvm::StringRef;
namespace json = llvm::json;

namespace shutdown_tidy::explain {

/// Rises when a member goes, or changes its meaning; new members keep it.
constexpr int Version = 1;

/// JSON has no number for the length of `sleep infinity`.
static json::Value seconds(std::optional<double> Time) {
  return Time && std::isfinite(*Time) ? json::Value(*Time) : nullptr;
}

static StringRef nameOf(lifecycle::Bound Limit) {
  switch (Limit) {
  case lifecycle::Bound::Instant:
    return "instant";
  case lifecycle::Bound::Known:
    return "known";
  case lifecycle::Bound::Unknown:
    return "unknown";
  case lifecycle::Bound::None:
    return "none";
  }
  llvm_unreachable("every bound has a name");
}

static void writePlace(json::OStream &Out, const Place &Where) {
  if (Where.Line == 0)
    return;
  Out.attribute("file", Where.File);
  Out.attribute("line", Where.Line);
}

static void writeFaults(json::OStream &Out, llvm::ArrayRef<Fault> Faults,
                        std::optional<size_t> Step = std::nullopt) {
  for (const Fault &F : Faults)
    Out.object([&] {
      if (F.Check == rules::Unverified)
        Out.attribute("kind", F.Doubt);
      else
        Out.attribute("check", F.Check);
      writePlace(Out, F.Where);
      Out.attribute("message", F.Message);
      if (Step)
        Out.attribute("step", *Step);
    });
}

static void writeStep(json::OStream &Out, const Story &S, const Row &R) {
  Out.attribute("step", R.Phase);
  Out.attribute("thread", S.Lanes[R.Lane]);
  writePlace(Out, R.Where);
  Out.attribute("text", R.Text);
  Out.attribute("start", seconds(R.Start));
  Out.attribute("mayBeLater", R.MayBeLater);
  Out.attribute("limit", nameOf(R.Limit));
  Out.attribute("seconds", seconds(R.Seconds));
}

static void writeStory(json::OStream &Out, const Story &S) {
  if (S.Main.Line != 0)
    Out.attributeObject("program", [&] {
      writePlace(Out, S.Main);
      Out.attribute("verdict", rules::nameOf(S.Verdict));
      Out.attribute("holds", S.Holds);
    });
  if (!S.Container.empty())
    Out.attribute("container", S.Container);
  Out.attributeArray("steps", [&] {
    for (const Row &R : S.Rows)
      Out.object([&] { writeStep(Out, S, R); });
  });
  Out.attributeArray("findings", [&] {
    for (size_t I = 0; I < S.Rows.size(); ++I)
      writeFaults(Out, S.Rows[I].Faults, I);
    writeFaults(Out, S.Faults);
  });
  Out.attributeArray("doubts", [&] { writeFaults(Out, S.Doubts); });
  Out.attribute("caveats", S.Caveats);
  Out.attribute("total", seconds(S.Total));
  Out.attribute("gracePeriod", seconds(S.Grace));
  Out.attribute("overBudget", S.OverBudget);
}

void printJson(llvm::raw_ostream &OS, llvm::ArrayRef<Story> Stories) {
  json::OStream Out(OS, /*IndentSize=*/2);
  Out.object([&] {
    Out.attribute("version", Version);
    Out.attributeArray("shutdowns", [&] {
      for (const Story &S : Stories)
        Out.object([&] { writeStory(Out, S); });
    });
  });
  OS << '\n';
}

} // namespace shutdown_tidy::explain
