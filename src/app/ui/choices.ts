/** Lists of choices that several views offer. */

export const HEX_UNITS = [
  { id: 'hexMiles', name: 'miles' },
  { id: 'hexKm', name: 'kilometres' },
  { id: 'hexNmi', name: 'nautical miles' },
] as const;

export const PIECES_OF_EARTH = [
  { id: 'mediterranean', name: 'The Mediterranean' },
  { id: 'caribbean', name: 'The Caribbean' },
  { id: 'southeast-asia', name: 'Island Southeast Asia' },
];

export const UNITS = [
  { id: 'metric', name: '°C and kilometres' },
  { id: 'imperial', name: '°F and miles' },
] as const;

export const DICE_SYSTEMS = [
  { id: 'pips', name: 'Pips' },
  { id: 'events', name: 'Events' },
  { id: 'threshold', name: 'Threshold' },
] as const;
