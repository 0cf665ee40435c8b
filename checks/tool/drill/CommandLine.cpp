//===- CommandLine.cpp - The options of the drill -------------------------===//

#include "llvm/Support/CommandLine.h"
#include "tool/drill/Plan.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/WithColor.h"

using llvm::StringRef;
namespace cl = llvm::cl;

namespace shutdown_tidy::drill {
namespace {

constexpr llvm::StringLiteral Overview =
    R"(runs a server through a shutdown under load

  shutdown-tidy drill --url http://127.0.0.1:8080/slow -- ./server --port 8080

It starts the command, waits until the URL answers, holds requests in flight,
sends the stop signal and counts what is lost. In the URL, the headers and the
body, {n} stands for the number of the request.

Exit status: 0 nothing was lost, 1 something was lost or the server had to be
killed, 2 the drill could not be done.)";

/// Together they stay within the usual limit of 1024 open files.
constexpr unsigned MaxClients = 500;
constexpr unsigned MaxIdleConnections = 100;
constexpr double MaxSeconds = 3600;
constexpr uint64_t MaxBodyBytes = 16 << 20;

// To shadow `parse` is how a parser of LLVM's options is extended.
// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method)
struct SecondsParser : cl::parser<double> {
  using parser::parser;
  bool parse(cl::Option &O, StringRef, StringRef Text, double &Value) {
    StringRef Number = Text;
    Number.consume_back("s");
    if (!Number.empty() && llvm::to_float(Number, Value) && Value >= 0 &&
        Value <= MaxSeconds)
      return false;
    return O.error("'" + Text + "' is not a number of seconds from 0 to " +
                   llvm::Twine(unsigned(MaxSeconds)));
  }
};

struct SignalParser : cl::parser<int> {
  using parser::parser;
  bool parse(cl::Option &O, StringRef, StringRef Text, int &Value) {
    Value = parseSignal(Text).value_or(0);
    return Value == 0 && O.error("'" + Text + "' is not a signal");
  }
};

/// The value is the content of the file that the argument names.
struct FileParser : cl::parser<std::string> {
  using parser::parser;
  bool parse(cl::Option &O, StringRef, StringRef Path, std::string &Value) {
    auto File = llvm::MemoryBuffer::getFile(Path);
    if (!File)
      return O.error("cannot read '" + Path +
                     "': " + File.getError().message());
    if ((*File)->getBufferSize() > MaxBodyBytes)
      return O.error("'" + Path + "' is larger than " +
                     llvm::Twine(MaxBodyBytes >> 20) + " MiB");
    Value = (*File)->getBuffer();
    return false;
  }
};
// NOLINTEND(bugprone-derived-method-shadowing-base-method)

bool isHeader(StringRef Text) {
  return Text.contains(':') && !Text.starts_with(":") &&
         Text.find_first_of("\r\n") == StringRef::npos;
}

/// Empty if the plan makes sense.
std::string mistakeIn(const Plan &P) {
  if (P.Command.empty())
    return "give the command that starts the server after '--'";
  if (P.Clients == 0 || P.Clients > MaxClients)
    return "--clients takes 1 to " + std::to_string(MaxClients);
  if (P.IdleConnections > MaxIdleConnections)
    return "--idle takes 0 to " + std::to_string(MaxIdleConnections);
  if (!llvm::all_of(P.Load.Headers, isHeader))
    return "--header takes one line of the form 'NAME: VALUE'";
  if (!llvm::all_of(P.Load.Method, llvm::isAlpha))
    return "--method takes one word, such as PUT";
  if (P.Load.Speaks == Protocol::Grpc && !P.Load.Method.empty())
    return "a gRPC call takes no --method; the URL ends in /SERVICE/METHOD";
  if (!P.Stop.Container.empty() && P.Stop.Manifests.empty())
    return "--container needs --manifest";
  return "";
}

} // namespace

std::optional<Plan> parseCommandLine(int Argc, const char **Argv) {
  using Text = cl::opt<std::string, true>;
  using Texts = cl::list<std::string, std::vector<std::string>>;
  using Count = cl::opt<unsigned, true>;
  using Time = cl::opt<double, false, SecondsParser>;
  using cl::cat, cl::desc, cl::location, cl::value_desc;
  Plan P;
  cl::SubCommand Drill("drill");
  const cl::sub In(Drill);

  cl::OptionCategory Requests("Request options");
  Text Url("url", value_desc("URL"), location(P.Load.Url), cl::Required,
           desc("What to request, on loopback; choose a slow route"),
           cat(Requests), In);
  Text Method("method", value_desc("METHOD"), location(P.Load.Method),
              desc("The HTTP method (default: GET, or POST with a body)"),
              cat(Requests), In);
  Texts Headers("header", value_desc("'NAME: VALUE'"), location(P.Load.Headers),
                desc("Add a header"), cat(Requests), In);
  cl::opt<std::string> Body("body", value_desc("TEXT"), desc("Send this body"),
                            cat(Requests), In);
  cl::opt<std::string, false, FileParser> BodyFile(
      "body-file", value_desc("FILE"), desc("Send the bytes of FILE"),
      cat(Requests), In);
  cl::opt<Protocol, true> Speaks(
      "protocol", location(P.Load.Speaks), desc("What the server speaks"),
      cl::values(clEnumValN(Protocol::Http1, "http1", "HTTP/1.1 (default)"),
                 clEnumValN(Protocol::Http2, "http2", "HTTP/2"),
                 clEnumValN(Protocol::Grpc, "grpc",
                            "Unary gRPC; the body is the message")),
      cat(Requests), In);

  cl::OptionCategory Load("Load options");
  Count Clients("clients", value_desc("N"), location(P.Clients),
                desc("Hold N requests in flight (default: 16)"), cat(Load), In);
  Count Idle("idle", value_desc("N"), location(P.IdleConnections),
             desc("Hold N idle connections (default: 2)"), cat(Load), In);
  Time Traffic("traffic", value_desc("SECONDS"),
               desc("New requests arrive for this long, from the start of\n"
                    "the pause (default: they stop at the signal)"),
               cat(Load), In);
  Text ReadyUrl("ready-url", value_desc("URL"), location(P.ReadyUrl),
                desc("Wait for this readiness probe, and time its turn"),
                cat(Load), In);

  cl::OptionCategory Stop("Shutdown options");
  cl::opt<int, false, SignalParser> Signal(
      "signal", value_desc("NAME"), desc("The stop signal (default: SIGTERM)"),
      cat(Stop), In);
  Time Grace("grace", value_desc("SECONDS"),
             desc("The grace period, which ends in SIGKILL (default: 30)"),
             cat(Stop), In);
  Time Pause("pause", value_desc("SECONDS"),
             desc("The part of it that a preStop hook takes (default: 0)"),
             cat(Stop), In);
  Texts Manifests("manifest", value_desc("PATH"), location(P.Stop.Manifests),
                  desc("Take those three from Kubernetes manifests"), cat(Stop),
                  In);
  Text Container("container", value_desc("[WORKLOAD/]NAME"),
                 location(P.Stop.Container),
                 desc("The container, if several serve"), cat(Stop), In);

  cl::OptionCategory Outcome("Result options");
  Text Check("check", value_desc("SCRIPT"), location(P.Check),
             desc("After the exit, run this in sh. It must fail unless the\n"
                  "work of $ACKNOWLEDGED requests was stored"),
             cat(Outcome), In);
  Time Timeout("timeout", value_desc("SECONDS"), cl::init(P.Timeout.count()),
               desc("The limit for the start, and for the check (default: 30)"),
               cat(Outcome), In);
  cl::opt<Format, true> As(
      "format", location(P.As), desc("How to print the result"),
      cl::values(clEnumValN(Format::Text, "text", "For people (default)"),
                 clEnumValN(Format::Json, "json", "For programs")),
      cat(Outcome), In);
  Text Log("log", value_desc("FILE"), location(P.Log),
           desc("Write all of the server's output to FILE"), cat(Outcome), In);

  cl::HideUnrelatedOptions({&Requests, &Load, &Stop, &Outcome}, Drill);
  const char **End = Argv + Argc;
  const char **Dashes = std::find(Argv, End, StringRef("--"));
  if (Dashes != End)
    P.Command.assign(Dashes + 1, End);
  if (!cl::ParseCommandLineOptions(static_cast<int>(Dashes - Argv), Argv,
                                   Overview, &llvm::errs()))
    return std::nullopt;

  auto Given = [](const cl::Option &O) { return O.getNumOccurrences() != 0; };
  if (Given(Body) || Given(BodyFile))
    P.Load.Body = Given(Body) ? Body.getValue() : BodyFile.getValue();
  if (Given(Signal))
    P.Stop.Signal = Signal;
  if (Given(Grace))
    P.Stop.Grace = Seconds(Grace.getValue());
  if (Given(Pause))
    P.Stop.Pause = Seconds(Pause.getValue());
  P.Traffic = Seconds(Traffic.getValue());
  P.Timeout = Seconds(Timeout.getValue());

  const std::string Mistake = Given(Body) && Given(BodyFile)
                                  ? "give either --body or --body-file"
                                  : mistakeIn(P);
  if (Mistake.empty())
    return P;
  llvm::WithColor::error(llvm::errs(), "shutdown-tidy") << Mistake << '\n';
  return std::nullopt;
}

} // namespace shutdown_tidy::drill
