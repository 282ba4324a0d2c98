export const freshKey = (): number => crypto.getRandomValues(new Int32Array(1))[0] ?? 0;

export const randomId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');
