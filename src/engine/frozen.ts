/**
 * Freezes a table and all the arrays and plain objects in it. Use it on every table at the top of a
 * module: on the device a frozen one lives wholly in flash. It must not hold a typed array.
 */
export function frozen<T>(table: T): T {
  if (typeof table !== "object" || table === null) return table;
  for (const part of Object.values(table)) frozen(part);
  return Object.freeze(table);
}
