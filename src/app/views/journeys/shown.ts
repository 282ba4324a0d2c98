import { signal } from '@preact/signals';

/** The ship or party that the GM is looking at, and whether they are planning for it. */
export const shown = signal<{ name?: string; planning?: boolean }>({});
