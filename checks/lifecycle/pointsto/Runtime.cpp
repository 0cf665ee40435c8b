//===- Runtime.cpp - The code around `main`, or in place of it ------------===//
//
// A program's entry initialises its globals and calls `main`. A library has no
// `main`, so its entry plays a user: it makes an object of each class, calls
// what starts things, then any one other method, and destroys the object.
//
//===----------------------------------------------------------------------===//

#include "lifecycle/pointsto/Execution.h"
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

static void playUser(Execution &Run, Script &Entry) {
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
        (Run.outline(F).Starts ? Starters : Others).push_back(F);
    }
    FunctionRef Constructor;
    bool IsMadeHere = false;
    for (const facts::Symbol &Id : Class.Constructors) {
      IsMadeHere |= !Taken.insert(Id).second;
      if (!Constructor)
        Constructor = Definitions.function(Id, Library);
    }
    Taken.insert(Class.Destructor);
    if (IsMadeHere || (Starters.empty() &&
                       !(Constructor && Run.outline(Constructor).Starts) &&
                       llvm::none_of(Others, [&](FunctionRef F) {
                         return Run.outline(F).Waits;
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
        Run.outline({&F, &Library}).Starts) {
      Entry.begin(0);
      Entry.call({&F, &Library});
    }
}

void writeRuntime(Execution &Run) {
  Script Entry(Run.Entry);
  Script Cleanup(Run.Cleanup);
  // The site of the objects that a framework makes.
  Entry.emit(Op::Unknown, {});
  // `Number` says in which of the program's units a name is looked up.
  auto CallIn = [&](Script &Code, facts::Function &F, llvm::StringRef Name,
                    size_t Unit) {
    F.Code[Code.emit(Op::Call, Name)].Number = static_cast<double>(Unit);
  };
  llvm::StringSet<> Defined;
  std::vector<std::pair<llvm::StringRef, size_t>> Finalizers;
  for (const auto &[Index, Unit] : llvm::enumerate(Run.Linked.Units))
    for (const facts::Global &G : Unit->Globals) {
      if (!G.Internal && !Defined.insert(G.Id).second)
        continue;
      CallIn(Entry, Run.Entry, G.Initializer, Index);
      if (!G.Finalizer.empty())
        Finalizers.emplace_back(G.Finalizer, Index);
    }
  if (Run.Linked.HasMain) {
    Entry.emit(Op::Call, "main");
    for (auto [Name, Unit] : llvm::reverse(Finalizers))
      CallIn(Cleanup, Run.Cleanup, Name, Unit);
  } else {
    playUser(Run, Entry);
  }
  Cleanup.finish();
}

} // namespace shutdown_tidy::lifecycle
