//===- Svg.cpp - A story as a timeline ------------------------------------===//
//
// Most steps take no time, so many share an instant. Each gets a row of its own
// in its thread's lane, with its words beside the chart, and nothing overlaps.
//
//===----------------------------------------------------------------------===//

#include "rules/Budget.h"
#include "tool/explain/Story.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include <cmath>
#include <fmt/format.h>

namespace shutdown_tidy::explain {
namespace {

using llvm::StringRef;

constexpr double Width = 960;
constexpr double Margin = 20;
constexpr double LabelLeft = 54;
constexpr double ChartLeft = 460;
constexpr double ChartRight = Width - Margin - 10;
constexpr double LineHeight = 19;
constexpr double RowHeight = 32;
constexpr double BarHeight = 18;
/// No font is at hand to measure with, so text is fitted by counting.
constexpr size_t LabelLetters = 60;
constexpr size_t LineLetters = 135;

constexpr llvm::StringLiteral Style = R"(
text { font: 12px Helvetica, Arial, sans-serif; fill: #1f2328 }
.title { font-size: 14px; font-weight: bold }
.name, .total { font-weight: bold }
.small { font-size: 11px; fill: #59636e }
.inside { font-size: 11px; font-weight: bold; fill: #fff }
.middle { text-anchor: middle }
.end { text-anchor: end }
.paper { fill: #fff }
.lane { fill: #f2f5f8 }
.grid { stroke: #d1d9e0 }
.step { fill: #0969da }
.pause { fill: #6e7781 }
.drain { fill: #1a7f37 }
.unknown { fill: #fff8c5; stroke: #9a6700; stroke-dasharray: 4 3 }
.fault { fill: #cf222e }
.sigkill { stroke: #cf222e; stroke-width: 2 }
)";

std::string escape(StringRef Text) {
  std::string Result;
  llvm::raw_string_ostream OS(Result);
  llvm::printHTMLEscaped(Text, OS);
  return Result;
}

StringRef takeLetters(StringRef Text, size_t Count) {
  size_t Bytes = 0;
  for (; Count && Bytes < Text.size(); --Count)
    Bytes += llvm::getNumBytesForUTF8(Text[Bytes]);
  return Text.take_front(Bytes);
}

std::string shorten(StringRef Text, size_t Letters) {
  return takeLetters(Text, Letters) == Text
             ? Text.str()
             : takeLetters(Text, Letters - 3).str() + "...";
}

/// 1, 2 or 5 times a power of ten, giving at most 10 ticks.
double tickLength(double Span) {
  const double Power = std::pow(10, std::floor(std::log10(Span / 10)));
  for (const double Factor : {1, 2, 5})
    if (Span <= 10 * Factor * Power)
      return Factor * Power;
  return 10 * Power;
}

const char *colorOf(const Row &R) {
  if (!R.Faults.empty())
    return "fault";
  if (R.Kind == lifecycle::StepKind::Pause)
    return "pause";
  return R.Kind == lifecycle::StepKind::Drain ? "drain" : "step";
}

/// Draws from the top down.
class Canvas {
public:
  void draw(const Story &S) {
    Body += "<g>\n";
    paragraph("title", S.Title, LineLetters * 4 / 5);
    if (!S.Rows.empty())
      chart(S);
    for (const auto &[I, R] : llvm::enumerate(S.Rows))
      for (const Fault &F : R.Faults)
        fault(fmt::format("step {}", I + 1), F);
    for (const Fault &F : S.Faults)
      fault(F.Where.str(), F);
    for (const Fault &F : S.Doubts)
      paragraph("small",
                fmt::format("{}: {} [{}]", F.Where.str(), F.Message, F.Check));
    for (const std::string &Caveat : S.Caveats)
      paragraph("small", Caveat);
    if (!S.Conclusion.empty())
      paragraph(S.OverBudget ? "total fault" : "total",
                "Total: " + S.Conclusion);
    Body += "</g>\n";
    Y += Margin;
  }

  void print(llvm::raw_ostream &OS) const {
    OS << fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" "
        "height=\"{1}\" viewBox=\"0 0 {0} {1}\" role=\"img\">\n"
        "<title>The shutdown, step by step</title>\n<style>{2}</style>\n"
        "<rect class=\"paper\" width=\"{0}\" height=\"{1}\"/>\n{3}</svg>\n",
        Width, Y, Style.data(), Body);
  }

private:
  void text(const char *Class, double X, double Baseline, StringRef Text) {
    Body += fmt::format("<text class=\"{}\" x=\"{:.1f}\" y=\"{}\">{}</text>\n",
                        Class, X, Baseline, escape(Text));
  }

  void box(const char *Class, double Left, double Right, double Top,
           double Height) {
    Body += fmt::format("<rect class=\"{}\" x=\"{:.1f}\" y=\"{}\" "
                        "width=\"{:.1f}\" height=\"{}\" rx=\"3\"/>\n",
                        Class, Left, Top, Right - Left, Height);
  }

  void upright(const char *Class, double X, double Top, double Bottom) {
    Body += fmt::format("<path class=\"{}\" d=\"M{:.1f} {}V{}\"/>\n", Class, X,
                        Top, Bottom);
  }

  void paragraph(const char *Class, StringRef Text,
                 size_t Letters = LineLetters) {
    while (!Text.empty()) {
      StringRef Line = takeLetters(Text, Letters);
      if (Line != Text)
        Line = Line.rsplit(' ').first;
      Y += LineHeight;
      text(Class, Margin, Y, Line);
      Text = Text.drop_front(Line.size()).ltrim(' ');
    }
  }

  void fault(const std::string &Where, const Fault &F) {
    paragraph("fault", fmt::format("{}: {} [{}]", Where, F.Message, F.Check));
  }

  double xOf(double Seconds) const {
    return ChartLeft + (ChartRight - ChartLeft) * std::min(Seconds / Span, 1.0);
  }

  void chart(const Story &S) {
    double Last = std::max(S.Grace.value_or(0), 1.0);
    for (const Row &R : S.Rows)
      if (std::isfinite(R.Start + R.Seconds))
        Last = std::max(Last, R.Start + R.Seconds);
    Span = Last * 1.1;

    Y += 2 * LineHeight;
    const double Top = Y;
    for (unsigned Lane = 0; Lane < S.Lanes.size(); ++Lane)
      lane(S, Lane);
    Y += LineHeight / 2;
    const double Tick = tickLength(Span);
    for (int I = 0; I * Tick <= Span; ++I)
      text("small middle", xOf(I * Tick), Y, rules::formatSeconds(I * Tick));
    if (S.Grace) {
      upright("sigkill", xOf(*S.Grace), Top - 6, Y - LineHeight / 2 - 4);
      text("name fault middle", xOf(*S.Grace), Top - 11,
           "SIGKILL at " + rules::formatSeconds(*S.Grace));
    }
    Y += 6;
  }

  void lane(const Story &S, unsigned Lane) {
    const auto Count =
        llvm::count_if(S.Rows, [&](const Row &R) { return R.Lane == Lane; });
    if (Count == 0)
      return;
    const double Height = LineHeight + 6 + double(Count) * RowHeight;
    box("lane", Margin, Width - Margin, Y, Height);
    const double Tick = tickLength(Span);
    for (int I = 0; I * Tick <= Span; ++I)
      upright("grid", xOf(I * Tick), Y, Y + Height);
    text("name", Margin + 8, Y + 16, shorten(S.Lanes[Lane], LabelLetters));
    Y += LineHeight + 3;
    for (const auto &[I, R] : llvm::enumerate(S.Rows))
      if (R.Lane == Lane)
        row(R, I + 1);
    Y += 7;
  }

  void row(const Row &R, size_t Number) {
    Body += fmt::format("<g><title>{}: {}</title>\n", escape(R.Where.str()),
                        escape(R.Text));
    text("small end", LabelLeft - 8, Y + 13, std::to_string(Number));
    text(R.Faults.empty() ? "label" : "label fault", LabelLeft, Y + 13,
         shorten(R.Text, LabelLetters));
    text("small", LabelLeft, Y + 26,
         shorten(R.Phase + ", " + R.Where.str(), LabelLetters));
    bar(R);
    Body += "</g>\n";
    Y += RowHeight;
  }

  void bar(const Row &R) {
    constexpr double LetterWidth = 7;
    const double Top = Y + (RowHeight - BarHeight) / 2;
    const double Left = xOf(R.Start);
    const double Right = xOf(R.Start + R.Seconds);
    if (R.isOpenEnded())
      box("unknown", Right, ChartRight, Top, BarHeight);
    if (R.Seconds > 0)
      box(colorOf(R), Left, std::max(Right, Left + 2), Top, BarHeight);
    else
      Body +=
          fmt::format("<path class=\"{}\" d=\"M{:.1f} {}l7 7-7 7-7-7z\"/>\n",
                      colorOf(R), Left, Top + 2);

    const std::string Label =
        R.Takes.empty() && R.MayBeLater ? "or later" : R.Takes;
    if (Label.empty())
      return;
    const double Needed = LetterWidth * double(Label.size() + 1);
    if (Right - Left >= Needed)
      text("inside middle", (Left + Right) / 2, Top + 13, Label);
    else if (Right + 12 + Needed <= ChartRight)
      text("small", Right + 12, Top + 13, Label);
    else
      text("small end", Left - 12, Top + 13, Label);
  }

  std::string Body;
  double Y = Margin / 2;
  /// The seconds that the width of the current chart stands for.
  double Span = 1;
};

} // namespace

void printSvg(llvm::raw_ostream &OS, llvm::ArrayRef<Story> Stories) {
  Canvas Picture;
  for (const Story &S : Stories)
    Picture.draw(S);
  Picture.print(OS);
}

} // namespace shutdown_tidy::explain
