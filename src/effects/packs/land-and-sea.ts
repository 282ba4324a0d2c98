/** House rules for the ground, the murk and the surf, in terms that suit any game. A pack's own rule of the same id wins. */
import { LANDING_WORDS, type Landing } from '../../sea/landing.ts';
import type { Rule } from '../rule.ts';

/** A ship off the shore always needs to know. On land an open coast has surf most days, so it is told only on wild ones. */
function surf(name: string, landing: Landing): Rule[] {
  const rule = { id: 'surf', name, say: LANDING_WORDS[landing] };
  const shore = { coast: true, landing: [landing] };
  return [
    { ...rule, when: { ...shore, atSea: true } },
    { ...rule, when: { ...shore, windKmh: 'at least 40', iceCm: 'below 15' } },
  ];
}

// prettier-ignore
export const LAND_AND_SEA: readonly Rule[] = [
  { id: 'sandstorm', name: 'Sandstorm', when: { hour: { murk: ['dust'] } }, pace: 0.25, lostInSix: 3,
    say: 'Sight fails at a bowshot, and tracks vanish. Quarter pace, and the party is lost on 3 in 6.' },
  { id: 'blizzard', name: 'Blizzard', pace: 0.25, lostInSix: 4, lullHours: 2,
    when: { atSea: false, hour: { precipitation: ['snow'], visibilityKm: 'at most 0.4', beaufort: 'at least 6', storm: ['none'] }, leastHours: 2 },
    say: 'Driven snow hides everything, and tracks vanish. Quarter pace at best, and the party is lost on 4 in 6.' },
  { id: 'fog', name: 'Fog', when: { atSea: false, hour: { murk: ['fog'], daytime: true }, leastHours: 4 }, pace: 0.75, lostInSix: 2,
    say: 'Sight fails at a bowshot. Three-quarter pace, and off the road the party is lost on 2 in 6.' },
  { id: 'fog', name: 'Fog', when: { atSea: true, hour: { murk: ['fog'] } },
    say: 'No landmarks or stars to steer by. Rocks and ships show only at a bowshot.' },

  { id: 'flood', group: 'going', name: 'Flood', when: { flood: true }, pace: 0.5,
    say: 'Fords are impassable and low ground is under water. Half pace.' },
  { id: 'deep-snow', group: 'going', name: 'Very deep snow', when: { snowCm: 'at least 60' }, pace: 0.25,
    say: 'Quarter pace without skis or snowshoes. Horses flounder, and wheels are useless.' },
  { id: 'deep-snow', group: 'going', name: 'Deep snow', when: { snowCm: 'at least 30' }, pace: 0.5,
    say: 'Half pace without skis or snowshoes. Wheels are useless.' },
  { id: 'snow', group: 'going', name: 'Snow underfoot', when: { snowCm: 'at least 15' }, pace: 0.75,
    say: 'Three-quarter pace. Tracks are plain to follow.' },
  { id: 'deep-mud', group: 'going', name: 'Deep mud', when: { mud: ['deep'] }, pace: 0.75,
    say: 'Three-quarter pace off paved roads. Carts stick on 2 in 6.' },
  { id: 'slippery-ice', name: 'Ice underfoot', when: { glaze: true }, pace: 0.5,
    say: 'Half pace. Anyone who runs or fights falls on 1 in 6 a round.' },
  { id: 'thin-ice', name: 'Thin ice', when: { iceCm: '5 to 8' },
    say: 'Ponds and lakes look solid, but give way under a walker on 3 in 6, and always under a horse.' },
  { id: 'drought', name: 'Drought', when: { drought: true, highC: 'at least 25', precipitation: ['none'] },
    say: 'Small streams are dry, foraging yields half, and an untended fire spreads.' },

  { id: 'tsunami', group: 'surf', name: 'Tsunami', when: { coast: true, tsunami: true },
    say: 'The sea draws back, then floods the shore. Only high ground and deep water are safe.' },
  { id: 'rogue-wave', name: 'Rogue wave', when: { atSea: true, rogueWave: true },
    say: 'One wave comes at over twice the height of the rest, and sweeps the deck.' },
  ...surf('Huge surf', 'impossible'),
  ...surf('Heavy surf', 'dangerous'),
  { id: 'surf', name: 'Surf', when: { coast: true, atSea: true, landing: ['risky'] }, say: LANDING_WORDS.risky },
];
