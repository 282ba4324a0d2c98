import { signal } from '@preact/signals';

/** Setting this opens the Climate view's dialog for records, with these files in it. */
export const records = signal<readonly File[]>();
