//===- FunctionBuilder.h - Lowers one function to facts ---------*- C++ -*-===//
//
// Walks a body in execution order. The work is spread over files by subject:
// statements, expressions, calls, objects' lives and vocabulary types.
//
// This does not use Clang's CFG, which cannot be built for the pattern of a
// generic lambda, and which forgets the loop headers that trip counts need.
//
//===----------------------------------------------------------------------===//

#ifndef SHUTDOWN_TIDY_FACTS_FUNCTIONBUILDER_H
#define SHUTDOWN_TIDY_FACTS_FUNCTIONBUILDER_H

#include "facts/UnitBuilder.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

namespace shutdown_tidy::facts {

class FunctionBuilder {
public:
  FunctionBuilder(UnitBuilder &Unit, Function Header, clang::SourceLocation At);

  void lowerFunction(const clang::FunctionDecl &Definition,
                     const clang::LambdaExpr *Lambda);
  void lowerImplicitConstructor(const clang::CXXRecordDecl &Record);
  void lowerImplicitDestructor(const clang::CXXRecordDecl &Record);
  void lowerGlobal(const clang::VarDecl &Definition);
  void lowerGlobalEnd(const clang::VarDecl &Definition);

  /// Appends the function, without its body if that passed a limit.
  void finish(std::vector<Function> &Functions);

private:
  using Expr = clang::Expr;
  using QualType = clang::QualType;
  using Arguments = llvm::ArrayRef<const Expr *>;

  /// What an expression gave: a value, or a place that holds it. An object's
  /// value is its address, so objects are never `IsPlace`.
  struct Result {
    Register Reg = NoRegister;
    bool IsPlace = false;
  };
  struct Cleanup {
    Register Place;
    QualType Type;
    /// Its step in `Function::Unwinding`.
    uint32_t Unwinds;
    /// The text in which the variable lives.
    clang::SourceRange Scope;
    /// The `Branches` around its declaration.
    unsigned Branches;
    /// It was moved from on every path to here, and so owns nothing.
    bool Spent = false;
  };
  struct JumpTarget {
    BlockId To;
    /// The number of cleanups that stay pending.
    size_t Depth;
  };
  /// A call, whatever its syntax.
  struct CallSite {
    const Expr *Whole;
    const clang::FunctionDecl *Callee;
    /// The object, or a pointer to it; null for a free function.
    const Expr *Receiver;
    Arguments Args;
    llvm::StringRef Name;
    clang::OverloadedOperatorKind Operator;
  };
  class Nesting;

  // FunctionBuilder.cpp: instructions and blocks.
  Register emit(Op Kind, llvm::ArrayRef<Register> Operands = {},
                uint32_t Traits = 0, llvm::StringRef Name = {});
  Register emit(Instruction I);
  Register number(double Value, uint32_t Traits = 0);
  Register unknown() { return emit(Op::Unknown); }
  Register unknownCall();
  Register emitPlace(Op Kind, llvm::StringRef Name, QualType Type,
                     llvm::ArrayRef<Register> Operands = {});
  Register temporary(QualType Type);
  uint32_t accessTraits(QualType Type);
  Register load(Register Place, QualType Type);
  void assign(Register Place, Register Value, QualType Type, uint32_t Traits);
  void moveTo(clang::SourceLocation At);
  BlockId newBlock();
  void enter(BlockId Block);
  void jump(BlockId To);
  void branchOn(Register Condition, BlockId IfTrue, BlockId IfFalse);
  void endPath();
  void bindParameters(const clang::FunctionDecl &Definition);
  void bindCaptures(const clang::LambdaExpr &Lambda);

  // LowerStatement.cpp
  void statement(const clang::Stmt *S);
  void scoped(const clang::Stmt *S);
  void declare(const clang::VarDecl &Variable);
  void addCleanup(Register Place, QualType Type, clang::SourceLocation From);
  void setSpent(Register Place, bool Spent);
  uint32_t addUnwindStep(BlockId Catch);
  void runCleanups(size_t Depth);
  void leaveScope(size_t Depth, clang::SourceLocation At);
  void leave(const JumpTarget &Target);
  void branch(const Expr *Condition, BlockId IfTrue, BlockId IfFalse);
  void lowerGoto(const clang::GotoStmt &Goto);
  void lowerIf(const clang::IfStmt &If);
  void lowerLoop(const clang::Stmt *ConditionVariable, const Expr *Condition,
                 const clang::Stmt *Body, const Expr *Step, bool TestsFirst);
  void lowerRangeFor(const clang::CXXForRangeStmt &Loop);
  void lowerSwitch(const clang::SwitchStmt &Switch);
  void lowerTry(const clang::CXXTryStmt &Try);
  void lowerReturn(const Expr *Value);
  BlockId labelBlock(const void *Label);

  // SigtermFix.cpp. `Statement` is the call; null for a constructor's.
  void offerSigterm(llvm::StringRef Callee, Arguments Args,
                    const Expr *Statement);

  // TripCount.cpp
  Register tripCount(const Expr *Condition, const clang::Stmt *Body,
                     const Expr *Step, bool TestsFirst);

  // Walks.cpp
  void noteWalk(BlockId Head, const Expr *Condition, const clang::Stmt *Body,
                const Expr *Step);
  Register elementsOf(const Expr *Range);
  std::optional<Result> lowerView(const CallSite &Site);
  std::optional<Result> lowerForEach(const CallSite &Site);

  // LowerCoroutine.cpp
  Result lowerAwait(const clang::CoroutineSuspendExpr &Await);
  Register await(Register Operand, QualType Gives);
  Result suspended(Instruction Call);

  // LowerExpression.cpp
  Result lower(const Expr *E);
  Result dispatch(const Expr *E);
  Register value(const Expr *E);
  Register place(const Expr *E);
  Result at(Register Place, QualType Type);
  void discard(const Expr *E);
  std::optional<Register> constant(const Expr *E);
  Result lowerName(const clang::ValueDecl &Declaration, const Expr *E);
  Result lowerMember(const clang::MemberExpr &Member);
  Result lowerCast(const clang::CastExpr &Cast);
  Result lowerUnary(const clang::UnaryOperator &Unary);
  Result lowerBinary(const clang::BinaryOperator &Binary);
  Result lowerChoice(const Expr *Whole, const Expr *Condition,
                     const Expr *IfTrue, const Expr *IfFalse);
  Result lowerAtomicBuiltin(const clang::AtomicExpr &Builtin);
  Result lowerUnresolved(const Expr *E);
  Register lowerLambda(const clang::LambdaExpr &Lambda);
  Register functionAddress(const clang::FunctionDecl &Function);
  void adjust(Register Place, QualType Type, llvm::StringRef Operator,
              const Expr *Amount);
  void countMention(const Expr *E, int Awkward);

  // LowerCall.cpp
  Result lowerCall(const clang::CallExpr &Call);
  Result lowerResolvedCall(const CallSite &Site);
  Result callProject(const CallSite &Site);
  Result callLibrary(const CallSite &Site, llvm::StringRef Name);
  Result callValue(Register Callable, const Expr *Receiver, Arguments Args,
                   const Expr *Whole);
  Result finishCall(Instruction Call, const CallSite &Site);
  void addArgument(Instruction &Call, const Expr *Argument, bool WantsPlace);
  void addProjectArguments(Instruction &Call, const clang::FunctionDecl &Callee,
                           Arguments Args);
  CallDetails &detailsOf(Instruction &Call);
  void addLibraryArguments(Instruction &Call, const clang::FunctionDecl &Callee,
                           Arguments Args);
  Register decayedCopy(const Expr *Argument);
  Register bind(const CallSite &Site);
  Range argumentRange(const Expr &Call);

  // LowerObject.cpp
  void initialize(Register Place, QualType Type, const Expr *Initializer,
                  uint32_t Traits = Initializes);
  void initializeFromList(Register Place, QualType Type, Arguments Items);
  void initializeField(Register Object, const clang::FieldDecl &Field,
                       const Expr *Initializer);
  void initializeMembers(Register Object, const clang::CXXRecordDecl &Record,
                         const clang::CXXRecordDecl *ExceptBase = nullptr);
  void lowerInitializers(const clang::CXXConstructorDecl &Constructor);
  void construct(Register Place, const clang::CXXConstructorDecl &Constructor,
                 Arguments Args);
  void constructFrom(Register Place, QualType Type, Arguments Args);
  const clang::CXXConstructorDecl *
  chooseConstructor(const clang::CXXRecordDecl &Record, Arguments Args);
  Register allocate(QualType Type);
  void destroy(Register Place, QualType Type, uint32_t Traits = 0);
  void destroyPointee(Register Holder, QualType Pointee, uint32_t Traits);
  void replace(Register Place, QualType Type, Register Value);
  void destroyMembers(const clang::CXXRecordDecl &Record);
  Register fieldPlace(Register Object, const clang::FieldDecl &Field);

  // LowerVocabulary.cpp
  void constructVocabulary(Register Place, QualType Type, Arguments Args,
                           uint32_t Traits);
  void assignVocabulary(Register Place, QualType Type, const Expr *Source,
                        uint32_t Traits);
  std::optional<Result> vocabularyMethod(const CallSite &Site);
  std::optional<Result> vocabularyOperator(const Expr &Whole,
                                           llvm::StringRef Operator,
                                           const Expr *Left, const Expr *Right);
  std::optional<Result> vocabularyFunction(const CallSite &Site);
  std::optional<Result> pointerMethod(const CallSite &Site, Register Place,
                                      QualType Type);
  std::optional<Result> containerMethod(const CallSite &Site, Register Place,
                                        QualType Type);
  std::optional<Result> atomicMethod(const CallSite &Site, Register Place,
                                     QualType Type);
  std::optional<Result> timeMethod(const CallSite &Site, Register Place,
                                   QualType Type);
  Result touch(const CallSite &Site, Register Place);
  void exchange(Register First, Register Second);
  QualType receiverType(const Expr *Receiver);

  UnitBuilder &Unit;
  Types &TypeOf;
  Function F;
  clang::FileID File;
  Position Now;
  BlockId Current = 0;
  unsigned Depth = 0;
  bool TooLarge = false;
  unsigned TryDepth = 0;
  /// The number of branches and loops around the current code.
  unsigned Branches = 0;
  /// Where the innermost scope ends.
  clang::SourceLocation ScopeEnd;
  /// What an exception does first, as in `Instruction::Unwinds`.
  uint32_t Unwinds = 0;
  bool InCoroutine = false;
  /// The current expression is a part of a `co_await`'s operand.
  bool InAwait = false;

  Register This = NoRegister;
  QualType ReturnType;
  /// Set in a destructor, where each return destroys the members.
  const clang::CXXRecordDecl *Destructing = nullptr;
  /// The expression whose result the current statement ignores.
  const Expr *Ignored = nullptr;
  /// The current statement, if another could be written after it.
  const clang::Stmt *WholeStatement = nullptr;

  llvm::DenseMap<const clang::Decl *, Register> Places;
  llvm::DenseMap<const clang::Decl *, Register> FirstValues;
  llvm::DenseMap<const clang::Decl *, BlockId> DeclaredIn;
  llvm::DenseMap<const void *, BlockId> Labels;
  std::vector<Cleanup> Cleanups;
  std::vector<JumpTarget> Breaks;
  std::vector<JumpTarget> Continues;
};

/// Bounds the recursion over the AST, and the size of what it makes.
class FunctionBuilder::Nesting {
public:
  static constexpr unsigned MaxDepth = 2000;
  static constexpr size_t MaxInstructions = 500000;

  explicit Nesting(FunctionBuilder &Builder) : Builder(Builder) {
    Builder.TooLarge |=
        ++Builder.Depth > MaxDepth || Builder.F.Code.size() > MaxInstructions;
  }
  Nesting(const Nesting &) = delete;
  Nesting &operator=(const Nesting &) = delete;
  ~Nesting() { --Builder.Depth; }

private:
  FunctionBuilder &Builder;
};

/// \p E without the nodes that only mark temporaries, parentheses or defaults.
const clang::Expr *withoutWrappers(const clang::Expr *E);

/// Whether Clang could not tell what \p E does: it is broken or dependent.
inline bool isUnresolved(const clang::Expr &E) {
  return E.isTypeDependent() || E.containsErrors();
}

} // namespace shutdown_tidy::facts

#endif // SHUTDOWN_TIDY_FACTS_FUNCTIONBUILDER_H
