// Each follows "Line 4:". hanoi-vm's problem.rs says which words each is given.

import type { Fault, Mistake, Remark, Unsupported } from "#build/hanoi-vm-wasm.js";
import { counted } from "./amounts";

type Sentences<Cause extends string> = Record<Cause, (a: string, b: string, c: string) => string>;

/** The code of a fault is not always known. */
const it = (code: string): string => (code ? `“${code}”` : "this line");

const expected = (what: string) => (found: string) =>
  found ? `${what} is missing before “${found}”.` : `the program ends where ${what} should be.`;

const mistake: Sentences<Mistake> = {
  strayCharacter: (character) =>
    /[‘’“”]/.test(character)
      ? `${character} is a curly quotation mark. Type a straight one in its place.`
      : `the character “${character}” cannot stand outside a string or a comment.`,
  unclosedText: () => "a quotation mark is opened, and not closed on the same line.",
  unclosedComment: () => "this comment is never closed with “*/”.",
  unclosedBrace: () => "the “{” here is never closed. A “}” is missing somewhere after it.",
  badLiteral: (text) => `“${text}” is not a valid number, character or escape.`,
  badDirective: (text) =>
    `the compiler stops at “${text}”. Check it, and the lines that go with it.`,
  missing: (sign, before) => `“${sign}” is missing${before && ` after “${before}”`}.`,
  expectedValue: expected("a value"),
  expectedName: expected("a name"),
  expectedType: expected("a type"),
  misplaced: (word) => `“${word}” cannot stand here. Check the braces and semicolons before it.`,
  undeclared: (name) =>
    `“${name}” is not declared here. Check its spelling, and where it is declared.`,
  needsStd: (name) => `write “std::${name}”, or add “using namespace std;” at the top.`,
  needsImport: (name, line) => `“${name}” needs “${line}” at the top.`,
  redeclared: (name) => `“${name}” has already been declared.`,
  ambiguous: (name) =>
    `“${name}” is also a name in the standard library, so the compiler cannot tell which is meant. Give your variable another name.`,
  undefined: (name) => `“${name}” is declared and called, but its body is never written.`,
  noMember: (type, name) => `${it(type)} has no member called “${name}”.`,
  private: (name) => `“${name}” is private, so only its own class can use it.`,
  needsObject: (name) =>
    `“${name}” is not static, so it needs an object. Make one, or declare it static.`,
  argumentCount: (name, takes, given) =>
    `“${name}” takes ${counted(takes, "argument")}, but is given ${given}.`,
  noOverload: (name, types) => `there is no “${name}” that takes (${types}).`,
  mismatch: (has, needs) => `this is of type “${has}”, where “${needs}” is needed.`,
  lossy: (has, needs) =>
    `turning “${has}” into “${needs}” may lose some of the value. If you mean to, write (${needs}) before it.`,
  badOperands: (operator, first, second) =>
    `“${operator}” cannot be used on “${first}”${second && ` and “${second}”`}.`,
  notAssignable: (code) => `${it(code)} cannot be changed: it is a constant, or no variable.`,
  notCallable: (code) => `${it(code)} is not a function, so it cannot be called.`,
  needsConstant: (code) => `${it(code)} must be a constant, known before the program runs.`,
  missingReturn: (name) => `“${name}” must return a value, whichever way it ends.`,
  unreachable: () => "this statement can never be reached.",
  maybeUnset: (name) => `“${name}” may have no value yet. Give it one where it is declared.`,
  unhandled: (type) => `this may throw ${type}. Catch it, or add “throws ${type}” to the method.`,
  unimplemented: (type, method) => `“${type}” must have the method “${method}”.`,
  noMain: () =>
    "there is no main function, and it is not clear which function to call, or with what. Add a main that calls it.",
};

const unsupported: Sentences<Unsupported> = {
  named: (name) => `“${name}” is not supported here.`,
  fromHeader: (name, header) =>
    `“${name}” is not known here. If it is not misspelt, it comes from ${header}, which is not supported.`,
  templates: () => "this kind of template is not supported here.",
  inheritance: () => "inheritance in C++ is not supported here.",
  copying: (type) =>
    `copying “${type}”, which has a destructor or a copy constructor, is not supported here.`,
  reinterpreting: (holds, read) =>
    `reading “${holds}” in memory as “${read}” is not supported here.`,
  addresses: () =>
    "printing an address or an object's hash, or using it as a number, is not supported here.",
  hashOrder: (type) =>
    `going through “${type}” is not supported here, as each library has its own order.`,
  mixedStreams: () =>
    "mixing cin or cout with scanf or printf after sync_with_stdio(false) is not supported here, as their order is then not fixed.",
  nesting: (most) => `code that nests more than ${most} deep is not supported here.`,
  expansion: (most) => `macros that grow to more than ${most} tokens are not supported here.`,
  size: () => "a program that needs this much room is not supported here.",
};

const fault: Sentences<Fault> = {
  index: (code, index, length) =>
    `${it(code)} is out of range: the index is ${index}, and the length is ${length}.`,
  null: (code) => `${it(code)} uses something that is null.`,
  freed: (code) => `${it(code)} uses memory that has been freed.`,
  dangling: (code) => `${it(code)} uses a variable of a call that has already returned.`,
  badFree: (code) => `${it(code)} frees memory that was never allocated, or is already free.`,
  unset: (code) => `${code ? it(code) : "a variable"} is read before it has been given a value.`,
  empty: (code) =>
    `${it(code)} asks for an item that is not there: the container is empty, or at its end.`,
  readOnly: (code) =>
    `${it(code)} changes a string literal, which is read-only. Copy it into an array.`,
  divideByZero: (code) => `${it(code)} divides by zero.`,
  noResult: (code, name) => `${it(code)} needs a value, but “${name}” ended with no return.`,
  format: (_, conversion, type) =>
    type
      ? `“${conversion}” does not fit a value of type “${type}”.`
      : `“${conversion}” is given no value.`,
  needsAddress: (code) => `${it(code)} lacks an “&” before the variable that it is to read into.`,
  assertion: (code) => `the assertion ${code && `“${code}” `}does not hold.`,
  thrown: (code, type, message) =>
    `${it(code)} throws ${type}${message && ` (${message})`}, and nothing catches it.`,
  endOfInput: () => "it asks for more input than there is.",
};

const remark: Sentences<Remark> = {
  overflow: () =>
    "a number grew too large for its type. It wrapped round and the run went on, as with gcc.",
  halved: () => "the number needs 64 bits, and only 32 were printed. Use “%lld”.",
  unflushed: () =>
    "some of the output was still in a buffer at the end, and is lost. Call flush() or close() on the writer.",
  assignedInTest: (code) => `“${code}” assigns. To compare, write “${code.replace("=", "==")}”.`,
  emptyBody: () => "the “;” after “)” ends the statement, so what follows is not its body.",
  noPower: () => "“^” is exclusive or, not a power. For 2ⁿ write (1 << n).",
  slashN: () => "“/n” is printed as it stands. A new line is “\\n”.",
  addedSpace: (code) => `“${code}” is a sum, since ' ' is the number 32. To join, write " ".`,
  typeset: (sign) =>
    `${/[‘’“”]/.test(sign) ? "a curly quotation mark" : "a dash in place of a minus"} passes here, but a real compiler rejects it. Type it again.`,
};

export const compiler = {
  mistake,
  unsupported,
  fault,
  remark,
  onlyDisks: "it asks for more input, but the input is only the number of disks.",
};
