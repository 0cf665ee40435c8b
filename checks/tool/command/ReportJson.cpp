//===- ReportJson.cpp - The result of a run in JSON -----------------------===//

#include "tool/command/Json.h"
#include "tool/command/Paths.h"
#include "tool/command/Report.h"
#include "llvm/ADT/Sequence.h"

using llvm::StringRef;

namespace shutdown_tidy::command {
namespace {

/// Rises when a member goes, or changes its meaning; new members keep it.
constexpr int Version = 1;

class JsonWriter {
public:
  JsonWriter(llvm::raw_ostream &OS, const Report &R)
      : Out(OS, /*IndentSize=*/2), R(R) {}

  void write() {
    Out.object([&] {
      Out.attribute("version", Version);
      Out.attribute("complete", R.Problems.empty());
      list("programs", R.Programs, [&](const ProgramReport &P) { program(P); });
      findingsAndDoubts(llvm::seq(R.Findings.size()));
      list("errors", R.Problems,
           [&](const facts::Problem &P) { message(P.Where, P.Message); });
    });
  }

private:
  template <class Range, class Writer>
  void list(StringRef Key, Range &&Items, Writer WriteMembers) {
    Out.attributeArray(Key, [&] {
      for (const auto &Item : Items)
        Out.object([&] { WriteMembers(Item); });
    });
  }

  void place(const facts::Location &Where) {
    if (!Where)
      return;
    Out.attribute("file", asUtf8(relativePath(Where.File, R.Checkout)));
    Out.attribute("line", Where.At.Line);
    Out.attribute("column", Where.At.Column);
  }

  void message(const facts::Location &Where, StringRef Text) {
    place(Where);
    Out.attribute("message", asUtf8(Text));
  }

  void finding(const Reported &F) {
    if (F.isRemark()) {
      Out.attribute("kind", F.Doubt);
      Out.attribute("affects", F.Affects);
    } else {
      Out.attribute("check", F.Check);
    }
    message(F.Where, F.Message);
    Out.attribute("blocking", F.Blocks);
    Out.attribute("fingerprint", F.Fingerprint);
    list("notes", F.Notes,
         [&](const rules::Note &N) { message(N.Where, N.Message); });
  }

  template <class Range> void findingsAndDoubts(const Range &Indices) {
    for (bool Remarks : {false, true}) {
      auto Belongs = [&](size_t I) {
        return R.Findings[I].isRemark() == Remarks;
      };
      list(Remarks ? "doubts" : "findings",
           llvm::make_filter_range(Indices, Belongs),
           [&](size_t I) { finding(R.Findings[I]); });
    }
  }

  void program(const ProgramReport &P) {
    place(P.Judged->Shutdown.Main);
    Out.attribute("verdict", nameOf(P.standing()));
    Out.attribute("servers", P.Judged->Shutdown.Servers);
    Out.attribute("holds", P.Judged->Holds);
    Out.attribute("accepted", P.Accepted);
    list("containers", P.Containers, [&](const deploy::Container *C) {
      Out.attribute("id", asUtf8(C->id()));
      place(C->Where);
    });
    findingsAndDoubts(P.Shown);
  }

  llvm::json::OStream Out;
  const Report &R;
};

} // namespace

void printJson(llvm::raw_ostream &OS, const Report &R) {
  JsonWriter(OS, R).write();
  OS << '\n';
}

} // namespace shutdown_tidy::command
