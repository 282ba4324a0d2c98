/** The OED weather events on paper, with the tables that this campaign rolls on. */
import { canHaveHeatWave } from '../../weather/events/derive.ts';
import { ENCOUNTER_FROM, faceRange, HEAT_WAVE_DAYS, LOST_IN_SIX } from '../../weather/events/rule.ts';
import { EVENTS, type EventTable } from '../../weather/events/tables.ts';
import { createClosedWinter, createTables } from '../../weather/events/year.ts';
import { phaseOn } from '../../weather/seasonal.ts';
import { normalsAtHeight } from '../../world/normals.ts';
import { htmlTable } from '../almanac/paper.ts';
import { CLOSED_WINTER, rowsOf } from '../dice-table.ts';
import { measuresIn } from '../../core/measures.ts';
import { partsOf, stepsHtml, type Rules, type Setting } from './setting.ts';

const LINE_LETTERS = 80;

const diceOf = ({ dice: { count, sides } }: EventTable) => `${count > 1 ? count : ''}d${sides}`;

function eventFaces({ eventFrom, afterRain }: EventTable): string {
  const usual = eventFrom > 1 ? faceRange(eventFrom, 6) : 'no roll';
  if (!afterRain) return usual;
  const add = afterRain.add === 0 ? '' : `, ${afterRain.add > 0 ? '+' : ''}${afterRain.add} to the event`;
  return `${usual} (after rain ${faceRange(afterRain.eventFrom, 6)}${add})`;
}

export function eventsRules({ context, site, day, units }: Setting): Rules {
  const { weekly = false, encounterFrom = ENCOUNTER_FROM } = context.settings.events ?? {};
  const { temperature } = measuresIn(units);
  const [tableOn, isClosed] = [createTables(context), createClosedWinter(context)];
  const parts = partsOf(context.calendar, day);
  const rows = parts.map((part) => {
    const phase = phaseOn(context, part.day);
    const table = tableOn(part.day, phase);
    const usual = normalsAtHeight(site, phase);
    const cool = !canHaveHeatWave(context.region.climate.normalsAt(phase));
    const results = rowsOf(table, usual).map(({ from, to, name }) => {
      const said = cool ? name.replace(EVENTS['heat-wave'].name, EVENTS['warm-spell'].name) : name;
      return `${faceRange(from, to)} ${said}`.replaceAll(' ', '\u00a0');
    });
    const name = part.name + (isClosed(part.day) ? ' *' : '');
    return [
      name,
      temperature.value(usual.highC),
      temperature.value(usual.lowC),
      eventFaces(table),
      diceOf(table),
      results.join(' · '),
    ];
  });
  // A long table of the GM's own is printed once, so that the page can hold it.
  const repeats = (index: number) =>
    String(rows[index]?.at(-1)).length > LINE_LETTERS && rows[index]?.at(-1) === rows[index - 1]?.at(-1);
  const year = htmlTable({
    title: 'Through the year',
    headings: ['', `High ${temperature.unit}`, `Low ${temperature.unit}`, 'Event on', 'Dice', 'Event'],
    rows: rows.map((row, index) => (repeats(index) ? [...row.slice(0, -1), 'as above'] : row)),
    notes: [
      'The temperatures are a fair day’s. An event marked “1 in 3” or the like must pass that roll too.',
      ...(parts.some((part) => isClosed(part.day)) ? [`* ${CLOSED_WINTER}`] : []),
    ],
  });
  const steps = stepsHtml(weekly ? 'Each week' : 'Each day', [
    [
      'Weather',
      `Roll a d6. If it brings an event, roll the event’s dice. ${weekly ? 'The result marks the whole week, and short trips are still possible.' : `A heat wave proper is ${HEAT_WAVE_DAYS} hot days running.`}`,
    ],
    [
      'Encounter',
      `Roll a d6${weekly ? ' each day' : ''}: on ${faceRange(encounterFrom, 6)} there is one. While travel is barred, only large creatures are abroad.`,
    ],
    [
      'Lost',
      `In light rain, roll a d6: on ${faceRange(1, LOST_IN_SIX)} the party ends one hex from its start, in a d6 direction.`,
    ],
    [
      'Lightning',
      'In a thunderstorm, roll d% once for an unsheltered party: on 01, one of them takes 6d6, or half on a save.',
    ],
  ]);
  return {
    title: 'Weather events',
    credit:
      'After “OED Wilderness Rules Draft: Weather Events”. Tables made from a climate, cold snaps and warm spells are house rules.',
    html: steps + year,
    recorded: 'event and encounter',
    effectLetters: 3600,
  };
}
