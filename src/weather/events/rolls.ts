import { EVENT_TABLE_IDS } from '../../climate/dice/events.ts';
import { defineRule, type RollContext, type RollRule } from '../roll-rule.ts';
import { isLocal, phaseOn } from '../seasonal.ts';
import {
  ENCOUNTER_FROM,
  ENCOUNTER_WORDS,
  LOST_IN_SIX,
  rollEncounter,
  rollEvent,
  rollLightning,
  rollLost,
} from './rule.ts';
import { createTables } from './year.ts';

const encounterFromIn = ({ settings }: RollContext): number =>
  settings.events?.encounterFrom ?? ENCOUNTER_FROM;

const events = defineRule({
  id: 'events',
  help: "A day's weather event and encounter, on the place's table, or else on the post's",
  dice: 'the weather d6; on an event, the event die; then the encounter d6',
  inputs: {
    table: { kind: 'choice', choices: EVENT_TABLE_IDS, help: 'the table to roll on' },
    afterRain: { kind: 'flag', help: 'yesterday was wet, for rain clustering' },
  },
  run({ table: chosen, afterRain }, dice, context) {
    const id = chosen ?? (isLocal(context, 'events') ? undefined : afterRain ? 'clustered' : 'd6');
    const tableOn = createTables(id ? { ...context, settings: { events: { table: id } } } : context);
    const event = rollEvent(dice, tableOn(context.day, phaseOn(context, context.day)), afterRain);
    const travelBarred = event?.barsTravel ?? false;
    const encounter = rollEncounter(dice, travelBarred, encounterFromIn(context));
    const sentences = [`${event?.name ?? 'No event'}.`, event?.rule, ENCOUNTER_WORDS[encounter]];
    return {
      text: sentences.filter(Boolean).join(' '),
      values: { event: event?.id ?? 'none', clo: event?.clo ?? 0, travelBarred, encounter },
    };
  },
});

const lost = defineRule({
  id: 'lost',
  help: 'Whether a party that travels in light rain gets lost',
  dice: 'a d6; if lost, a d6 for the direction',
  inputs: {
    inSix: { kind: 'number', least: 1, most: 6, whole: true, usual: LOST_IN_SIX, help: 'the chance in 6' },
  },
  run({ inSix }, dice) {
    const side = rollLost(dice, inSix);
    return {
      text: side
        ? `Lost. The party walks in circles, and ends one hex from its start: side ${side}, counting clockwise from the top.`
        : 'Not lost.',
      values: { lost: side !== undefined, side },
    };
  },
});

const lightning = defineRule({
  id: 'lightning',
  help: 'Whether a thunderstorm strikes a party that has no shelter',
  dice: 'd%; on 01, 6d6 of damage, then a die for the victim',
  inputs: {
    party: {
      kind: 'number',
      least: 1,
      most: 1000,
      whole: true,
      help: 'how many are in the party, to pick the victim',
    },
  },
  run({ party }, dice) {
    const strike = rollLightning(dice, party ?? 1);
    if (!strike) return { text: 'No one is struck.', values: { struck: false } };
    const victim =
      party === undefined ? 'one character, at random' : `character ${strike.victim} of ${party}`;
    return {
      text: `Lightning strikes ${victim}: ${strike.damage} damage, or ${strike.damageOnSave} on a save.`,
      values: { struck: true, ...strike },
    };
  },
});

const encounter = defineRule({
  id: 'encounter',
  help: "The day's encounter die",
  dice: 'a d6',
  inputs: {
    from: { kind: 'number', least: 1, most: 6, whole: true, help: 'the least face that brings an encounter' },
    barred: { kind: 'flag', help: 'the weather bars travel' },
  },
  run({ from, barred }, dice, context) {
    const result = rollEncounter(dice, barred, from ?? encounterFromIn(context));
    return { text: ENCOUNTER_WORDS[result], values: { encounter: result } };
  },
});

export const EVENTS_RULES: RollRule[] = [events, lost, lightning, encounter];
