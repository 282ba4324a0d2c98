/** The keys that lead to a value in a campaign. A number after a block of text is one of its rows, from 0. */
export type Path = readonly (string | number)[];

/** A mistake in what the user gave us. The message names the cause and the mend; `path` names the place. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly path: Path;

  constructor(message: string, path: Path = []) {
    super(message);
    this.path = path;
  }
}

/** Runs `read`, and puts any mistake that it finds under `path`. */
export function within<T>(path: Path, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, [...path, ...error.path]) : error;
  }
}

/** Runs `read` on something that is in no file, so that a mistake has no line and is named by `prefix` alone. */
export function unplaced<T>(read: () => T, prefix = ''): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(prefix + error.message) : error;
  }
}

/** A user's text for a message: quoted, on one line, and short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}
