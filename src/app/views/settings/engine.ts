import { BUILT_IN, CALENDAR_IDS } from '../../../calendar/built-in.ts';
import { completed } from '../../../calendar/resolve.ts';
import type { OpenCampaign } from '../../../campaign/campaign.ts';
import type { Change } from '../../../campaign/edit.ts';
import { removePlace } from '../../../campaign/places.ts';
import { same, valueAt } from '../../../campaign/plain.ts';
import { changed, cyclesOf, saved } from '../../../campaign/saving.ts';
import { InputError, type Path } from '../../../core/errors.ts';
import { findName } from '../../../core/names.ts';
import { packRules } from '../../../effects/effects.ts';
import { PACK_IDS, type EffectsSettings, type PackId } from '../../../effects/spec.ts';
import { cycleChart, seriesOf } from '../../../report/cycle.ts';
import { longDate } from '../../../report/forecast/phrases.ts';
import { shipTypesTable } from '../../../report/journey/roster.ts';
import { allShips } from '../../../ship/presets.ts';
import { USUAL_CYCLE } from '../../../weather/threshold/cycle.ts';
import { resolvePin } from '../../../world/pins.ts';
import { campaignShape } from '../../form/shapes.ts';

export { moveToCalendar, notesOnMove, setCalendar, todayIfMoved } from './recalendar.ts';
export { savedAs } from '../../../campaign/saving.ts';

export function view(open: OpenCampaign) {
  const { log, legs, map, globe, ...campaign } = open.campaign;
  const { calendar, geography, today } = open.world;
  return {
    campaign,
    shape: campaignShape(open),
    today: calendar.written(today),
    home: geography.places.find((site) => site === geography.home)?.name,
    calendars: CALENDAR_IDS.map((id) => ({ id, name: BUILT_IN[id].name })),
    calendar: completed(campaign.calendar ?? 'gregorian'),
    yearDays: calendar.spanOfYear(calendar.dateOf(today).year).days,
  };
}

export type Settings = ReturnType<typeof view>;

export const save = (open: OpenCampaign, ...changes: Change[]) =>
  saved(open, changed(open.campaign, changes));

/** `was` guards against a second tap, or another tab, having moved the items of a list. */
export function remove(open: OpenCampaign, path: Path, was: unknown): string {
  if (!same(valueAt(open.campaign, path), was))
    throw new InputError('that has changed meanwhile. Look again.');
  return path[0] === 'places' ? removePlace(open, String(path[1])) : save(open, [path, undefined]);
}

/** Sets the date without playing the days between. */
export function setToday(open: OpenCampaign, date: string | number): string {
  const { calendar } = open.world;
  const day = open.world.dayNumber(date);
  return day === open.world.today
    ? open.text
    : save(open, [['today'], calendar.numeric(day)], [['hour'], undefined]);
}

const effectsIn = ({ campaign: { effects = {} } }: OpenCampaign): EffectsSettings =>
  typeof effects === 'string' ? { pack: effects } : effects;

/** The packs in use, and each of their effects. */
export function effects(open: OpenCampaign) {
  const { pack = 'old-school', without = [] } = effectsIn(open);
  const chosen = PACK_IDS.filter((id) => id !== 'none' && [pack].flat().includes(id));
  const rules = packRules({ pack }, []);
  return {
    packs: chosen.length > 0 ? chosen : ['none'],
    effects: rules
      .filter(({ id }, index) => rules.findIndex((rule) => rule.id === id) === index)
      .map(({ id, say }) => ({ id, say, used: findName(id, without) === undefined })),
  };
}

const leavingOut = (ids: string[]): Change => [['effects', 'without'], ids.length > 0 ? ids : undefined];

export function setPacks(open: OpenCampaign, pack: PackId[]): string {
  if (typeof open.campaign.effects !== 'object' && pack.length === 1)
    return saved(open, { ...open.campaign, effects: pack[0] });
  const known = packRules({ pack }, []).map(({ id }) => id);
  const { without = [] } = effectsIn(open);
  return save(open, [['effects', 'pack'], pack], leavingOut(without.filter((id) => findName(id, known))));
}

export function setEffect(open: OpenCampaign, id: string, used: boolean): string {
  const others = (effectsIn(open).without ?? []).filter((each) => !findName(each, [id]));
  return save(open, leavingOut(used ? others : [...others, id]));
}

/** Those to come, soonest first, and then the past, latest first. */
export function pins({ campaign, world: { calendar, geography, today } }: OpenCampaign) {
  const all = (campaign.pins ?? []).map((spec, index) => {
    const { firstDay, lastDay } = resolvePin(spec, calendar, geography);
    const { date, to, at: place, ...rest } = spec;
    const days = [...new Set([firstDay, lastDay])].map((day) => longDate(calendar, day)).join(' to ');
    const where = place === undefined ? 'everywhere' : geography.site(place).name;
    return { index, spec, rest, firstDay, past: lastDay < today, title: `${days}, ${where}` };
  });
  return all.sort((a, b) => Number(a.past) - Number(b.past) || (a.firstDay - b.firstDay) * (a.past ? -1 : 1));
}

export const ships = ({ campaign }: OpenCampaign) => shipTypesTable(allShips(campaign.shipTypes));

export function cycles({ campaign, world }: OpenCampaign, days: number) {
  return cyclesOf(campaign, world).map((cycle) => {
    const series = seriesOf(cycle, world.today, days);
    const [, shortPhase] = campaign.cycles?.[cycle.name]?.phases ?? USUAL_CYCLE.phases;
    const { headings, rows } = cycleChart(series);
    const dated = rows.map((row, index) => [
      world.calendar.written(world.today + index),
      ...row.slice(1, -1),
    ]);
    return {
      name: cycle.name,
      values: series.days.map(({ value }) => value),
      unit: cycle.unit,
      shortPhase,
      short: series.days.map(({ phase }) => phase === shortPhase),
      table: { headings: headings.slice(0, -1), rows: dated },
    };
  });
}
