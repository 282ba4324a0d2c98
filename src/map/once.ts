/** Puts off costly work until it is wanted, and then keeps the result. */
export function once<T extends object>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
