import { compassWords } from '../core/compass.ts';
import { bearingOf } from '../core/portable.ts';
import { InputError } from '../core/errors.ts';
import { hypot, round, round1, round2 } from '../core/maths.ts';
import { KM_PER_NMI, KMH_PER_MS, M_PER_FT, type Units } from '../core/units.ts';
import { defineRule, type RollRule } from '../weather/roll-rule.ts';
import { currentOf, DEEP_SHARE, rollSlackening } from './currents.ts';
import { rollRogueWave, TSUNAMI_KMH, tsunamiHeightM, WAVE_SHAPES, waveForce } from './great-waves.ts';
import { LANDING_WORDS, landingIn } from './landing.ts';
import { CURRENT_KINDS } from './spec.ts';
import { rollSwell } from './swell.ts';
import { USUAL_TSUNAMI_M } from './tsunamis.ts';

const height = (metres: number, units: Units): string =>
  units === 'metric' ? `${round1(metres)} m` : `${round(metres / M_PER_FT)} ft`;

const swell = defineRule({
  id: 'swell',
  help: "a swell's height and period, and what it means for landing a boat",
  dice: '4d6, then a d6 of another colour, then a die for the period',
  inputs: {
    exposure: {
      kind: 'number',
      least: 0,
      most: 6,
      whole: true,
      help: 'sides of a 1,200-mile hex open to the sea',
    },
    fetch: { kind: 'number', least: 0, most: 100, whole: true, help: '1,200-mile hexes of sea before land' },
    longestFetch: { kind: 'number', least: 0, most: 100, whole: true, help: 'for the period alone' },
  },
  run(answers, dice, { site, units }) {
    const { exposure = site.openness?.exposure, fetch = site.openness?.fetch, longestFetch } = answers;
    if (exposure === undefined || fetch === undefined)
      throw new InputError(`${site.name} is not by the sea. Give an exposure and a fetch, such as 4 and 7.`);
    const rolled = rollSwell(dice, exposure, fetch, longestFetch);
    const { heightFt, periodS, minPeriodS, maxPeriodS } = rolled;
    const heightM = round1(heightFt * M_PER_FT);
    const landing = landingIn(heightM, periodS);
    const size = units === 'metric' ? `${heightFt} ft (${heightM} m)` : `${heightFt} ft`;
    const sea = `A swell of ${size}, every ${periodS} seconds (from ${minPeriodS} to ${maxPeriodS}).`;
    return {
      text: `${heightFt > 0 ? sea : 'No swell.'} ${LANDING_WORDS[landing]}`,
      values: { ...rolled, heightM, landing },
    };
  },
});

const current = defineRule({
  id: 'current',
  help: 'an hour of surface current and tide, each less its die, and their sum',
  dice: 'the next smallest die for the surface current, then for the tide (none at 2 knots or less)',
  inputs: {
    knots: { kind: 'number', least: 0, most: 30, usual: 2, help: 'the main current' },
    kind: { kind: 'choice', choices: CURRENT_KINDS, usual: 'main', help: 'the current that the ship is in' },
    towards: { kind: 'bearing', usual: 90, help: 'where that current sets' },
    tideKnots: { kind: 'number', least: 0, most: 30, usual: 0, help: 'the tidal stream' },
    tideTowards: { kind: 'bearing', usual: 0, help: 'where the tide sets' },
  },
  run(answers, dice) {
    const slackened = ({ speedKmh, towardsDeg }: ReturnType<typeof currentOf>, nth: number) =>
      currentOf('main', speedKmh * rollSlackening(dice, speedKmh, nth), towardsDeg);
    const surface = slackened(currentOf(answers.kind, answers.knots * KM_PER_NMI, answers.towards), 0);
    const tide = slackened(currentOf('main', answers.tideKnots * KM_PER_NMI, answers.tideTowards), 1);
    const [east, north] = [surface.eastKmh + tide.eastKmh, surface.northKmh + tide.northKmh];
    const knotsOf = (kmh: number) => round2(kmh / KM_PER_NMI);
    const values = {
      surfaceKnots: knotsOf(surface.speedKmh),
      tideKnots: knotsOf(tide.speedKmh),
      deepKnots: knotsOf(surface.speedKmh * DEEP_SHARE),
      knots: knotsOf(hypot(east, north)),
      speedKmh: round2(hypot(east, north)),
      towardsDeg: round(bearingOf(east, north)) % 360,
    };
    const parts = `${values.surfaceKnots} of current and ${values.tideKnots} of tide`;
    const sets = `The water sets ${compassWords(values.towardsDeg)} at ${values.knots} knots: ${parts}.`;
    return { text: values.knots > 0 ? sets : 'The water is still.', values };
  },
});

const wave = defineRule({
  id: 'wave',
  help: 'the mass of a wave, and the energy that it strikes with',
  dice: 'none',
  inputs: {
    shape: {
      kind: 'choice',
      choices: WAVE_SHAPES,
      usual: 'breaking',
      help: 'for force 3, 5-6 or 7 and over',
    },
    heightM: { kind: 'number', least: 0, most: 100, usual: 1, unit: 'm', help: 'its height' },
    lengthM: {
      kind: 'number',
      least: 0,
      most: 1000,
      usual: 20,
      unit: 'm',
      help: 'how much of its crest strikes',
    },
    wind: { kind: 'number', least: 0, most: 400, unit: 'km/h', help: "in place of the shape's own" },
  },
  run({ shape, heightM, lengthM, wind }, _dice, { units }) {
    const force = waveForce(shape, heightM, lengthM, wind && wind / KMH_PER_MS);
    const [massTonnes, energyKj] = [force.massTonnes.map(round2), force.energyKj.map(round)];
    const strikes = `${massTonnes.map(round).join(' to ')} tonnes, and strikes with ${energyKj.join(' to ')} kJ`;
    return {
      text: `A ${shape} wave of ${height(heightM, units)} weighs ${strikes}.`,
      values: { massTonnes, energyKj },
    };
  },
});

const rogueWave = defineRule({
  id: 'rogue-wave',
  help: "one day's chance of a rogue wave: 3 in 10,000, or 3 in 1,000 in focusing waters",
  dice: 'a d%; on 00 another; if that is 98 or more (71 in focusing waters), a d6 for height and a d24 for the hour',
  inputs: {
    heightM: { kind: 'number', least: 0.1, most: 30, usual: 3, unit: 'm', help: 'the height of the sea' },
    focusing: { kind: 'flag', help: 'the land focuses the waves here' },
  },
  run({ heightM, focusing }, dice, { units }) {
    const rogue = rollRogueWave(
      dice,
      () => heightM,
      () => focusing,
    );
    return {
      text: rogue
        ? `A rogue wave of ${height(rogue.heightM, units)}, at ${rogue.hour}:00.`
        : 'No rogue wave.',
      values: { rogue: rogue !== undefined, ...rogue },
    };
  },
});

const tsunami = defineRule({
  id: 'tsunami',
  help: 'when a tsunami reaches a coast, and how high it is there',
  dice: 'none',
  inputs: {
    km: {
      kind: 'number',
      least: 0,
      most: 20_000,
      usual: 1000,
      unit: 'km',
      help: 'how far the coast is from where it starts',
    },
    heightM: {
      kind: 'number',
      least: 0.1,
      most: 500,
      usual: USUAL_TSUNAMI_M,
      unit: 'm',
      help: 'on the nearest coasts',
    },
    shadowed: { kind: 'flag', help: 'land lies in its way' },
  },
  run({ km, heightM: sourceM, shadowed }, _dice, { units }) {
    const hours = round2(km / TSUNAMI_KMH);
    const heightM = tsunamiHeightM(sourceM, km, { deep: false, shadowed });
    return {
      text: `It arrives after ${hours} hours, ${height(heightM, units)} high. Ships in deep water hardly feel it.`,
      values: { hours, heightM, deepWaterM: tsunamiHeightM(sourceM, km, { deep: true, shadowed }) },
    };
  },
});

export const SEA_RULES: RollRule[] = [swell, current, wave, rogueWave, tsunami];
