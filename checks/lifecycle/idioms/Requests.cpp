//===- Requests.cpp - What a handler is for, and what it names ------------===//

#include "lifecycle/idioms/Requests.h"

namespace shutdown_tidy::lifecycle {

using llvm::StringRef;

/// Adds what a builder's call is given, as in `.methods(POST)`.
static void addArguments(const Execution &Run, Site Call, ValueSet &Values) {
  const facts::Instruction &I = Run.instruction(Call);
  if (I.Kind != facts::Op::CallLibrary)
    return;
  for (size_t Index = I.is(facts::HasReceiver); Index < I.Operands.size();
       ++Index)
    Values.add(Run.operand(Call, Index));
}

llvm::SmallVector<StringRef, 1>
registeredWith(const Lifecycle &Life, TaskId Handler,
               models::Operand models::Callback::*Part) {
  llvm::SmallVector<StringRef, 1> Texts;
  const Task &T = Life.Run.Tasks[Handler];
  if (!T.Model)
    return Texts;
  const Execution &Run = Life.Run;
  Site At = T.Launches.front();
  LibraryCall Call(Run, At);
  models::Operand Wanted = (*T.Model->Calls).*Part;
  ValueSet Values = Call.values(Wanted);
  for (size_t Index : Call.indices(Wanted))
    addArguments(Run, {At.Frame, Run.instruction(At).Operands[Index]}, Values);
  for (PlaceId Holder : Run.Places.identity(Values.places())) {
    const Place &Object = Run.Places[Holder];
    // A library may give its constants through functions.
    if (Object.is(facts::Op::CallLibrary))
      Texts.push_back(Object.Name);
    // Its own string or list type is made from what was written.
    const Frame &Maker = Run.Frames[Object.Made.Frame];
    for (const facts::Instruction &I : Maker.Fn->Code)
      if (I.is(facts::Constructs) && I.Operands.size() > 1 &&
          llvm::is_contained(Maker.Values[I.Operands[0]].places(), Holder))
        Values.add(Maker.Values[I.Operands[1]]);
  }
  for (const Atom &A : Values)
    if (A.Source && (A.Kind == Atom::Text || A.Kind == Atom::Number))
      Texts.push_back(A.Source->Name);
  return Texts;
}

llvm::SmallVector<StringRef> methodsAt(const Lifecycle &Life, EventId At) {
  const Task &T = Life.Run.Tasks[Life[At].Task];
  llvm::SmallVector<StringRef> Names;
  Names.append(
      registeredWith(Life, Life[At].Task, &models::Callback::HttpMethodFrom));
  Names.push_back(T.Model ? T.Model->Calls->HttpMethod
                          : T.Override->HttpMethod);
  EventList Points = {At};
  if (T.Override)
    llvm::copy_if(Life.G.Spans[T.Parent].Events, std::back_inserter(Points),
                  [&](EventId Id) {
                    return Life[Id].At.key() == T.Launches.front().key();
                  });
  for (EventId Point : Points)
    for (EventId Guard = Life[Point].Guard;
         Guard != None && Life.Duties[Life[Guard].Task].FromRequest;
         Guard = Life[Guard].Guard)
      for (const Alternative &Tests : *Life[Guard].When)
        for (const Test &Term : Tests)
          Names.push_back(Term.Label);
  // Builders take routes as they take methods, and handlers test both.
  llvm::erase_if(Names, [](StringRef Name) { return Name.starts_with("/"); });
  return Names;
}

bool isOfRequest(const Lifecycle &Life, llvm::ArrayRef<PlaceId> Objects) {
  const Memory &Places = Life.Run.Places;
  return llvm::any_of(Places.ancestry(Objects), [&](PlaceId Id) {
    const Place &Whole = Places[Places.outermost(Id)];
    return !Whole.Maker && Whole.ofLibrary() &&
           Life.taskKind(Life.Run.Frames[Whole.Made.Frame].Task) ==
               TaskKind::Request;
  });
}

bool usesRequest(const Lifecycle &Life, TaskId Id) {
  return Life.anyEvent(Id, [&](EventId Step) {
    Site At = Life[Step].At;
    return Life[Step].is(Act::Opaque) &&
           !Life.Run.instruction(At).Operands.empty() &&
           isOfRequest(Life, Life.Run.operand(At, 0).places());
  });
}

llvm::BitVector tasksWithText(const Execution &Run,
                              llvm::function_ref<bool(StringRef)> Is) {
  llvm::BitVector Tasks(Run.Tasks.size());
  auto Matches = [&](const Atom &A) {
    return A.Kind == Atom::Text && Is(A.Source->Name);
  };
  llvm::BitVector Holders(Run.Places.size());
  for (PlaceId Id : Run.Places.ids())
    Holders[Id] = llvm::any_of(Run.Places[Id].Contents, Matches);
  auto HoldsMatch = [&](const ValueSet &Values) {
    return llvm::any_of(Values, [&](const Atom &A) {
      return Matches(A) || (A.isPlace() && Holders[A.place()]);
    });
  };
  // The originals have the lower ids.
  llvm::BitVector Contexts(Run.Frames.size());
  for (const auto &[Id, F] : Run.Frames.entries()) {
    Contexts[Id] = F.Original == Id ? llvm::any_of(F.Values, HoldsMatch)
                                    : Contexts.test(F.Original);
    if (Contexts[Id])
      Tasks.set(F.Task);
  }
  return Tasks;
}

bool changesStore(StringRef Statement) {
  auto [First, Rest] = Statement.split(' ');
  std::string Verb = First.upper();
  // SQL's SET changes only the session.
  if (Verb == "SET")
    return !Rest.contains('=') && !Rest.contains_insensitive(" TO ");
  return !Rest.empty() &&
         llvm::is_contained({"INSERT", "UPDATE", "DELETE", "REPLACE", "MERGE",
                             "HSET", "INCR", "INCRBY", "DECRBY", "HINCRBY",
                             "LPUSH", "RPUSH", "XADD", "PUBLISH"},
                            Verb);
}

} // namespace shutdown_tidy::lifecycle
