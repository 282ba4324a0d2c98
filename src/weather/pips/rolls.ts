import { stepOf } from '../../climate/by-phase.ts';
import { CANCELLING_IDS } from '../../climate/dice/pips.ts';
import { compassWords } from '../../core/compass.ts';
import { InputError, quote } from '../../core/errors.ts';
import { round1 } from '../../core/maths.ts';
import { defineRule, type RollContext, type RollRule } from '../roll-rule.ts';
import { isLocal, phaseOn } from '../seasonal.ts';
import { EXTRA_DICE, rollPeriod } from './continuity.ts';
import { temperatureOf } from './day.ts';
import { isSandstorm, SANDSTORMS_FROM_DEG } from './direction.ts';
import { periodsOf } from './odds.ts';
import { NISANNU, skyOf, STEP_C, warmthOf, windOf } from './reading.ts';
import { facesOf, parseRoll, written, type Roll } from './roll.ts';
import { createSeasons, profileOf, type Season } from './season.ts';
import { PROFILE_LUCK } from './system.ts';
import { readingSteps, seasonWords, skyWords, temperatureWords, windWords } from './working.ts';

const PERIODS = { '24': 24, '12': 12, '6': 6 } as const;

function previousRoll(text: string): Roll {
  const roll = parseRoll(text);
  if (roll !== undefined) return roll;
  throw new InputError(`the previous dice, ${quote(text)}, are not three d6. Give them as 5,1,1.`);
}

function usualSeason(context: RollContext, luck: number): Season {
  if (!isLocal(context, 'pips')) return { ...NISANNU, stepC: STEP_C, profile: profileOf(NISANNU.cancelling) };
  const { day } = context;
  return createSeasons(context).on(day, stepOf(phaseOn(context, day)), luck);
}

const pips = defineRule({
  id: 'pips',
  help: "One period of the Alakran weather dice, in the place's season, or else in the post's very dry spring",
  dice: '3d6 in order; then, given the previous dice, one extra d6 (two for 12 hours, three for 6)',
  inputs: {
    previous: { kind: 'text', help: "the previous period's final dice, such as 5,1,1, for continuity" },
    period: { kind: 'choice', choices: ['24', '12', '6'], help: 'the hours that the roll covers' },
    cancelling: { kind: 'choice', choices: CANCELLING_IDS, help: 'how the season cancels 4s and 6s' },
    dayC: { kind: 'number', least: -200, most: 500, unit: '°C', help: 'the usual temperature by day' },
    nightC: { kind: 'number', least: -200, most: 500, unit: '°C', help: 'the usual temperature by night' },
    windFrom: { kind: 'bearing', help: 'where the wind is from, which settles a sandstorm' },
    atSea: { kind: 'flag', help: 'read the wind one step stronger' },
  },
  run(answers, dice, context) {
    const { units, settings } = context;
    const usual = usualSeason(context, dice.chance(PROFILE_LUCK));
    const rangeC = usual.dayC - usual.nightC;
    const dayC = answers.dayC ?? (answers.nightC ?? usual.nightC) + rangeC;
    const profile = answers.cancelling ? profileOf(answers.cancelling) : usual.profile;
    const season = { dayC, nightC: answers.nightC ?? dayC - rangeC, stepC: usual.stepC, profile };
    const periodHours = answers.period ? PERIODS[answers.period] : periodsOf(settings.pips).periodHours;
    const previous = answers.previous === undefined ? undefined : previousRoll(answers.previous);
    const atSea = answers.atSea || context.site.atSea;

    dice.say?.(seasonWords(season, units));
    const roll = rollPeriod(dice, 0, previous, EXTRA_DICE[periodHours]);
    for (const step of readingSteps(roll, season, atSea, units, 'both')) dice.say?.(step);

    const wind = windOf(roll, atSea);
    const sandFromDeg = settings.pips?.sandstormsFrom ?? SANDSTORMS_FROM_DEG;
    const sandy = !atSea && isSandstorm(roll, profile, answers.windFrom ?? sandFromDeg, sandFromDeg);
    const known = answers.windFrom !== undefined;
    const sand = known ? ' A sandstorm.' : ` From the ${compassWords(sandFromDeg)}, it is a sandstorm.`;
    return {
      text: `${written(roll)}: ${temperatureWords(roll, season, units)}; ${windWords(wind)}; ${skyWords(roll, season)}.${sandy ? sand : ''}`,
      values: {
        dice: facesOf(roll),
        highC: round1(temperatureOf(season, warmthOf(roll), 1)),
        lowC: round1(temperatureOf(season, warmthOf(roll), 0)),
        wind: wind.name,
        leastForce: wind.leastForce,
        mostForce: wind.mostForce,
        sky: skyOf(roll, profile.day).name,
        nightSky: skyOf(roll, profile.night).name,
        sandstorm: sandy && known,
      },
    };
  },
});

export const PIPS_RULES: RollRule[] = [pips];
