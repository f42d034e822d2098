/** Splits a text at its spaces and line ends. */
function words(text: string): readonly string[] {
  return text.split(/\s+/).filter(Boolean);
}

/** What arrays and typed arrays have in common. */
const LIST_METHODS = `at copyWithin entries every fill filter find findIndex findLast findLastIndex forEach includes
  indexOf join keys lastIndexOf length map reduce reduceRight reverse slice some sort toReversed toSorted toString values with`;

/** The kinds of typed array. Each has the members of "TypedArray". */
export const TYPED_ARRAYS = words(
  "Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float32Array Float64Array",
);

/** The globals that a game may use, besides the owners below and the typed arrays. */
export const PLAIN_GLOBALS = words(
  "globalThis undefined NaN Infinity isFinite isNaN parseFloat parseInt RangeError ReferenceError SyntaxError TypeError",
);

/**
 * The members of the language's objects that a game may use. Every firmware keeps them, so a name may be added, with a
 * new `ENGINE_VERSION`, but never taken away. The tests write the firmware's copy and hold the manual's to this.
 */
export const BUILT_INS: Readonly<Record<string, readonly string[]>> = {
  Array: words("from isArray of"),
  "Array.prototype": words(`${LIST_METHODS} concat flat flatMap pop push shift splice toSpliced unshift`),
  ArrayBuffer: words("isView"),
  "ArrayBuffer.prototype": words("byteLength slice"),
  "Boolean.prototype": words("toString valueOf"),
  "DataView.prototype": words(`buffer byteLength byteOffset getFloat32 getFloat64 getInt8 getInt16 getInt32 getUint8
    getUint16 getUint32 setFloat32 setFloat64 setInt8 setInt16 setInt32 setUint8 setUint16 setUint32`),
  "Error.prototype": words("message name toString"),
  "Function.prototype": words("apply bind call"),
  JSON: words("parse stringify"),
  "Map.prototype": words("clear delete entries forEach get has keys set size values"),
  Math: words(`E LN2 LN10 LOG2E LOG10E PI SQRT1_2 SQRT2 abs acos asin atan atan2 cbrt ceil clz32 cos exp floor fround
    hypot imul log log2 log10 max min pow round sign sin sqrt tan tanh trunc`),
  Number: words(`EPSILON MAX_SAFE_INTEGER MAX_VALUE MIN_SAFE_INTEGER MIN_VALUE NaN NEGATIVE_INFINITY POSITIVE_INFINITY
    isFinite isInteger isNaN isSafeInteger parseFloat parseInt`),
  "Number.prototype": words("toExponential toFixed toPrecision toString valueOf"),
  Object: words(`assign create defineProperties defineProperty entries freeze fromEntries getOwnPropertyDescriptor
    getOwnPropertyNames getPrototypeOf hasOwn is isFrozen keys seal setPrototypeOf values`),
  "Object.prototype": words("hasOwnProperty toString valueOf"),
  "RegExp.prototype": words("exec flags source test toString"),
  "Set.prototype": words("add clear delete entries forEach has keys size values"),
  String: words("fromCharCode fromCodePoint raw"),
  "String.prototype": words(`at charAt charCodeAt codePointAt concat endsWith includes indexOf lastIndexOf length match
    matchAll padEnd padStart repeat replace replaceAll search slice split startsWith substr substring toLowerCase
    toString toUpperCase trim trimEnd trimStart valueOf`),
  Symbol: words("iterator"),
  TypedArray: words("BYTES_PER_ELEMENT from of"),
  "TypedArray.prototype": words(`${LIST_METHODS} buffer byteLength byteOffset set subarray`),
  "WeakMap.prototype": words("delete get has set"),
  "WeakSet.prototype": words("add delete has"),
};

/** Every global that a game may use. `Function` has members on the list, but calling it needs a compiler. */
export const ALLOWED_GLOBALS: readonly string[] = [
  ...new Set([...Object.keys(BUILT_INS).map((owner) => owner.split(".")[0]), ...TYPED_ARRAYS, ...PLAIN_GLOBALS]),
].filter((name) => name !== "TypedArray" && name !== "Function");

/** Every name of a member on the list, whatever its owner. */
export const ALLOWED_MEMBERS: readonly string[] = [...new Set(Object.values(BUILT_INS).flat())].sort();

/** The firmware's module that keeps the list from being stripped. */
export function keepingModule(): string {
  return `// Written by tests/cartridge/built-ins.test.ts from tools/cartridge/built-ins.ts. Run that test with -u after a change.

/** Never called. The XS linker strips each built-in, and each kind of syntax, that no module of the firmware names. */
export function* keepBuiltIns(anything) {
  class WithPrivateField {
    #field;
    copy() {
      this.#field = this.#field;
    }
  }
  yield [WithPrivateField, arguments, /x/, anything.next, anything.return, anything.throw];
${ALLOWED_GLOBALS.map((name) => `  yield ${name};`).join("\n")}
${ALLOWED_MEMBERS.map((name) => `  yield anything.${name};`).join("\n")}
}
`;
}
