export type Cell = string | number | undefined;

/** Rows that can be shown in a terminal or a page, or saved as CSV or Markdown. Cells are plain, unescaped text. */
export interface Table {
  readonly title?: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** Sentences that go under it. */
  readonly notes?: readonly string[];
}

/** Numbers line up on the right. */
export const isNumberColumn = (table: Table, column: number): boolean =>
  table.rows.length > 0 && table.rows.every((row) => typeof row[column] !== 'string');
