//===- Runtime.cpp - The code around `main`, or in place of it ------------===//
//
// A program's entry initialises its globals and calls `main`. A library has no
// `main`, so its entry plays a user: it makes an object of each class, calls
// what starts things, then any one other method, and destroys the object.
//
//===----------------------------------------------------------------------===//

#include "lifecycle/pointsto/Solver.h"
#include "llvm/ADT/StringSet.h"

namespace shutdown_tidy::lifecycle {

using facts::Op;
using facts::Register;

namespace {

class Script {
public:
  explicit Script(facts::Function &F) : F(F) { F.Blocks.emplace_back(); }

  Register emit(Op Kind, llvm::StringRef Name, llvm::StringRef Type = {},
                llvm::SmallVector<Register, 2> Operands = {},
                uint32_t Traits = 0) {
    facts::Instruction &I = F.Code.emplace_back();
    I.Kind = Kind;
    I.Name = Name;
    I.Type = Type;
    I.Operands = std::move(Operands);
    I.Traits = Traits;
    F.Blocks.back().End = F.Code.size();
    return F.Code.size() - 1;
  }

  /// Calls \p Callee as a stranger would, on \p Receiver if there is one.
  void call(FunctionRef Callee, Register Receiver = None) {
    llvm::SmallVector<Register, 2> Operands;
    for (const facts::Parameter &P : Callee->Parameters) {
      if (Operands.empty() && Receiver != None)
        Operands.push_back(Receiver);
      else if (P.Type.empty())
        Operands.push_back(emit(Op::Unknown, {}));
      else
        Operands.push_back(emit(Op::Heap, {}, P.Type, {}, facts::Foreign));
    }
    emit(Op::Call, Callee->Id, {}, std::move(Operands));
  }

  /// Begins a block that follows each of \p Predecessors.
  uint32_t begin(llvm::ArrayRef<uint32_t> Predecessors) {
    uint32_t Id = F.Blocks.size();
    facts::Block &B = F.Blocks.emplace_back();
    B.Begin = B.End = F.Code.size();
    for (uint32_t Predecessor : Predecessors)
      F.Blocks[Predecessor].Successors.push_back(Id);
    return Id;
  }

  void finish() { F.Blocks.back().Returns = true; }

private:
  facts::Function &F;
};

} // namespace

static void playUser(Execution &Run, EffectSummaries &Summaries,
                     Script &Entry) {
  const facts::Unit &Library = *Run.Linked.Root;
  const Symbols &Definitions = *Run.Linked.Definitions;
  // What the unit calls or hands out is used in the way that it shows.
  llvm::StringSet<> Taken;
  for (const facts::Function &F : Library.Functions)
    for (const facts::Instruction &I : F.Code) {
      if (I.Kind == Op::Call || I.Kind == Op::CallVirtual ||
          I.Kind == Op::Function || I.Kind == Op::Closure)
        Taken.insert(I.Name);
      if (I.Kind == Op::CallVirtual || I.is(facts::Virtual))
        Taken.insert(I.Type);
    }

  for (const facts::Class &Class : Library.Classes) {
    llvm::SmallVector<FunctionRef> Starters;
    llvm::SmallVector<FunctionRef> Others;
    for (const facts::Method &M : Class.Methods) {
      FunctionRef F = Definitions.function(M.Function, Library);
      if (Taken.insert(M.Function).second && F && M.Public &&
          !Taken.contains(M.Signature))
        (Summaries.of(F).has(Effects::Starts) ? Starters : Others).push_back(F);
    }
    FunctionRef Constructor;
    bool IsMadeHere = false;
    for (const facts::Symbol &Id : Class.Constructors) {
      IsMadeHere |= !Taken.insert(Id).second;
      if (!Constructor)
        Constructor = Definitions.function(Id, Library);
    }
    Taken.insert(Class.Destructor);
    if (IsMadeHere ||
        (Starters.empty() &&
         !(Constructor && Summaries.of(Constructor).has(Effects::Starts)) &&
         llvm::none_of(Others, [&](FunctionRef F) {
           return Summaries.of(F).has(Effects::Waits);
         })))
      continue;

    uint32_t Started = Entry.begin(0);
    Register Object = Entry.emit(Op::Heap, {}, Class.Id, {},
                                 Constructor ? 0U : facts::Foreign);
    if (Constructor)
      Entry.call(Constructor, Object);
    for (FunctionRef F : Starters)
      Entry.call(F, Object);
    llvm::SmallVector<uint32_t> Used = {Started};
    for (FunctionRef F : Others) {
      Used.push_back(Entry.begin(Started));
      Entry.call(F, Object);
    }
    Entry.begin(Used);
    Entry.emit(Op::Destroy, {}, Class.Id, {Object});
  }

  for (const facts::Function &F : Library.Functions)
    if (!F.Internal && !F.Inline && !Taken.contains(F.Id) &&
        Summaries.of({&F, &Library}).has(Effects::Starts)) {
      Entry.begin(0);
      Entry.call({&F, &Library});
    }
}

llvm::DenseMap<const facts::Instruction *, const facts::Unit *>
writeRuntime(Execution &Run, EffectSummaries &Summaries) {
  Script Entry(Run.Entry);
  Script Cleanup(Run.Cleanup);
  // The site of the objects that a framework makes.
  Entry.emit(Op::Unknown, {});
  std::vector<std::tuple<facts::Function *, Register, const facts::Unit *>>
      Calls;
  llvm::StringSet<> Defined;
  std::vector<std::pair<llvm::StringRef, const facts::Unit *>> Finalizers;
  for (const facts::Unit *Unit : Run.Linked.Units)
    for (const facts::Global &G : Unit->Globals) {
      if (!G.Internal && !Defined.insert(G.Id).second)
        continue;
      if (!G.Initializer.empty())
        Calls.emplace_back(&Run.Entry, Entry.emit(Op::Call, G.Initializer),
                           Unit);
      if (!G.Finalizer.empty())
        Finalizers.emplace_back(G.Finalizer, Unit);
    }
  if (Run.Linked.HasMain) {
    Entry.emit(Op::Call, "main");
    for (auto [Name, Unit] : llvm::reverse(Finalizers))
      Calls.emplace_back(&Run.Cleanup, Cleanup.emit(Op::Call, Name), Unit);
  } else {
    playUser(Run, Summaries, Entry);
  }
  Cleanup.finish();
  llvm::DenseMap<const facts::Instruction *, const facts::Unit *> Units;
  for (auto [F, Reg, Unit] : Calls)
    Units[&F->Code[Reg]] = Unit;
  return Units;
}

} // namespace shutdown_tidy::lifecycle
