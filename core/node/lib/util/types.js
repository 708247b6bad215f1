// https://nodejs.org/docs/latest-v22.x/api/util.html#utiltypes

const { functionKind, kindOf } = binding('inspect');

/** The kinds of object that pass each test. */
const KINDS = {
  isAnyArrayBuffer: ['ArrayBuffer', 'SharedArrayBuffer'],
  isArgumentsObject: ['Arguments'],
  isArrayBuffer: ['ArrayBuffer'],
  isArrayBufferView: ['TypedArray', 'DataView'],
  isBigIntObject: ['BigInt'],
  isBooleanObject: ['Boolean'],
  isBoxedPrimitive: ['BigInt', 'Boolean', 'Number', 'String', 'Symbol'],
  isCryptoKey: [],
  isDataView: ['DataView'],
  isDate: ['Date'],
  isExternal: [],
  isGeneratorObject: ['Generator'],
  isKeyObject: [],
  isMap: ['Map'],
  isMapIterator: ['Map Iterator'],
  isModuleNamespaceObject: ['Module'],
  isNativeError: ['Error'],
  isNumberObject: ['Number'],
  isPromise: ['Promise'],
  isProxy: ['Proxy'],
  isRegExp: ['RegExp'],
  isSet: ['Set'],
  isSetIterator: ['Set Iterator'],
  isSharedArrayBuffer: ['SharedArrayBuffer'],
  isStringObject: ['String'],
  isSymbolObject: ['Symbol'],
  isTypedArray: ['TypedArray'],
  isWeakMap: ['WeakMap'],
  isWeakSet: ['WeakSet'],
};

const ELEMENT_TYPES = [
  'Uint8',
  'Uint8Clamped',
  'Uint16',
  'Uint32',
  'Int8',
  'Int16',
  'Int32',
  'Float32',
  'Float64',
  'BigInt64',
  'BigUint64',
];

/** @type {Record<string, (value: any) => boolean>} */
const types = {
  isAsyncFunction: (value) => kindOf(value) === 'Function' && functionKind(value).startsWith('Async'),
  isGeneratorFunction: (value) => kindOf(value) === 'Function' && functionKind(value).includes('Generator'),
};
for (const [test, kinds] of Object.entries(KINDS)) types[test] = (value) => kinds.includes(kindOf(value));
for (const type of ELEMENT_TYPES) {
  types[`is${type}Array`] = (value) => kindOf(value) === 'TypedArray' && value[Symbol.toStringTag] === `${type}Array`;
}

module.exports = types;
