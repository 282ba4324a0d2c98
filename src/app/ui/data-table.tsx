import { isNumberColumn, type Table } from '../../report/table.ts';

export function DataTable({ table }: { table: Table }) {
  const classes = table.headings.map((_, column) => (isNumberColumn(table, column) ? 'number' : undefined));
  return (
    <div class="stack">
      {table.title && <h3>{table.title}</h3>}
      <div class="scrolls" tabIndex={0} role="group" aria-label={table.title ?? 'Table'}>
        <table>
          <thead>
            <tr>
              {table.headings.map((heading, column) => (
                <th key={column} scope="col" class={classes[column]}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row, index) => (
              <tr key={index}>
                {row.map((cell, column) => (
                  <td key={column} class={classes[column]}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {table.notes?.map((note) => (
        <p key={note} class="faint small">
          {note}
        </p>
      ))}
    </div>
  );
}
