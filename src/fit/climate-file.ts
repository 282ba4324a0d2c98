import { MONTH_NAMES } from '../calendar/built-in.ts';
import type { ClimateSpec } from '../climate/spec.ts';

const COMMENTS: { readonly [Key in keyof ClimateSpec]?: string } = {
  latitudeDeg: 'Negative in the south. To move the climate across the equator, add "hemisphere: other".',
  heightM: 'The height at which these temperatures hold.',
  precipitationMm: 'Rain and melted snow in each month, and the days with at least 1 mm.',
  highSdC: 'How far the high strays from the usual, and how much of that carries into the next day.',
  wetAfterWetPct: 'The chance that a wet day follows a wet day, and the days with at least 10 mm.',
};

// prettier-ignore
const ORDER: readonly (keyof ClimateSpec)[] = [
  'id', 'name', 'latitudeDeg', 'heightM', 'setting', 'highC', 'lowC', 'precipitationMm', 'wetDays',
  'humidityPct', 'cloudPct', 'windKmh', 'highSdC', 'highLag1', 'wetAfterWetPct', 'heavyDaysPerYear',
];

const KEY_WIDTH = 17;

const columns = (cells: readonly unknown[], joint: string): string =>
  cells.map((cell) => String(cell).padStart(5)).join(joint);

/** Notes quote the user's files, and a line break in one must not end the comment. */
const comment = (text: string): string => `# ${text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ')}`;

/** A fitted climate as YAML, with its notes and a word on each figure. */
export function climateFile(spec: ClimateSpec, notes: readonly string[]): string {
  const months = `${'#'.padEnd(KEY_WIDTH + 1)}${columns(
    MONTH_NAMES.map((name) => name.slice(0, 3)),
    ' ',
  )}`;
  const lines = ORDER.flatMap((key) => {
    const [value, help] = [spec[key], COMMENTS[key]];
    if (value === undefined) return [];
    const line = Array.isArray(value)
      ? `${`${key}:`.padEnd(KEY_WIDTH)}[${columns(value, ',')}]`
      : `${key}: ${JSON.stringify(value)}`;
    return [...(help ? ['', comment(help)] : key === 'highC' ? ['', months] : []), line];
  });
  const heading =
    'A Weatherglass climate. Use it with --climate FILE, or indent it under "climate:" in a campaign.';
  return [...[heading, ...notes].map(comment), '', ...lines, ''].join('\n');
}
