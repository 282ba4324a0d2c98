/** One-line changes to a climate: warmer, wetter, windier, stormier, or in the other hemisphere. */
import { InputError, quote } from '../core/errors.ts';
import { pow } from '../core/portable.ts';
import { chooseName, findName } from '../core/names.ts';
import { byPhase } from './by-phase.ts';
import type { Climate } from './climate.ts';
import { basicsAt } from './complete.ts';
import type { Figures } from './figures.ts';
import type { Adjustments } from './spec.ts';
import { acrossEquator } from './winds.ts';

// prettier-ignore
const WORDS = {
  // word     changes        by default, and at most
  warmer:   ['warmerC',       3,  300],
  hotter:   ['warmerC',       6,  300],
  cooler:   ['warmerC',      -3,  200],
  colder:   ['warmerC',      -6,  200],
  wetter:   ['wetterPct',    50, 2000],
  drier:    ['wetterPct',   -40,  100],
  windier:  ['windierPct',   40,  500],
  calmer:   ['windierPct',  -30,  100],
  stormier: ['stormierPct', 100, 1000],
} as const;

const HEMISPHERE_WORDS = { other: 'other', northern: 'north', southern: 'south' } as const;

const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T & string)[];

const BEFORE_ADJUSTMENT = new RegExp(
  `[,;]| (?:and |but )?(?=(?:${[...keysOf(WORDS), ...keysOf(HEMISPHERE_WORDS)].join('|')})\\b)`,
  'i',
);

/** `bergen, warmer 3 and drier` is a preset's name and two adjustments. */
export function splitLine(line: string): string[] {
  const [name = '', ...phrases] = line
    .trim()
    .replace(/\s+/g, ' ')
    .split(BEFORE_ADJUSTMENT)
    .map((part) => part.trim());
  return [name, ...phrases.filter((phrase) => phrase !== '')];
}

/** Reads `warmer`, `colder 10 F`, `wetter by 20%` or `other hemisphere`. */
export function parseAdjustment(phrase: string): Adjustments {
  const side = findName(phrase.replace(/hemisphere$/i, ''), keysOf(HEMISPHERE_WORDS));
  if (side) return { hemisphere: HEMISPHERE_WORDS[side] };
  const [, name = phrase, size, unit = ''] =
    /^(\p{L}+)(?: by)? ?(\d+(?:\.\d+)?) ?(?:°|degrees)? ?([CF%]?)$/iu.exec(phrase) ?? [];
  const word = chooseName('adjustment', name, [...keysOf(WORDS), 'other hemisphere']);
  if (word === 'other hemisphere') return { hemisphere: 'other' };
  const [key, usual, most] = WORDS[word];
  if (size === undefined) return { [key]: usual };
  const amount = Number(size) / (/f/i.test(unit) ? 1.8 : 1);
  const isDegrees = key === 'warmerC';
  // A bare "wetter 2" may mean twice as wet, or 2%.
  if (isDegrees === (unit === '%') || (!isDegrees && /[cf]/i.test(unit)) || amount > most) {
    const wanted = isDegrees
      ? `degrees, up to ${most}: "${word} 3"`
      : `a percentage, up to ${most}: "${word} 30%"`;
    throw new InputError(`${quote(phrase)} needs ${wanted}.`);
  }
  return { [key]: Math.sign(usual) * amount };
}

/** Rain that comes `times` as much comes partly on more days, and partly in heavier falls. */
function wetShareAfter(wetShare: number, times: number): number {
  return 1 - pow(1 - wetShare, pow(times, 0.7));
}

/** The changes from which other figures follow, made before those are estimated. */
export function adjustFigures(
  figures: Figures,
  { warmerC = 0, wetterPct = 0, hemisphere }: Adjustments,
): Figures {
  const { highC, lowC, windFromDeg, storms, latitudeDeg, humidityPct, cloudPct } = figures;
  let adjusted = figures;
  if (warmerC !== 0) {
    const warmed = lowC && ((phase: number) => lowC(phase) + warmerC);
    adjusted = { ...adjusted, highC: (phase) => highC(phase) + warmerC, lowC: warmed };
  }
  if (wetterPct !== 0) {
    const times = 1 + wetterPct / 100;
    const damper = (percent: number) => 100 - 100 * pow(1 - percent / 100, pow(Math.max(times, 0.05), 0.3));
    adjusted = {
      ...adjusted,
      precipitationMmPerDay: (phase) => basicsAt(figures, phase).precipitationMmPerDay * times,
      wetShare: (phase) => wetShareAfter(basicsAt(figures, phase).wetShare, times),
      humidityPct: humidityPct && ((phase) => damper(humidityPct(phase))),
      cloudPct: cloudPct && ((phase) => damper(cloudPct(phase))),
      wetAfterWet: undefined,
      heavyDayShare: undefined,
    };
  }
  if (hemisphere === 'other' || hemisphere === (latitudeDeg < 0 ? 'north' : 'south')) {
    adjusted = {
      ...adjusted,
      latitudeDeg: latitudeDeg === 0 ? -0.01 : -latitudeDeg,
      windFromDeg: windFromDeg && ((phase) => acrossEquator(windFromDeg(phase))),
      storms:
        storms?.headingDeg === undefined
          ? storms
          : { ...storms, headingDeg: acrossEquator(storms.headingDeg) },
    };
  }
  return adjusted;
}

/** The changes to wind and storms, made once those are known. */
export function adjustWinds(climate: Climate, { windierPct = 0, stormierPct = 0 }: Adjustments): Climate {
  if (windierPct === 0 && stormierPct === 0) return climate;
  const storminess = 1 + stormierPct / 100;
  const unrest = pow(Math.max(storminess, 0.25), 0.3);
  // A place with hardly any storms still gets some when the GM asks for more.
  const perYear = Math.max(climate.storms.perYear * storminess, stormierPct / 100);
  return {
    ...climate,
    storms: { ...climate.storms, perYear },
    normalsAt: byPhase((seasonPhase) => {
      const normals = climate.normalsAt(seasonPhase);
      const windKmh = normals.windKmh * (1 + windierPct / 100) * unrest;
      return { ...normals, windKmh, highSdC: normals.highSdC * Math.sqrt(unrest) };
    }),
  };
}
