/** A measured figure beside the real one, and whether it is near enough. */
export interface Figure {
  readonly name: string;
  readonly real: string;
  readonly measured: string;
  readonly met: boolean;
}

export const listed = (values: readonly number[]): string =>
  values.map((value) => value.toFixed(1)).join(' / ');
