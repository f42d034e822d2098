/** Does something with a store that takes only so many more writes and deletions, as if the power then went. */
export function cutAfterWrites(store, writes, act) {
  let left = writes;
  for (const method of ["set", "delete"]) {
    const change = store[method].bind(store);
    store[method] = (...parts) => {
      if (left-- <= 0) throw new Error("the power has gone");
      change(...parts);
    };
  }
  try {
    act();
  } finally {
    delete store.set;
    delete store.delete;
  }
}
