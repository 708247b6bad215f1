// What the built-ins written in JavaScript are given. See embedded_script.hpp.

/** A call that a program cannot intercept. The compiler turns it into a plain call instruction. */
declare function callFunction(callee: Function, thisValue: unknown, ...values: unknown[]): any;

/** The operations that every script has, and those that its C++ file adds. */
declare const natives: {
  /** Throws "`method` called on null or undefined" for those two. */
  toObject(value: unknown, method?: string): any;
  isObject(value: unknown): boolean;
  isConstructor(value: unknown): boolean;
  lengthOfArrayLike(object: object): number;
  toIntegerOrInfinity(value: unknown): number;
  /** Undefined if the property is null or undefined. */
  getMethod(value: unknown, key: PropertyKey): Function | undefined;
  createDataProperty(object: object, key: unknown, value: unknown): void;
  /** An empty array without a prototype. */
  createList(): any[];
  /** Throws "… is not a function" unless it is one. */
  requireCallable(value: unknown): void;
  /** A value as an error message shows it. */
  describe(value: unknown): string;
  typeError(message: string): TypeError;
  rangeError(message: string): RangeError;
  iteratorSymbol: typeof Symbol.iterator;
  asyncIteratorSymbol: typeof Symbol.asyncIterator;
  [added: string]: any;
};
