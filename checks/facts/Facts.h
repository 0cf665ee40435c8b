//===- Facts.h - What a translation unit does, as plain values --*- C++ -*-===//
//
// Each function is a control-flow graph of instructions over registers that are
// written once. Facts hold no AST pointers, so they can be printed, cached and
// joined across files. `fields` lists a struct's members for an archive.
//
// Memory is a tree of places. A place holds a value, has fields, or both.
// Containers, optionals and atomics are the same place as their elements; smart
// pointers, iterators and `std::function` hold pointers. The value of a class
// object is its address.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_FACTS_FACTS_H
#define SHUTDOWN_TIDY_FACTS_FACTS_H

#include "facts/Location.h"
#include "facts/Symbol.h"
#include "models/ModelSet.h"
#include <cstdint>
#include <string>
#include <vector>

namespace shutdown_tidy::facts {

/// The index of the instruction that produces a value.
using Register = uint32_t;
constexpr Register NoRegister = ~0U;
/// An index into a function's blocks.
using BlockId = uint32_t;
constexpr BlockId NoBlock = ~0U;

enum class Op : uint8_t {
  // Values.
  Unknown,
  Number,      ///< `Number`; `Name` is the enumerator, if it is one.
  Text,        ///< The string `Name`.
  Function,    ///< The address of the function `Name`.
  Placeholder, ///< `_1` and so on, by `Number`.
  Parameter,   ///< The argument `Number`; a method's `this` comes first.
  Arithmetic,  ///< Operands 0 and 1, joined by the operator in `Name`.
  Compare,     ///< Operands 0 and 1, related by the operator in `Name`.
  Not,
  Present,   ///< Whether the optional or callable in operand 0 has a value.
  Reference, ///< A `reference_wrapper` of the place in operand 0.
  Cast,      ///< Those objects in operand 0 that are of the class `Type`.
  Handle,    ///< The running coroutine, as a callable that resumes it.

  // Places. `Name` is the variable and `Type` its class, if it has one.
  Local,
  Heap,
  Global,
  Field,
  Closure, ///< A new object whose call runs the function `Name`.
  Bind,    ///< A new object that calls operand 0 with the others.

  // Memory. Operand 0 is the place.
  Load,
  Store,
  Adjust,  ///< Applies the operator `Name` with operand 1; adds `Number`, if
           ///< any.
  Copy,    ///< Copies the object in operand 1, with its fields.
  Move,    ///< The place no longer owns what it holds.
  Share,   ///< The objects in operand 0 gain another owner.
  Destroy, ///< Ends the objects' lives; `Type` is their static class.
  Use,     ///< Touches the place in a way that matters no further.

  // Containers. Operand 0 is the container.
  Push,
  Pop,
  TakeAll,
  Size,

  // Calls. A method's receiver is operand 0.
  Call,        ///< The project's function `Name`.
  CallVirtual, ///< As `Call`; `Type` is the signature, and the receiver's
               ///< static class is in the details.
  CallValue,   ///< The callable in operand 0.
  CallLibrary, ///< `Name`, as models spell it; `Type` is the result's class.
  Await,   ///< Runs the coroutine in operand 0; `Type` is the result's class.
  Suspend, ///< A coroutine that nobody awaits returns to its caller.
  Throw,
};

inline bool callsProject(Op Kind) {
  return Kind == Op::Call || Kind == Op::CallVirtual || Kind == Op::CallValue ||
         Kind == Op::Await;
}

/// Whether the instruction changes what its operand 0 holds.
inline bool writesPlace(Op Kind) {
  return Kind == Op::Store || Kind == Op::Adjust || Kind == Op::Copy ||
         Kind == Op::Push || Kind == Op::Pop || Kind == Op::TakeAll;
}

/// Whether it uses the places that its operands point to.
inline bool touchesOperands(Op Kind) {
  return writesPlace(Kind) || callsProject(Kind) || Kind == Op::CallLibrary ||
         Kind == Op::Load || Kind == Op::Move || Kind == Op::Share ||
         Kind == Op::Destroy || Kind == Op::Use || Kind == Op::Size;
}

/// Bits that qualify an instruction.
enum Trait : uint32_t {
  /// A store that gives a place its first value.
  Initializes = 1U << 0,
  /// An access through an atomic type or builtin.
  IsAtomic = 1U << 1,
  /// A place, or a result, of a library's class.
  OfLibrary = 1U << 2,
  /// A call whose operand 0 is its receiver.
  HasReceiver = 1U << 3,
  Constructs = 1U << 4,
  /// Nothing looks at the call's result.
  ResultIgnored = 1U << 5,
  ReturnsNothing = 1U << 6,
  /// The result is an object, or a pointer or reference to one.
  ReturnsObject = 1U << 7,
  /// The result is a plain pointer or reference.
  ReturnsBorrowed = 1U << 8,
  /// The result is a reference to the receiver's own class.
  ReturnsSelf = 1U << 9,
  /// A destruction through one of possibly several owners.
  SharedOwner = 1U << 10,
  /// A destruction that the source spells out: `delete`, `reset`, `clear`.
  Explicit = 1U << 11,
  /// A `Destroy` of what the place points to, by the deleter in operand 1 if
  /// there is one.
  ThroughPointer = 1U << 12,
  /// Takes memory from the heap.
  Allocates = 1U << 13,
  /// A number of seconds that came from a duration type.
  IsDuration = 1U << 14,
  /// A place that the source does not name.
  Temporary = 1U << 15,
  /// A `Function` that is a virtual method; `Type` is its signature.
  Virtual = 1U << 16,
  /// A call that does not return.
  NoReturn = 1U << 17,
  /// An access to a bool, an integer or an enumeration, or such a constant.
  Integral = 1U << 18,
  /// A `Bind` whose call passes the caller's arguments after its own.
  AppendsArguments = 1U << 19,
  /// A `Destroy` of only the base class `Type`.
  AsBase = 1U << 20,
  /// A place that code out of view made, and may change.
  Foreign = 1U << 21,
  /// A `Push` that is not at the back, or a `Use` that sorts or reverses.
  Reorders = 1U << 22,
  /// A library call whose operation a coroutine awaits.
  Awaited = 1U << 23,
  /// A `Bind` that is a coroutine which has not started.
  Suspended = 1U << 24,
  /// A `Destroy` of what an owner held before it is given operand 1.
  Replaces = 1U << 25,
  /// A `Push` or a `Pop` on a map.
  Keyed = 1U << 26,
  /// A `Cast` that gives null for an object of another class.
  Checked = 1U << 27,
};

/// What only a few library calls have.
struct CallDetails {
  /// The written arguments, where a fix-it may replace them.
  Range Arguments;
  /// The class of each operand, where a model's condition asks for it or
  /// where the call hands out a library's object through it.
  std::vector<Symbol> OperandTypes;

  template <class Archive> void fields(Archive &A) {
    A(Arguments, OperandTypes);
  }
};

/// Every pass reads every instruction, so its size decides how a large program
/// fares in the processor's caches.
struct Instruction {
  Op Kind = Op::Unknown;
  uint32_t Traits = 0;
  llvm::SmallVector<Register, 2> Operands;
  /// Bit N: operand N is a place that holds the argument, not its value.
  uint32_t PlaceOperands = 0;
  /// Bit N: the callee may write through operand N.
  uint32_t WritableOperands = 0;
  double Number = 0;
  Symbol Name;
  Symbol Type;
  /// In the function's file.
  Position At;
  /// One more than its index in the function's `Details`; 0 if it has none.
  uint32_t Details = 0;
  /// Likewise in `Unwinding`: the first step that an exception from here takes.
  uint32_t Unwinds = 0;

  bool is(Trait T) const { return (Traits & T) != 0; }
  bool isPlace(size_t Operand) const {
    return Operand < 32 && (PlaceOperands >> Operand & 1);
  }
  bool mayWrite(size_t Operand) const {
    return Operand < 32 && (WritableOperands >> Operand & 1);
  }
  template <class Archive> void fields(Archive &A) {
    A(Kind, Traits, Operands, PlaceOperands, WritableOperands, Number, Name,
      Type, At, Details, Unwinds);
  }
};

/// One step of an exception's way: a destruction, or the entry to a `catch`.
struct UnwindStep {
  Register Destroy = NoRegister;
  BlockId Catch = NoBlock;
  /// The step after it, counted as `Instruction::Unwinds` is.
  uint32_t Next = 0;

  template <class Archive> void fields(Archive &A) { A(Destroy, Catch, Next); }
};

/// The instructions from `Begin` up to `End`, then a jump.
struct Block {
  Register Begin = 0;
  Register End = 0;
  /// With a condition, the first successor is taken when it is true.
  Register Condition = NoRegister;
  llvm::SmallVector<BlockId, 2> Successors;
  bool Returns = false;
  Register Result = NoRegister;
  /// How often the loop that starts here runs at most, if that is known.
  Register TripCount = NoRegister;
  /// The sequence whose elements that loop visits in turn, and from which end.
  Register Walks = NoRegister;
  bool Backwards = false;
  /// The block is inside a `try` that has handlers.
  bool InTry = false;
  /// It chooses among those handlers. A jump to it stands for any exception.
  bool Catches = false;
  /// The jump's statement.
  Position At;

  template <class Archive> void fields(Archive &A) {
    A(Begin, End, Condition, Successors, Returns, Result, TripCount, Walks,
      Backwards, InTry, Catches, At);
  }
};

struct Parameter {
  /// The parameter takes a place that holds a value: `bool &`, not `T &`.
  bool TakesPlace = false;
  bool IsCallable = false;
  /// Its class, after pointers and references.
  Symbol Type;

  template <class Archive> void fields(Archive &A) {
    A(TakesPlace, IsCallable, Type);
  }
};

struct Function {
  /// Tells overloads and instantiations apart, and is the same in every unit.
  Symbol Id;
  /// As messages name it.
  std::string Name;
  Location Where;
  /// Other units cannot name it.
  bool Internal = false;
  /// Every unit that has it has the same one.
  bool Inline = false;
  /// It initialises a function's static variable, and so runs at its first use.
  bool Lazy = false;
  /// It passed a work limit, so its body is left out.
  bool TooLarge = false;
  /// The header that declares it, if another file defines it.
  Symbol Header;
  std::vector<Parameter> Parameters;
  std::vector<Instruction> Code;
  /// The first is the entry.
  std::vector<Block> Blocks;
  std::vector<CallDetails> Details;
  std::vector<UnwindStep> Unwinding;

  const CallDetails &detailsOf(const Instruction &Call) const {
    static const CallDetails Nothing;
    return Call.Details ? Details[Call.Details - 1] : Nothing;
  }
  /// The static class of a virtual method, or of a virtual call's receiver.
  Symbol classOf(const Instruction &Method) const {
    const std::vector<Symbol> &Types = detailsOf(Method).OperandTypes;
    return Types.empty() ? Symbol() : Types.front();
  }
  template <class Archive> void fields(Archive &A) {
    A(Id, Name, Where, Internal, Inline, Lazy, TooLarge, Header, Parameters,
      Code, Blocks, Details, Unwinding);
  }
};

/// A function of the project's that the unit names, and does not define.
struct Declaration {
  Symbol Id;
  Symbol File;

  template <class Archive> void fields(Archive &A) { A(Id, File); }
};

struct Method {
  std::string Name;
  /// Equal for a virtual method and those that override it.
  std::string Signature;
  Symbol Function;
  /// It is there for the rest of the project to call.
  bool Public = false;

  template <class Archive> void fields(Archive &A) {
    A(Name, Signature, Function, Public);
  }
};

struct Class {
  /// For a library's class, the name that models use.
  Symbol Id;
  bool OfLibrary = false;
  /// Direct and indirect, the nearest first.
  std::vector<Symbol> Bases;
  std::vector<Method> Methods;
  std::vector<Symbol> Constructors;
  /// Empty if destruction does nothing.
  Symbol Destructor;

  template <class Archive> void fields(Archive &A) {
    A(Id, OfLibrary, Bases, Methods, Constructors, Destructor);
  }
};

/// Replaces a range of a file.
struct Edit {
  std::string File;
  Range Replaced;
  std::string Text;

  template <class Archive> void fields(Archive &A) { A(File, Replaced, Text); }
};

/// A variable or field that could be a flag, or a field that is destroyed.
struct Variable {
  /// The `Name` of the instructions that give its place.
  std::string Id;
  Location Where;
  std::string TypeName;
  bool Boolean = false;
  bool Atomic = false;
  /// It is a `volatile sig_atomic_t`.
  bool SignalSafe = false;
  /// Makes this unit's declarations atomic; empty if that is not mechanical.
  std::vector<Edit> MakeAtomic;

  template <class Archive> void fields(Archive &A) {
    A(Id, Where, TypeName, Boolean, Atomic, SignalSafe, MakeAtomic);
  }
};

/// How a call that names SIGINT would name SIGTERM too.
struct SigtermFix {
  Location Call;
  Edit Addition;

  template <class Archive> void fields(Archive &A) { A(Call, Addition); }
};

/// A variable with static storage that this unit defines.
struct Global {
  Symbol Id;
  bool Internal = false;
  /// A header defines it, so several units may.
  bool Inline = false;
  bool Constant = false;
  /// The functions that begin and end its life; either may be empty.
  Symbol Initializer;
  Symbol Finalizer;

  template <class Archive> void fields(Archive &A) {
    A(Id, Internal, Inline, Constant, Initializer, Finalizer);
  }
};

/// Something that kept the analysis from being complete.
struct Problem {
  Location Where;
  /// The cause, then the remedy.
  std::string Message;

  template <class Archive> void fields(Archive &A) { A(Where, Message); }
};

struct Unit {
  std::string MainFile;
  /// The folder of the object file, which stands for the build target.
  std::string Target;
  /// It did not compile, so statements may be missing.
  bool Broken = false;
  std::vector<Function> Functions;
  std::vector<Declaration> Declarations;
  std::vector<Class> Classes;
  std::vector<Variable> Variables;
  /// In order of initialisation.
  std::vector<Global> Globals;
  std::vector<SigtermFix> SigtermFixes;
  std::vector<models::Annotation> Annotations;
  /// The annotations that mean nothing.
  std::vector<Problem> Problems;

  template <class Archive> void fields(Archive &A) {
    A(MainFile, Target, Broken, Functions, Declarations, Classes, Variables,
      Globals, SigtermFixes, Annotations, Problems);
  }
};

} // namespace shutdown_tidy::facts

#endif // SHUTDOWN_TIDY_FACTS_FACTS_H
