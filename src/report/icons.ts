/** Drawn icons, as the insides of an SVG with a 48 × 48 view box. Lines take the text's colour. */
import { times } from '../core/lists.ts';
import type { Sky } from '../words/sky.ts';

/** Washes of colour. A page may set these properties; without them the icons are plain line drawings. */
const SUN = 'fill="var(--icon-sun, none)"';
const CLOUD = 'fill="var(--icon-cloud, white)"';
const DARK_CLOUD = 'fill="var(--icon-dark-cloud, white)"';
const WATER = 'stroke="var(--icon-water, currentColor)"';

const placed = (x: number, y: number, scale: number, art: string) =>
  `<g transform="translate(${x} ${y}) scale(${scale})" stroke-width="${(1.5 / scale).toFixed(2)}">${art}</g>`;

const rays = times(
  16,
  (ray) => `<path d="M0-12v-${ray % 2 ? 4 : 8}" transform="rotate(${ray * 22.5})"/>`,
).join('');
const sun = `<circle r="9" ${SUN}/>${rays}`;
const crescent = `<path d="M3-13a13 13 0 1 0 10 17A11 11 0 0 1 3-13z" ${SUN}/>`;

const cloud = (fill: string) =>
  `<path d="M-12 9a7 7 0 0 1-1.5-13.8A10 10 0 0 1 6-7a8 8 0 1 1 5 16z" ${fill}/><path d="M6-7a7 7 0 0 0-4 4.5M-11 5.5h6m3 0h3" stroke-width=".8"/>`;

const raining = placed(24, 19, 1.05, cloud(CLOUD));
const pouring = placed(24, 19, 1.05, cloud(DARK_CLOUD));
const streaks = (xs: readonly number[], length: number, more = '') =>
  `<path d="${xs.map((x) => `M${x} 33l${-length / 3} ${length}`).join('')}" ${WATER} ${more}/>`;
const flake = (x: number, y: number) =>
  `<path d="M${x} ${y - 3}v6m-2.6-4.5 5.2 3m0-3-5.2 3" stroke-width="1.1"/>`;
const stone = (x: number, y: number) => `<circle cx="${x}" cy="${y}" r="1.8"/>`;

const SKIES: Record<Sky, (light: string) => string> = {
  clear: (light) => placed(24, 24, 1, light),
  fair: (light) => placed(21, 21, 0.88, light) + placed(32, 34, 0.62, cloud(CLOUD)),
  cloudy: (light) => placed(17, 18, 0.68, light) + placed(26, 29, 1, cloud(CLOUD)),
  overcast: () => placed(30, 19, 0.8, cloud(DARK_CLOUD)) + placed(22, 28, 1.05, cloud(CLOUD)),
  fog: () => '<path d="M11 14h18m4 0h5M6 21h8m4 0h24M9 28h22m4 0h6M13 35h6m4 0h13"/>',
  dust: () =>
    '<path d="M5 19h24a5 5 0 1 0-5-6M9 26h28a5 5 0 1 1-5 6"/><path d="M7 12h12M5 33h20M36 19h7M12 39h14" stroke-dasharray="0 4" stroke-width="2"/>',
  drizzle: () => raining + streaks([16, 24, 32], 10, 'stroke-dasharray="1 3.5"'),
  showers: (light) => placed(15, 14, 0.58, light) + placed(26, 21, 0.95, cloud(CLOUD)) + streaks([21, 30], 9),
  rain: () => raining + streaks([16, 24, 32], 10),
  'heavy-rain': () => pouring + streaks([13, 19, 25, 31, 37], 12),
  thunder: () => `${pouring + streaks([14, 35], 9)}<path d="m25 24-6 11h5l-2 10 9-13h-5l3-8z" ${SUN}/>`,
  hail: () => pouring + stone(15, 35) + stone(24, 36) + stone(33, 35) + stone(19, 42) + stone(29, 42),
  'freezing-rain': () =>
    `${raining + streaks([16, 24, 32], 6)}<path d="M10 42h28m-22 0 1 4 1-4m10 0 1 4 1-4"/>`,
  sleet: () => raining + streaks([16, 34], 9) + flake(23.5, 38),
  snow: () => raining + flake(15, 36) + flake(24, 41) + flake(33, 36),
  'heavy-snow': () =>
    pouring + flake(13, 35) + flake(24, 35) + flake(35, 35) + flake(18.5, 43) + flake(29.5, 43),
};

const drawn = (art: string) =>
  `<g fill="none" stroke="currentColor" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">${art}</g>`;

export const skyIcon = (sky: Sky, night = false): string => drawn(SKIES[sky](night ? crescent : sun));

/** `phase` is 0 when new and 0.5 when full. It waxes from the right. */
export function moonIcon(phase: number): string {
  const bulge = Math.cos(phase * 2 * Math.PI);
  const waxing = phase < 0.5;
  const lit = `M24 6a18 18 0 0 ${Number(waxing)} 0 36a${Math.abs(18 * bulge).toFixed(1)} 18 0 0 ${Number(waxing === bulge < 0)} 0-36`;
  const disc = '<circle cx="24" cy="24" r="18"';
  return drawn(
    `${disc} fill="var(--icon-night, currentColor)"/><path d="${lit}" fill="var(--icon-moon, white)" stroke="none"/>${disc}/>`,
  );
}

/** An arrow that flies with the wind. */
export const windIcon = (windFromDeg: number): string =>
  drawn(
    `<path d="M24 6v35m-9-10 9 11 9-11M17 5l7 7 7-7" stroke-width="3" transform="rotate(${Math.round(windFromDeg)} 24 24)"/>`,
  );
