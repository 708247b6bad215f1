// The instruction set of the register machine.
//
// An instruction is an opcode followed by its operands, one 32-bit word each. The table gives each operand a letter:
//
//   r  a register of the frame        k  an index into Code::constants     c  an inline cache, used by no other
//   i  a signed integer               j  a jump target, as an index into Code::words
//
// The first register is the destination, where there is one. It is written last, so it may also be a source.
//
// A frame's registers are: 0 the function, 1 `this`, then the parameters, then the rest, which start as undefined.
// A call passes a *window*: consecutive registers that hold the function, `this` and the arguments. The window becomes
// the start of the callee's frame, so a call destroys it and every register above it.
//
// A variable that a closure captures lives in a *box*, held in a register by its owner and among the captures of each
// closure. `this`, `new.target`, home objects, private names, field initializers and the objects of `with` and of
// sloppy `eval` are all such variables, with names that source text cannot spell. The *hole* marks a variable that is
// not initialized yet.
#pragma once

#include <cstdint>
#include <string_view>

// clang-format off

/// Operators that come in two forms: `Add dst, left, right` and `AddInt dst, left, integer`.
#define LOOPLINE_BINARY_OPERATORS(PAIR, X) \
  PAIR(X, Add) PAIR(X, Subtract) PAIR(X, Multiply) PAIR(X, Divide) PAIR(X, Remainder) \
  PAIR(X, BitAnd) PAIR(X, BitOr) PAIR(X, BitXor) PAIR(X, ShiftLeft) PAIR(X, ShiftRight) PAIR(X, ShiftRightUnsigned)
#define LOOPLINE_BINARY_OPCODES(X, name) X(name, "rrr") X(name##Int, "rri")

/// Comparisons come in three forms: `Less dst, left, right`, `JumpLess left, right, when, target`, which jumps if the
/// result equals `when` (0 or 1), and `JumpLessInt left, integer, when, target`.
#define LOOPLINE_COMPARISONS(FORMS, X) \
  FORMS(X, Less) FORMS(X, LessOrEqual) FORMS(X, Greater) FORMS(X, GreaterOrEqual) \
  FORMS(X, StrictEqual) FORMS(X, LooseEqual)
#define LOOPLINE_COMPARISON_OPCODES(X, name) X(name, "rrr") X(Jump##name, "rrij") X(Jump##name##Int, "riij")

#define LOOPLINE_OPCODES(X) \
  /* Values */ \
  X(Move, "rr")                   /* Copy a register. */ \
  X(LoadConstant, "rk")           /* Load a number, string or BigInt. */ \
  X(LoadInt, "ri")                /* Load a small integer. */ \
  X(LoadBoolean, "ri")            /* Load false (0) or true (1). */ \
  X(LoadUndefined, "r")           /* Load undefined. */ \
  X(LoadNull, "r")                /* Load null. */ \
  X(LoadHole, "r")                /* Load the hole. */ \
  X(LoadNewTarget, "r")           /* Load this frame's new.target. */ \
  X(LoadGlobalThis, "r")          /* Load the global object. */ \
  X(CoerceThis, "")               /* Turn register 1 into a sloppy function's `this`. */ \
  /* Variables. The hole throws a ReferenceError with the name; the name "this" gets the message about super(). */ \
  X(CheckInitialized, "rk")       /* Throw if the register holds the hole. */ \
  X(NewBox, "rr")                 /* Make a box that holds a value, or the hole. */ \
  X(CopyBox, "r")                 /* Replace a box with a new one of the same content, for a loop's next turn. */ \
  X(GetBox, "rrk")                /* dst, box, name: read a box; throw on the hole. */ \
  X(SetBox, "rrk")                /* box, value, name: write a box; throw if it held the hole. */ \
  X(InitBox, "rr")                /* box, value: write a box. */ \
  X(GetCapture, "ri")             /* Read a captured box; throw on the hole. */ \
  X(SetCapture, "ir")             /* Write a captured box; throw if it held the hole. */ \
  X(InitCapture, "ir")            /* Write a captured box. */ \
  X(LoadCaptureBox, "ri")         /* Load a captured box itself. */ \
  X(BindThis, "rr")               /* box, value: write the result of super(); throw unless the box held the hole. */ \
  X(GetGlobal, "rkc")             /* Read a global; throw if there is none. */ \
  X(GetGlobalOrUndefined, "rkc")  /* Read a global for typeof. */ \
  X(SetGlobal, "krc")             /* Assign to a global; in strict code, throw if there is none. */ \
  X(InitGlobalLexical, "kr")      /* Initialize a script's let, const or class. */ \
  X(InitGlobalFunction, "kr")     /* Define a function that a script or global eval declares. */ \
  X(DeleteGlobal, "rk")           /* `delete name` for a global. */ \
  X(DeclareGlobals, "")           /* Check and create Unit::globals. */ \
  X(HasBinding, "rrk")            /* dst, object, name: whether `with (object)` binds the name. */ \
  /* Operators */ \
  LOOPLINE_BINARY_OPERATORS(LOOPLINE_BINARY_OPCODES, X) \
  LOOPLINE_COMPARISONS(LOOPLINE_COMPARISON_OPCODES, X) \
  X(Exponentiate, "rrr")          /* left ** right */ \
  X(In, "rrr")                    /* dst, key, object */ \
  X(InstanceOf, "rrr")            /* dst, value, constructor */ \
  X(Not, "rr")                    /* !value */ \
  X(Negate, "rr")                 /* -value */ \
  X(BitNot, "rr")                 /* ~value */ \
  X(TypeOf, "rr")                 /* typeof value */ \
  X(Increment, "rr")              /* Convert to a number or BigInt and add one. */ \
  X(Decrement, "rr")              /* Convert to a number or BigInt and subtract one. */ \
  X(ToNumber, "rr")               /* +value */ \
  X(ToNumeric, "rr")              /* Convert to a number or BigInt. */ \
  X(ToString, "rr")               /* Convert to a string, for a template. */ \
  X(ToObject, "rr")               /* Convert to an object, for `with`. */ \
  X(ToPropertyKey, "rr")          /* Convert an object to a primitive key; leave a primitive as it is. */ \
  /* Control. Only Loop and IdleLoop may jump backwards, so that all repetition is counted as work. */ \
  X(Jump, "j")                    /* Jump. */ \
  X(JumpTruthy, "rij")            /* value, when, target: jump if the value's truth equals `when`. */ \
  X(JumpNullish, "rij")           /* The same for being null or undefined. */ \
  X(JumpUndefined, "rij")         /* The same for being undefined. */ \
  X(Loop, "ij")                   /* work, target. The work is the loop's instruction count, less inner loops. */ \
  X(IdleLoop, "ij")               /* Loop, for a loop whose text writes nothing, calls nothing and never suspends. */ \
  X(SkipCounting, "rri")          /* counter, limit, inclusive: precedes a loop that only adds one to the counter */ \
                                  /* while it is below the limit. If both are numbers, leap to the last value. */ \
  X(Throw, "r")                   /* Throw a value. */ \
  X(Rethrow, "r")                 /* Throw on after a `finally` or an iterator's close, keeping the first position. */ \
  X(ThrowError, "ik")             /* Throw a new error of an ErrorKind, with a message. */ \
  X(Return, "r")                  /* Return a value. A base constructor returns register 1 unless it is an object. */ \
  X(ReturnUndefined, "")          /* Return undefined. */ \
  X(DerivedResult, "rrr")         /* dst, returned, this or the hole: what a derived constructor gives, or throw. */ \
  X(Statement, "ii")              /* begin, end: tell the observer. Only with CompileOptions::mark_statements, and */ \
                                  /* never counted as work, so that tracing cannot change a run. */ \
  /* Properties. A name constant is never an array index. */ \
  X(GetProperty, "rrkc")          /* dst, object, name */ \
  X(GetLength, "rrc")             /* dst, object: GetProperty for "length". */ \
  X(SetProperty, "rkrc")          /* object, name, value */ \
  X(DefineProperty, "rkrc")       /* object, name, value: for a literal or a class field. */ \
  X(GetElement, "rrr")            /* dst, object, key */ \
  X(SetElement, "rrr")            /* object, key, value */ \
  X(DefineElement, "rrr")         /* object, key, value: for a literal or a class field. */ \
  X(DefineMethod, "rrrii")        /* object, key, function, MemberKind, enumerable */ \
  X(Delete, "rrr")                /* dst, object, key */ \
  X(GetPrototype, "rr")           /* The prototype of a home object, or of a constructor for super(). */ \
  X(GetSuper, "rrrr")             /* dst, prototype, key, this */ \
  X(SetSuper, "rrrr")             /* prototype, key, value, this */ \
  X(NewPrivateName, "rk")         /* Make a private name, described as "#name". */ \
  X(GetPrivate, "rrr")            /* dst, object, private name */ \
  X(SetPrivate, "rrr")            /* object, private name, value */ \
  X(DefinePrivate, "rrri")        /* object, private name, value or function, MemberKind */ \
  X(HasPrivate, "rrr")            /* dst, private name, object */ \
  X(CheckDestructurable, "rr")    /* value, first key or undefined: throw if the value is null or undefined. */ \
  /* Literals */ \
  X(NewObject, "ri")              /* Make an object with room for so many properties. */ \
  X(NewBareObject, "r")           /* Make an object with no prototype, for the variables of sloppy eval. */ \
  X(SetLiteralPrototype, "rr")    /* object, value: `__proto__: value` in a literal. */ \
  X(CopyProperties, "rrri")       /* target, source, first key, count: spread, less the keys in those registers. */ \
  X(NewArray, "rri")              /* dst, first, count: make an array of consecutive registers, holes allowed. */ \
  X(Append, "rr")                 /* array, value or the hole */ \
  X(NewRegExp, "rkk")             /* dst, pattern, flags */ \
  X(LoadTemplate, "ri")           /* Load the frozen strings of an entry of Code::templates. */ \
  X(NewClosure, "ri")             /* Make a function of an entry of Code::functions. */ \
  X(NewClass, "rrir")             /* constructor dst, prototype dst, function, heritage or the hole */ \
  X(SetFunctionName, "rri")       /* function, key, MemberKind: name a function after a computed key. */ \
  X(MapArgument, "rir")           /* arguments, index, box: alias a passed argument with its sloppy parameter. */ \
  /* Calls. With a count of -1, the third register of the window holds an array of the arguments. */ \
  X(Call, "rri")                  /* dst, window, count */ \
  X(CallWithoutThis, "rri")       /* The same, after setting the window's `this` to undefined. */ \
  X(Construct, "rri")             /* The same, with new.target in the place of `this`. */ \
  X(CallEval, "rrii")             /* dst, window, count, entry of Code::eval_sites: a call spelled `eval(...)`. */ \
  X(Import, "rrr")                /* dst, specifier, options: import() */ \
  X(LoadImportMeta, "r")          /* import.meta */ \
  /* Iteration. An iterator is three registers: the object, its `next`, and whether it has ended or thrown. */ \
  X(GetIterator, "rr")            /* iterator, iterable */ \
  X(GetAsyncIterator, "rr")       /* The same for `for await` and an async `yield*`, which call `next` themselves. */ \
  X(IteratorStep, "rrj")          /* dst, iterator, target: load the next value, or load undefined and jump. */ \
  X(IteratorClose, "ri")          /* iterator, quiet: call `return` unless it has ended; quiet swallows errors. */ \
  X(CheckIteratorResult, "r")     /* Throw unless the value is an object. */ \
  X(ForInStart, "rr")             /* state, value: start enumerating keys. */ \
  X(ForInNext, "rrj")             /* dst, state, target: load the next key, or jump. */ \
  /* Suspension */ \
  X(StartAsync, "")               /* First in an async function or module: its outcome now settles a promise. */ \
  X(StartGenerator, "")           /* After the parameters of a generator, async or not: return the generator. */ \
  X(Await, "rr")                  /* Suspend until the value settles; load its result, or throw. */ \
  X(Yield, "rrr")                 /* dst, ResumeMode dst, value: suspend. The code that follows acts on the mode. */ \
                                  /* In an async generator the awaits around it are separate instructions. */ \
  X(YieldResult, "rrr")           /* Yield, for a synchronous `yield*`: hand on the inner result object as it is. */

// clang-format on

namespace loopline::js {

enum class Opcode : std::uint8_t {
#define LOOPLINE_ENUMERATOR(name, operands) name,
  LOOPLINE_OPCODES(LOOPLINE_ENUMERATOR)
#undef LOOPLINE_ENUMERATOR
};

/// An opcode's row of the table.
struct OpcodeInfo {
  std::string_view name;
  std::string_view operands;
};

inline constexpr OpcodeInfo opcode_table[] = {
#define LOOPLINE_ROW(name, operands) {#name, operands},
    LOOPLINE_OPCODES(LOOPLINE_ROW)
#undef LOOPLINE_ROW
};

/// The number of words in an instruction, the opcode included.
constexpr int instruction_length(Opcode opcode) {
  return 1 + static_cast<int>(opcode_table[static_cast<int>(opcode)].operands.size());
}

/// What a class or literal member is.
enum class MemberKind : std::uint8_t { Field, Method, Getter, Setter };

/// How a generator is resumed.
enum class ResumeMode : std::uint8_t { Next, Throw, Return };

/// The standard error types.
enum class ErrorKind : std::uint8_t { Error, Type, Range, Reference, Syntax, Uri, Eval };

} // namespace loopline::js
