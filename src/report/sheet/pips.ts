/** The Alakran weather dice on paper, with this climate's temperatures and ways of cancelling. */
import { stepOf } from '../../climate/by-phase.ts';
import { compassWords } from '../../core/compass.ts';
import { at, times } from '../../core/lists.ts';
import { round1 } from '../../core/maths.ts';
import { faceRange } from '../../weather/events/rule.ts';
import { coolingByHeightC } from '../../weather/height.ts';
import { EXTRA_DICE } from '../../weather/pips/continuity.ts';
import { SANDSTORMS_FROM_DEG } from '../../weather/pips/direction.ts';
import { periodsOf } from '../../weather/pips/odds.ts';
import { windOf, type Cancelling } from '../../weather/pips/reading.ts';
import { rollOf } from '../../weather/pips/roll.ts';
import { createSeasons, type Profile } from '../../weather/pips/season.ts';
import { phaseOn } from '../../weather/seasonal.ts';
import { htmlTable } from '../almanac/paper.ts';
import { counted, measuresIn } from '../../core/measures.ts';
import type { Table } from '../table.ts';
import { across, partsOf, stepsHtml, type Rules, type Setting } from './setting.ts';

/** Where a climate mixes two ways of cancelling, this die picks the day's. */
const MIXING_SIDES = 20;
const FACES = ['sun', 'part cloud', 'wind', 'cloud', 'cold', 'rain'];
/** Which of a die's nine places have a pip, for each face. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

const SKY: Table = {
  title: 'Sky: the first line that fits',
  headings: ['After cancelling', 'Sky'],
  rows: [
    ['one, two or three 6s', 'light, moderate or heavy rain'],
    ['a 4', 'overcast'],
    ['a cancelled 6', 'some cloud'],
    ['any 1', 'clear'],
    ['any 2', 'partly cloudy'],
    ['anything else', 'clear'],
  ],
};

function facesHtml(): string {
  const faces = FACES.map((name, index) => {
    const pips = Array.from(at(PIPS, index), Number).map(
      (place) => `<circle cx="${6 + 6 * (place % 3)}" cy="${6 + 6 * Math.floor(place / 3)}" r="2"/>`,
    );
    const die = '<rect x="1" y="1" width="22" height="22" rx="4" fill="none" stroke="black"/>';
    return `<p><svg viewBox="0 0 24 24" role="img" aria-label="${index + 1}">${die}${pips.join('')}</svg>${name}</p>`;
  });
  return `<div class="faces">${faces.join('')}</div>`;
}

function windsTable({ site, units }: Setting): Table {
  const { wind } = measuresIn(units, site.atSea);
  const rolls = [rollOf(1, 2, 2), rollOf(2, 2, 2), rollOf(3, 2, 2), rollOf(3, 3, 2), rollOf(3, 3, 3)];
  return {
    title: site.atSea ? 'Wind at sea' : 'Wind',
    headings: ['3s less 1s', 'Wind', 'Force', wind.unit],
    rows: rolls.map((roll, index) => {
      const { name, leastForce, mostForce, leastKmh, mostKmh } = windOf(roll, site.atSea);
      const speeds = faceRange(wind.value(leastKmh), wind.value(mostKmh));
      return [index === 0 ? 'below 0' : `${index - 1}`, name, faceRange(leastForce, mostForce), speeds];
    }),
    notes: site.atSea ? [] : ['At sea, the wind is one step stronger.'],
  };
}

function cancellingWords({ sixes, fours, by, foursAreSixes }: Cancelling): string {
  const automatic = [sixes > 0 && counted(sixes, 'six', 'sixes'), fours > 0 && counted(fours, 'four')].filter(
    Boolean,
  );
  const parts = [
    foursAreSixes && 'every 4 counts as a 6',
    automatic.length > 0 && `drop ${automatic.join(' and ')}`,
    by.length > 0 ? `each ${by.join(' or ')} cancels a 6, or else a 4` : 'no die cancels',
  ];
  return parts.filter(Boolean).join('; ');
}

function profileWords({ day, night }: Profile): string {
  const [byDay, byNight] = [cancellingWords(day), cancellingWords(night)];
  return byDay === byNight ? byDay : `${byDay}. By night: ${byNight}`;
}

export function pipsRules(setting: Setting): Rules {
  const { context, site, day, units } = setting;
  const { blockedWinds = [], sandstormsFrom } = context.settings.pips ?? {};
  const { temperature } = measuresIn(units);
  const { periodHours, continuity } = periodsOf(context.settings.pips);
  const seasons = createSeasons(context);
  const used = new Map<string, { label: string; dusty: boolean }>();
  const labelOf = (profile: Profile): string => {
    const said = profileWords(profile);
    const taken = [...used.values()].filter(({ label }) => label.startsWith(profile.name)).length;
    const entry = used.get(said) ?? {
      label: taken > 0 ? `${profile.name} ${taken + 1}` : profile.name,
      dusty: profile.dusty,
    };
    used.set(said, entry);
    return entry.label;
  };
  const rows = partsOf(context.calendar, day).map((part) => {
    const phase = phaseOn(context, part.day);
    const byFace = times(MIXING_SIDES, (face) =>
      seasons.on(part.day, stepOf(phase), (face + 0.5) / MIXING_SIDES),
    );
    const { dayC, nightC, stepC } = at(byFace, 0);
    const labels = byFace.map(({ profile }) => labelOf(profile));
    const [wetter, drier] = [at(labels, 0), at(labels, MIXING_SIDES - 1)];
    return [
      part.name,
      ...[dayC, nightC].map((celsius) => temperature.value(celsius - coolingByHeightC(site))),
      round1(units === 'metric' ? stepC : 1.8 * stepC),
      compassWords(site.climate.normalsAt(phase).windFromDeg),
      wetter === drier
        ? wetter
        : `d${MIXING_SIDES}: ${faceRange(1, labels.indexOf(drier))} ${wetter}, else ${drier}`,
    ];
  });
  const extra = EXTRA_DICE[periodHours];
  const blocked =
    blockedWinds.length > 0 ? `, and never the ${blockedWinds.map(compassWords).join(' or ')}` : '';
  const dusty = [...used.values()].filter((each) => each.dusty).map(({ label }) => label);
  const steps = stepsHtml(periodHours === 24 ? 'Each day' : `Every ${periodHours} hours`, [
    ['Roll', 'Three d6, in order. Each reading below uses all three.'],
    continuity && [
      'Continuity',
      `Roll ${counted(extra, 'more die', 'more dice')}. ${extra > 1 ? 'Each that' : 'If it'} was among the last roll’s final dice${extra > 1 ? '' : ', it'} replaces the first die that was not.`,
    ],
    ['Temperature', 'Each 1 is a step warmer than the season, and each 5 is a step colder.'],
    ['Wind', `Count the 3s and take away the 1s. It comes mostly from the usual side${blocked}.`],
    ['Sky', 'Cancel 6s and 4s as the season says, and read what is left.'],
    dusty.length > 0 && [
      'Sandstorm',
      `Three 3s from the ${compassWords(sandstormsFrom ?? SANDSTORMS_FROM_DEG)}, when the season is ${dusty.join(' or ')}.`,
    ],
  ]);
  const year = htmlTable({
    title: `Through the year, ${temperature.unit}`,
    headings: ['', 'Day', 'Night', 'Step', 'Wind from', 'Cancelling'],
    rows,
  });
  const cancelling = [...used].map(([said, { label }]) => [label, said]);
  return {
    title: 'Three dice a day',
    credit:
      'After the Alakran weather dice, from Roles, Rules & Rolls. The faces are reconstructed; seasons made from a climate are house rules.',
    html:
      facesHtml() +
      across(
        '17fr 10fr',
        steps + year,
        htmlTable(windsTable(setting)) +
          htmlTable(SKY) +
          htmlTable({ title: 'Cancelling', headings: ['Season', 'Rule'], rows: cancelling }),
      ),
    recorded: 'dice, temperature, wind and sky',
    effectLetters: 2600,
  };
}
