/** The chart's inks. Each layer also differs in lightness or pattern, so none depends on telling red from green. */
import type { TerrainKind } from '../../map/terrain.ts';
import type { StormBand } from '../../weather/weather.ts';

export const INK = {
  paper: '#f5edd9',
  line: '#33291f',
  faint: '#85755d',
  sea: '#9dc0c4',
  shallows: '#cfe2d9',
  sounding: '#1d5468',
  cloud: '#ffffff',
  cloudEdge: '#62787f',
  rain: '#27408f',
  snow: '#5b4b9a',
  wind: '#22343d',
  storm: '#b5390f',
  track: '#5a1848',
} as const;

export const TERRAIN_INK: Record<TerrainKind, string> = {
  sea: INK.sea,
  reef: INK.shallows,
  lake: INK.sea,
  plains: '#e2d9a4',
  farmland: '#d6d595',
  forest: '#a9bd85',
  jungle: '#86ab79',
  swamp: '#adbf9f',
  desert: '#f0d9a0',
  hills: '#cfbc89',
  mountains: '#bda37d',
  volcano: '#bda37d',
  tundra: '#d5d6c0',
  ice: '#f1f4f2',
};

/** Each veil lies over those before it. */
export const CLOUD_STEPS = [
  { fromPct: 60, name: 'Cloudy', opacity: 0.26 },
  { fromPct: 85, name: 'Overcast', opacity: 0.34 },
] as const;

/** The usual bounds of moderate and heavy rain. */
export const RAIN_STEPS = [
  { fromMmPerHour: 0.02, name: 'Light rain' },
  { fromMmPerHour: 2.5, name: 'Rain' },
  { fromMmPerHour: 7.6, name: 'Heavy rain' },
] as const;

export const BAND_INK: Record<StormBand, { readonly fill: string; readonly opacity: number }> = {
  light: { fill: '#ffd27d', opacity: 0.46 },
  moderate: { fill: '#f08a32', opacity: 0.44 },
  heavy: { fill: '#c4401a', opacity: 0.55 },
  eye: { fill: INK.paper, opacity: 0.95 },
};

/** Blue to orange by way of cream, from −20 °C in steps of five. */
export const WARMTH = {
  fromC: -20,
  stepC: 5,
  inks: '#3b4a8f #4a66a8 #5f86bd #7ba5cd #9dc2da #c4dbe2 #e9ecd9 #f7e6ae #f6cd82 #efab5e #e18343 #c85a30 #9e3723'.split(
    ' ',
  ),
} as const;
