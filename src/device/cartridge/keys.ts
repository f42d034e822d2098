/** The XS compiler binds these calls to the C functions of those names. */
declare function native(name: string): (count?: number) => number;

/** How many names of properties the machine knows. */
export function countKeys(this: void): number {
  return native("xs_count_keys").call(this);
}

/** Makes the machine forget the names that it has learnt since it knew `count`, unless an object still has them. */
export function releaseKeys(this: void, count: number): void {
  native("xs_release_keys").call(this, count);
}
