//===- Text.cpp - A story as a table --------------------------------------===//

#include "rules/Budget.h"
#include "tool/explain/Story.h"
#include "llvm/ADT/STLExtras.h"
#include <array>
#include <fmt/format.h>

namespace shutdown_tidy::explain {

using Cells = std::array<std::string, 6>;

static void printFault(llvm::raw_ostream &OS, const Fault &F) {
  OS << fmt::format("{}: {}: {} [{}]\n",
                    F.Check == rules::Unverified ? "doubt" : "fault",
                    F.Where.str(), F.Message, F.Check);
}

static void printRows(llvm::raw_ostream &OS, const Story &S) {
  std::vector<Cells> Table = {
      {"at", "takes", "thread", "step", "where", "what"}};
  for (const Row &R : S.Rows)
    Table.push_back({rules::formatSeconds(R.Start) + (R.MayBeLater ? "+" : ""),
                     R.Takes.empty() ? "-" : R.Takes, S.Lanes[R.Lane], R.Phase,
                     R.Where.str(), R.Text});
  std::array<size_t, std::tuple_size_v<Cells>> Widths = {};
  for (const Cells &Line : Table)
    for (auto [Width, Cell] : llvm::zip(Widths, Line))
      Width = std::max(Width, Cell.size());
  Widths.back() = 0;

  auto PrintLine = [&](char Mark, const Cells &Line) {
    OS << Mark;
    for (const auto &[Width, Cell] : llvm::zip(Widths, Line))
      OS << fmt::format(" {:{}}", Cell, Width ? Width + 1 : 0);
    OS << '\n';
  };
  PrintLine(' ', Table.front());
  for (const auto &[R, Line] : llvm::zip(S.Rows, llvm::drop_begin(Table))) {
    const char Doubt = R.isOpenEnded() ? '?' : ' ';
    PrintLine(R.Faults.empty() ? Doubt : '!', Line);
    for (const Fault &F : R.Faults)
      printFault(OS.indent(4), F);
  }
}

void printText(llvm::raw_ostream &OS, llvm::ArrayRef<Story> Stories) {
  for (const Story &S : Stories) {
    if (&S != Stories.begin())
      OS << '\n';
    OS << S.Title << '\n';
    if (!S.Rows.empty())
      printRows(OS, S);
    for (const Fault &F : S.Faults)
      printFault(OS << "! ", F);
    for (const Fault &F : S.Doubts)
      printFault(OS << "? ", F);
    for (const std::string &Caveat : S.Caveats)
      OS << "? " << Caveat << '\n';
    if (!S.Conclusion.empty())
      OS << (S.OverBudget ? '!' : ' ') << " total: " << S.Conclusion << '\n';
  }
}

} // namespace shutdown_tidy::explain
