//===- Unrolling.cpp - Waits that change from trip to trip ----------------===//
//
// Runs a loop's counters by hand, to add up a back-off, or to find the trip on
// which a test in the body ends the loop.
//
//===----------------------------------------------------------------------===//

#include "lifecycle/timing/Unrolling.h"
#include <numeric>

namespace shutdown_tidy::lifecycle {

using facts::Op;

namespace {

/// The values of registers on each trip of one loop. `Unknown` stands for all
/// that does not follow from constants and the trip's number.
class Counters {
public:
  Counters(const Execution &Run, const Accesses &Touched, const Loop &L)
      : Run(Run), Touched(Touched), L(L), Flow(Run.flowOf(L.Frame)) {}

  Atom valueOf(Site At, unsigned Trip, unsigned Depth = 0);
  bool isOnEveryTrip(Site At) const {
    return At.Frame == L.Frame &&
           Flow.isOnEveryTrip(Flow.blockOf(At.Reg), L.Block);
  }

  /// A counter has been read since this was cleared.
  bool Consulted = false;

private:
  Atom operandOf(Site At, size_t Index, unsigned Trip, unsigned Depth) {
    // Nobody in view gives `main` its arguments.
    const auto &Operands = Run.instruction(At).Operands;
    return Index < Operands.size()
               ? valueOf({At.Frame, Operands[Index]}, Trip, Depth + 1)
               : Atom();
  }
  Atom load(Site At, unsigned Trip, unsigned Depth);
  Atom afterChanges(Site First, Site Change, unsigned Count, unsigned Depth);
  bool isTable(llvm::ArrayRef<Site> Writers) const;

  const Execution &Run;
  const Accesses &Touched;
  const Loop &L;
  const ControlFlow &Flow;
  llvm::DenseMap<std::pair<facts::Register, unsigned>, Atom> Known;
  unsigned Steps = 0;
};

} // namespace

Atom Counters::valueOf(Site At, unsigned Trip, unsigned Depth) {
  constexpr unsigned Deepest = 40;
  constexpr unsigned MostSteps = 100'000;
  const Frame &F = Run.Frames[At.Frame];
  const ValueSet &Values = F.Values[At.Reg];
  if (Values.size() == 1 && !Values.has(Atom::Unknown))
    return *Values.begin();
  if (Depth > Deepest || ++Steps > MostSteps)
    return {};
  const facts::Instruction &I = Run.instruction(At);
  const Targets *Called = Run.targets(At);
  switch (I.Kind) {
  case Op::Arithmetic:
  case Op::Compare:
    return calculate(I, operandOf(At, 0, Trip, Depth),
                     operandOf(At, 1, Trip, Depth));
  case Op::Load:
    return load(At, Trip, Depth);
  case Op::Parameter:
    if (!F.Caller || !F.Unfolded || Run.instruction(F.Caller).Kind != Op::Call)
      return {};
    return operandOf(F.Caller, static_cast<size_t>(I.Number), Trip, Depth);
  case Op::Call: {
    if (!Called || Called->Callees.size() != 1)
      return {};
    FrameId Callee = Called->Callees.front().Frame;
    llvm::SmallVector<facts::Register, 1> Results;
    for (const facts::Block &B : Run.Frames[Callee].Fn->Blocks)
      if (B.Result != facts::NoRegister)
        Results.push_back(B.Result);
    return Results.size() == 1 ? valueOf({Callee, Results[0]}, Trip, Depth + 1)
                               : Atom();
  }
  default:
    return {};
  }
}

/// Whether the stores fill an array that has an element for each trip.
bool Counters::isTable(llvm::ArrayRef<Site> Writers) const {
  Site First = Writers.front();
  return L.Trips == Writers.size() &&
         llvm::any_of(Run.Frames[First.Frame].Fn->Blocks, [&](auto &B) {
           return llvm::all_of(Writers, [&](Site At) {
             return At.Frame == First.Frame && B.Begin <= At.Reg &&
                    At.Reg < B.End &&
                    Run.instruction(At).is(facts::Initializes);
           });
         });
}

Atom Counters::load(Site At, unsigned Trip, unsigned Depth) {
  PlaceList Places = Run.operand(At, 0).places();
  if (Places.size() != 1 || Run.Places[Places[0]].Escaped)
    return {};
  llvm::SmallVector<Site> Writers;
  for (Site Write : Touched.writers(Places[0]))
    Writers.push_back(Run.inCallersOf(At.Frame, Write));
  if (Writers.empty() || Run.instruction(Writers[0]).Kind != Op::Store ||
      !Run.instruction(Writers[0]).is(facts::Initializes))
    return {};
  if (Writers.size() == 1)
    return operandOf(Writers[0], 1, Trip, Depth);
  if (isTable(Writers))
    return Trip < Writers.size() ? operandOf(Writers[Trip], 1, Trip, Depth)
                                 : Atom();
  Site Read = Run.seenFrom(L.Frame, At);
  if (Writers.size() != 2 || !Read || !isOnEveryTrip(Writers[1]) ||
      Touched.isShared(Places[0]) ||
      (Writers[0].Frame == L.Frame &&
       Flow.isInLoop(Flow.blockOf(Writers[0].Reg), L.Block)))
    return {};
  Consulted = true;
  return afterChanges(Writers[0], Writers[1],
                      Trip + (Writers[1].Reg < Read.Reg ? 1 : 0), Depth);
}

/// What \p First stored, after \p Change has run \p Count times.
Atom Counters::afterChanges(Site First, Site Change, unsigned Count,
                            unsigned Depth) {
  if (Count == 0)
    return operandOf(First, 1, 0, Depth);
  if (auto Found = Known.find({Change.Reg, Count}); Found != Known.end())
    return Found->second;
  const facts::Instruction &I = Run.instruction(Change);
  Atom Value;
  if (I.Kind == Op::Store)
    Value = operandOf(Change, 1, Count - 1, Depth);
  else if (I.Kind == Op::Adjust && I.Operands.size() == 2)
    Value = calculate(I, afterChanges(First, Change, Count - 1, Depth + 1),
                      operandOf(Change, 1, Count - 1, Depth));
  return Known[{Change.Reg, Count}] = Value;
}

/// Whether the side \p Id of a branch is taken on that trip, if that is known.
static std::optional<bool> isTaken(const Graph &G, Counters &Values, EventId Id,
                                   unsigned Trip) {
  if (G[Id].Otherwise == None)
    return std::nullopt;
  Atom Truth = Values.valueOf(G[Id].At, Trip);
  if (!Truth.isNumber())
    return std::nullopt;
  return (Truth.Amount != 0) == G.isTrueSide(Id);
}

/// The length of the wait \p Id on each trip that comes to it, or nothing.
static std::vector<double> lengthsOf(const Graph &G, const Execution &Run,
                                     Counters &Values, EventId Id) {
  constexpr unsigned MostTrips = 1000;
  const Event &Wait = G[Id];
  const Loop &L = G.Loops[Wait.Loop];
  LibraryCall Call(Run, Wait.At);
  std::vector<double> Lengths;
  for (unsigned Trip = 0; Trip < L.Trips.value_or(MostTrips); ++Trip) {
    bool IsReached = true;
    for (EventId Guard = Wait.Guard;
         Guard != None && G.isInLoop(Guard, Wait.Loop);
         Guard = G[Guard].Guard) {
      Values.Consulted = false;
      std::optional<bool> Taken = isTaken(G, Values, Guard, Trip);
      if (!Taken && Values.Consulted)
        return {};
      IsReached &= Taken.value_or(true);
    }
    TimeLimit Time = Wait.Time;
    if (!Time.isKnown() && Wait.Model->Time)
      for (size_t Index : Call.indices(Wait.Model->Time))
        Time =
            Call.time(*Wait.Model,
                      Values.valueOf({Wait.At.Frame,
                                      Run.instruction(Wait.At).Operands[Index]},
                                     Trip));
    if (IsReached && (!Time.isKnown() || Time.Origin || Trip == MostTrips))
      return {};
    if (IsReached)
      Lengths.push_back(Time.Seconds);

    bool IsCounted = L.Trips.has_value();
    for (EventId Exit : L.Exits)
      if (std::optional<bool> Taken = isTaken(G, Values, Exit, Trip);
          Taken && Values.isOnEveryTrip(G[Exit].At)) {
        if (*Taken)
          return Lengths;
        IsCounted = true;
      }
    if (!IsCounted)
      return {};
  }
  return L.Trips ? Lengths : std::vector<double>();
}

void unrollWaits(Graph &G, const Execution &Run, const Accesses &Touched) {
  for (EventId Id :
       G.all(models::Role::Sleep, models::Role::Await, models::Role::Poll)) {
    Event &Wait = G.Events[Id];
    if (Wait.Loop == None || Wait.Time.Kind == Bound::None ||
        (Wait.Time.isKnown() && G.Loops[Wait.Loop].Trips))
      continue;
    Counters Values(Run, Touched, G.Loops[Wait.Loop]);
    std::vector<double> Lengths = lengthsOf(G, Run, Values, Id);
    if (Lengths.empty())
      continue;
    double Sum = std::accumulate(Lengths.begin(), Lengths.end(), 0.0);
    Wait.Trips = Lengths.size();
    Wait.Varies = !llvm::all_equal(Lengths);
    Wait.Time = {Bound::Known, Sum / Wait.Trips, {}};
  }
}

} // namespace shutdown_tidy::lifecycle
