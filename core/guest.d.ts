// What a guest library is given, beyond the language. `require` and `module` are CommonJS's, which tsc knows.

/** A native binding. Those of `core/host/bindings` are typed; each runtime adds its own. */
declare function binding<Name extends keyof SharedBindings>(name: Name): SharedBindings[Name];
declare function binding(name: string): any;
declare function require(name: string): any;
declare function queueMicrotask(callback: () => void): void;

interface SharedBindings {
  inspect: {
    /** The source of the call that the program is making. */
    callText(): string;
    /** Which internal slots a value has, such as 'Map', 'Promise' or 'Object'; '' for a primitive. */
    kindOf(value: unknown): string;
    /** 'class', or the name of the function's constructor, such as 'AsyncFunction'. */
    functionKind(fn: Function): string;
    /** The own keys that are not indices. */
    namedKeys(object: object): PropertyKey[];
    /** What is in a collection, or still to come from its iterator. `values` is there for pairs. */
    peekEntries(collection: object): { keys: unknown[]; values?: unknown[] };
    promiseState(promise: object): { state: 'pending' | 'fulfilled' | 'rejected'; result: unknown };
    /** Target and handler, both null once revoked; undefined for any other value. */
    proxyParts(value: unknown): [object | null, object | null] | undefined;
  };
  encoding: {
    encode(text: string, codec: string): ArrayBuffer;
    decode(bytes: Uint8Array, codec: string): string;
    compare(first: Uint8Array, second: Uint8Array): number;
    isUtf8(bytes: Uint8Array): boolean;
  };
}

/** A class that is a plain function: it can be called on a subclass's `this`, or without `new`. */
interface LegacyClass {
  new (...args: any[]): any;
  (...args: any[]): any;
  [member: string]: any;
}

/** An operation of `fs`: given the style and the program's arguments, it yields its system calls. */
type FsOperation = (style: 'sync' | 'callback' | 'promise', ...args: any[]) => Generator<any, any, any>;

interface Buffer extends Uint8Array {
  toString(encoding?: string, start?: number, end?: number): string;
  [member: string]: any;
}

interface AbortSignal {
  readonly aborted: boolean;
  readonly reason: unknown;
  addEventListener(type: string, listener: unknown, options?: object): void;
  removeEventListener(type: string, listener: unknown): void;
}

interface ErrorConstructor {
  captureStackTrace(target: object, above?: Function): void;
}
