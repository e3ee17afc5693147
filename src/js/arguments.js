// For src/bindings/arguments.rs: looks at a value that can run the caller's code, and so throw.

/** @type {(value: unknown) => boolean} */
export function isPlainObject(value) {
  return typeof value === "object" && Object.prototype.toString.call(value) === "[object Object]";
}

/**
 * The value comes wrapped, so that Rust can take it as an `Option` and still tell null from undefined.
 * @type {(object: Record<string, unknown>, key: string) => [unknown]}
 */
export function wrappedField(object, key) {
  return [object[key]];
}
