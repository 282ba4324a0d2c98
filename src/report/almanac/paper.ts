/** What the almanac and the referee's sheets share: one file with its own type, and pages for A4 and Letter. */
import { markupLine } from '../escape.ts';
import { isNumberColumn, type Table } from '../table.ts';
import typeface from './typeface.json' with { type: 'json' };

const face = (style: string, base64: string) =>
  `@font-face{font-family:'Crimson Pro';${style}src:url(data:font/woff2;base64,${base64})}`;

/** A page is as narrow as A4 and as short as Letter, less their margins. On A4 it takes the extra height. */
const PAPER = `
/* Crimson Pro: copyright 2018 The Crimson Pro Project Authors, under the SIL Open Font License 1.1. */
${face('', typeface.roman)}
${face('font-style:italic;', typeface.italic)}
${face('font-weight:700;', typeface.bold)}
@page { margin: 10mm }
* { box-sizing: border-box; margin: 0; padding: 0 }
html { font: 9pt/1.15 'Crimson Pro', Palatino, Georgia, serif; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { overflow-wrap: anywhere; font-variant-numeric: lining-nums tabular-nums; text-rendering: geometricPrecision }
table { width: 100%; border-collapse: collapse }
tr { break-inside: avoid }
th { font-weight: inherit; text-align: left }
.number { text-align: right }
.page { width: 189mm; min-height: 258mm; margin: auto; display: flex; flex-direction: column }
.ruled { flex: 1; position: relative }
.ruled div { position: absolute; inset: 0 0 2mm; display: flex; flex-flow: column wrap; overflow: hidden }
.ruled hr { width: 100%; height: 7mm; border: 0; border-bottom: 1px dotted var(--rule) }
.page + .page { break-before: page }
@media print and (max-aspect-ratio: 72/100) { .page { min-height: 275.5mm } }
@media screen {
  html { background: #1c2c3c }
  .page { margin: 28mm auto; background: var(--sheet); box-shadow: 0 0 0 10mm var(--sheet) }
}
@media screen and (min-width: 1100px) { body { zoom: 1.3 } }
`;

/** Takes up whatever room a page has left, with lines to write on. */
export const RULED_LINES = `<div class="ruled"><div>${'<hr>'.repeat(36)}</div></div>`;

/** It has no script, and its policy lets it load nothing. */
export function htmlFile(title: string, style: string, body: readonly string[]): string {
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=820">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:">
<title>${markupLine(title)}</title>
<style>${PAPER}${style}</style>
</head>
<body>
${body.join('\n')}
</body>
</html>
`;
}

export function htmlTable(table: Table): string {
  const classes = table.headings.map((_, column) => (isNumberColumn(table, column) ? ' class="number"' : ''));
  const row = (name: string, cells: Table['rows'][number]) =>
    `<tr>${cells.map((cell, column) => `<${name}${classes[column] ?? ''}>${markupLine(String(cell ?? ''))}</${name}>`).join('')}</tr>`;
  return `<section class="table">${table.title ? `<h2>${markupLine(table.title)}</h2>` : ''}
<table><thead>${row('th', table.headings)}</thead><tbody>${table.rows.map((cells) => row('td', cells)).join('\n')}</tbody></table>
${(table.notes ?? []).map((note) => `<p class="note">${markupLine(note)}</p>`).join('')}</section>`;
}
