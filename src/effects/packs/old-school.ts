/**
 * The effects of "OED Wilderness Rules Draft: Weather Events". An event rolled on its table holds all day, as
 * printed. Weather from any other source is matched to the nearest event, for the hours that it lasts (house rule).
 */
import type { Rule } from '../rule.ts';

const HEAT = 'No travel or work without magical protection.';
const NO_TRAVEL = 'No travel, and no encounters, except for large creatures.';
const LOST = 'Lost on 2 in 6, ending one hex from the start in a d6 direction.';
const LIGHTNING =
  'An unsheltered party has a 1% chance that lightning strikes one of them for 6d6, half on a save.';
const SOAKED =
  'Anyone who does not end the day warm, dry and fed saves against poison, or is sick for the rest of the week.';

// prettier-ignore
const ROLLED: readonly Rule[] = [
  { id: 'heat-wave', group: 'air', name: 'Heat wave proper', when: { event: ['heat-wave-proper'] }, pace: 0,
    say: `Three or more hot days running (clothing -1). ${HEAT}` },
  { id: 'heat-wave', group: 'air', name: 'Heat wave', when: { event: ['heat-wave'] }, pace: 0,
    say: `Hot (clothing -1). ${HEAT}` },
  { id: 'cold-snap', group: 'air', name: 'Cold snap', when: { event: ['cold-snap'] },
    say: 'Colder than the season (clothing +1). Travel is normal for those dressed for it.' },
  { id: 'thunderstorm', group: 'rain', name: 'Thunderstorm', when: { event: ['thunderstorm'] }, pace: 0, lightningPct: 1,
    say: `${NO_TRAVEL} ${LIGHTNING}` },
  { id: 'heavy-rain', group: 'rain', name: 'Heavy {fall}', when: { event: ['heavy-rain'] }, pace: 0, say: NO_TRAVEL },
  { id: 'light-rain', group: 'rain', name: 'Light {fall}', when: { event: ['light-rain'] }, lostInSix: 2, say: LOST },
  { id: 'closed-winter', name: 'Winter', when: { event: ['closed-winter'] }, closed: true,
    say: 'No long journeys, by land or sea.' },
];

/** From the post's comments: one roll marks a whole week, and is more forgiving. The paces are house rules. */
// prettier-ignore
const WEEKLY: readonly Rule[] = [
  { id: 'heat-wave-week', group: 'air', name: 'A hot week', when: { event: ['heat-wave-week'] }, pace: 0.5,
    say: 'Hot (clothing -1). Short trips are possible; a long march makes half pace, by morning and evening.' },
  { id: 'cold-snap-week', group: 'air', name: 'A cold week', when: { event: ['cold-snap-week'] },
    say: `Colder than the season (clothing +1). ${SOAKED}` },
  { id: 'thunderstorm-week', group: 'rain', name: 'A week of storms', when: { event: ['thunderstorm-week'] }, pace: 0.5, lightningPct: 1,
    say: `Short trips are possible, at half pace, and dungeons flood. ${LIGHTNING} ${SOAKED}` },
  { id: 'heavy-rain-week', group: 'rain', name: 'A week of heavy {fall}', when: { event: ['heavy-rain-week'] }, pace: 0.5,
    say: `Short trips are possible, at half pace, and dungeons flood knee-deep. ${SOAKED}` },
  { id: 'light-rain-week', group: 'rain', name: 'A week of light {fall}', when: { event: ['light-rain-week'] }, lostInSix: 2,
    say: 'Short trips are safe. On a long one the party is lost on 2 in 6 a day, and ends one hex from its start.' },
];

/** Heavy rain is the post's 10 mm in a day, if it falls hard enough to notice. Rain by night stops no march. */
// prettier-ignore
const MATCHED: readonly Rule[] = [
  { id: 'great-heat', group: 'air', name: 'Great heat', pace: 0, say: `Hot (clothing -1). ${HEAT}`,
    when: { highC: 'at least 32', aboveUsualC: 'at least 4', aboveUsualSd: 'above 1.6', hour: { temperatureC: 'at least 32' }, leastHours: 2 } },
  { id: 'great-heat', group: 'air', name: 'Great heat', pace: 0, say: `Hot (clothing -1). ${HEAT}`,
    when: { highC: 'at least 36', hour: { feltC: 'at least 43' }, leastHours: 2 } },
  { id: 'bitter-cold', group: 'air', name: 'Bitter cold', pace: 0.75,
    when: { lowC: 'below -10', hour: { feltC: 'at most -28' }, leastHours: 3 },
    say: 'Three-quarter pace. Anyone without furs or a fire saves against paralysis each hour, or takes 1d6 from frostbite.' },
  { id: 'thunderstorm', group: 'rain', name: 'Thunderstorm', pace: 0, lightningPct: 1, lullHours: 3,
    when: { hour: { thunder: true, storm: ['none'] } }, say: `No travel while it lasts. ${LIGHTNING}` },
  { id: 'heavy-rain', group: 'rain', name: 'Heavy snow', pace: 0, lullHours: 4, say: 'No travel while it falls, except for large creatures.',
    when: { precipitation: ['snow'], precipitationMm: 'at least 10', hour: { precipitationMm: 'at least 0.7', daytime: true, storm: ['none'] } } },
  { id: 'heavy-rain', group: 'rain', name: 'Heavy {fall}', pace: 0, lullHours: 4, say: 'No travel while it falls, except for large creatures.',
    when: { precipitationMm: 'at least 10', hour: { precipitationMm: 'at least 1', daytime: true, storm: ['none'] } } },
  { id: 'light-rain', group: 'rain', name: 'Light {fall}', lostInSix: 2, lullHours: 24, say: LOST,
    when: { precipitationMm: 'at least 2', hour: { precipitationMm: 'above 0', daytime: true, storm: ['none'] }, leastHours: 3 } },
];

/** The post is about the wilderness, and of all its effects only winter and lightning reach a ship. */
const onLand = (rule: Rule): Rule => (rule.closed ? rule : { ...rule, when: { ...rule.when, atSea: false } });

export const OLD_SCHOOL: readonly Rule[] = [
  ...[...ROLLED, ...WEEKLY, ...MATCHED].map(onLand),
  {
    id: 'thunderstorm',
    name: 'Thunderstorm',
    when: { atSea: true, hour: { thunder: true, storm: ['none'] } },
    say: 'There is a 1% chance that lightning strikes someone on deck for 6d6, half on a save.',
    lightningPct: 1,
    lullHours: 3,
  },
];
