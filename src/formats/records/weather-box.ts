/** The wikitext of Wikipedia's Weather box, whose parameters run `|Jan high C = 3.3`. */
import { at, times } from '../../core/lists.ts';
import type { Records } from '../../fit/records.ts';
import { lineAt } from './cells.ts';
import type { ReadOptions } from './choose.ts';
import { monthNamed } from './dates.ts';
import { MONTH_COLUMN } from './months-across.ts';
import { readColumns } from './sheet.ts';

export const isWeatherBox = (text: string): boolean => /\|\s{0,9}jan[ _][a-z _]{3,30}=/i.test(text);

/** Takes out comments and footnotes but not their line breaks, and leaves the words of links. */
function withoutMarkup(wikitext: string): string {
  return wikitext
    .replace(/<!--[^]*?(?:-->|$)|<ref[^<>]*\/>|<ref[^]*?(?:<\/ref>|$)/g, (markup) =>
      markup.replace(/[^\n]/g, ''),
    )
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, '$1')
    .replace(/\{\{(?:efn|sfn|refn|cn|citation needed)[^{}]*\}\}/gi, '')
    .replaceAll('&nbsp;', ' ');
}

export function readWeatherBox(wikitext: string, options: ReadOptions): Records {
  const text = withoutMarkup(wikitext);
  const [, secondBox] = text.matchAll(/\{\{\s*weather[ _]box\s*\|/gi);
  const settings = new Map<string, string>();
  const rows = new Map<string, { cells: string[]; offsets: number[] }>();
  for (const parameter of text.slice(0, secondBox?.index).matchAll(/\|([^|={}]{1,80})=([^|{}\n]*)/g)) {
    const key = at(parameter, 1)
      .replace(/[\s_]+/g, ' ')
      .trim();
    const [value, month, label] = [at(parameter, 2).trim(), monthNamed(key.slice(0, 3)) - 1, key.slice(4)];
    if (month < 0 || key[3] !== ' ') settings.set(key.toLowerCase(), value);
    else if (value !== '') {
      const row = rows.get(label) ?? {
        cells: times(12, () => ''),
        offsets: times(12, () => parameter.index),
      };
      [row.cells[month], row.offsets[month]] = [value, parameter.index];
      rows.set(label, row);
    }
  }
  const columns = [...rows].map(([label, { cells, offsets }]) => {
    const countedFrom = settings.get(`unit ${label.toLowerCase()}`);
    return {
      heading: countedFrom ? `${label} (${countedFrom})` : label,
      cells,
      lineOf: (month: number) => lineAt(text, at(offsets, month)),
    };
  });
  const records = readColumns([MONTH_COLUMN, ...columns], options);
  return {
    ...records,
    name: settings.get('location')?.replace(/\s*[(,<].*/, '') || undefined,
    notes: [...(secondBox ? ['Of several boxes, the first was used.'] : []), ...records.notes],
  };
}
