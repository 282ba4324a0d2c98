/** The icons, each drawn once in a file and then used by its id. */
import { times } from '../../core/lists.ts';
import { round } from '../../core/maths.ts';
import { SKY_LABELS, type Sky } from '../../words/sky.ts';
import { moonIcon, skyIcon, windIcon } from '../icons.ts';
import { markupLine } from '../escape.ts';

const MOON_STEPS = 24;

const symbol = (id: string, art: string) => `<symbol id="${id}" viewBox="0 0 48 48">${art}</symbol>`;

const icon = (kind: string, id: string, label: string, more = '') =>
  `<svg class="${kind}" viewBox="0 0 48 48" role="img" aria-label="${markupLine(label)}"><use href="#${id}"${more}/></svg>`;

export const SKIES = Object.keys(SKY_LABELS) as Sky[];

export function symbols(): string {
  const all = [
    ...SKIES.map((sky) => symbol(`sky-${sky}`, skyIcon(sky))),
    ...times(MOON_STEPS, (step) => symbol(`moon-${step}`, moonIcon(step / MOON_STEPS))),
    symbol('wind', windIcon(0)),
  ];
  return `<svg style="display:none">${all.join('')}</svg>`;
}

export const sky = (which: Sky): string => icon('sky', `sky-${which}`, SKY_LABELS[which]);

export const moon = (phase: number, label: string): string =>
  icon('moon', `moon-${round(phase * MOON_STEPS) % MOON_STEPS}`, label);

export const wind = (fromDeg: number): string =>
  icon('arrow', 'wind', 'Wind', ` transform="rotate(${round(fromDeg)} 24 24)"`);
