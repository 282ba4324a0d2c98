import { openCampaign, type OpenCampaign } from '../../../campaign/campaign.ts';
import { edit } from '../../../campaign/edit.ts';
import { rollToday } from '../../../campaign/own-roll.ts';
import { pinRoll } from '../../../campaign/pinned-roll.ts';
import { check } from '../../../campaign/read.ts';
import { bearing, number, whole } from '../../../campaign/schema/values.ts';
import { unplaced } from '../../../core/errors.ts';
import { round1, round2 } from '../../../core/maths.ts';
import { capital } from '../../../core/text.ts';
import { unitsOf, type Units } from '../../../core/units.ts';
import type { SystemId } from '../../../map/site.ts';
import { placeName, rainPhrase, temperaturePhrase, windPhrase } from '../../../report/forecast/phrases.ts';
import { measuresIn } from '../../../core/measures.ts';
import { rollRule, rulesOf } from '../../../report/rules.ts';
import { SEA_RULES } from '../../../sea/rolls.ts';
import { allShips } from '../../../ship/presets.ts';
import { STORM_RULES } from '../../../storm/rolls.ts';
import { EVENTS_RULES } from '../../../weather/events/rolls.ts';
import { PIPS_RULES } from '../../../weather/pips/rolls.ts';
import type { RuleInput } from '../../../weather/roll-rule.ts';
import { THRESHOLD_RULES } from '../../../weather/threshold/rolls.ts';
import { skyOfDay, type Sky } from '../../../words/sky.ts';
import { unitOf } from '../../form/wording.ts';
import { rollSoFar } from './next-die.ts';

const GROUPS = [
  { name: 'Threshold weather and its winds', rules: THRESHOLD_RULES },
  { name: 'Pips and events', rules: [...PIPS_RULES, ...EVENTS_RULES] },
  { name: 'Storms and the sea', rules: [...STORM_RULES, ...SEA_RULES] },
];

/** A key of the campaign that is in each of the rules' units. */
const KEY_IN = { 'km/h': 'windKmh', '°C': 'highC', 'C°': 'warmerC', m: 'heightM', km: 'eastKm' };

/** `wind-damage` and `windDamage` are "Wind damage". */
const wordsOf = (name: string) =>
  capital(
    name
      .replace(/[CM]$/, '')
      .replace(/^km$/, 'distance')
      .replace(/-|(?=[A-Z])/g, ' ')
      .toLowerCase(),
  );

/** An input as the GM is asked for it: with a label, and in the campaign's units. */
function fieldOf(name: string, input: RuleInput, units: Units) {
  const unit = input.kind === 'number' && input.unit ? unitOf(KEY_IN[input.unit], units) : undefined;
  if (input.kind !== 'number' || !unit) return { name, label: wordsOf(name), input, unit };
  const shown = (metric: number) => round1(metric * unit.scale + unit.offset);
  const usual = input.usual === undefined ? undefined : shown(input.usual);
  const converted = { ...input, least: shown(input.least), most: shown(input.most), usual };
  return { name, label: `${wordsOf(name)}, ${unit.name}`, input: converted, unit };
}

export type Field = ReturnType<typeof fieldOf>;

export function table({ campaign, world }: OpenCampaign, place: string | undefined) {
  const site = world.site(place);
  return {
    place: placeName(site),
    system: site.region.system,
    pinned: world.layers.pinsOn(site, world.today).length > 0,
    ships: allShips(campaign.shipTypes).map(({ name }) => name),
    rules: rulesOf(campaign).map((rule) => {
      const { id, help, dice, inputs } = rule;
      const group = GROUPS.find(({ rules }) => rules.includes(rule))?.name ?? 'Ships';
      const fields = Object.entries(inputs).map(([name, input]) => fieldOf(name, input, unitsOf(campaign)));
      return { id, name: wordsOf(id), help, dice, fields, group };
    }),
  };
}

export type DiceTable = ReturnType<typeof table>;

/** What a roll came to. */
export interface Outcome {
  readonly text: string;
  readonly sky?: Sky;
  readonly figures?: string;
}

/** The GM's dice so far. `restKey` is set once they let the rest be rolled. */
export interface Hand {
  readonly faces: readonly number[];
  readonly restKey?: number;
}

function answerTo({ input, unit }: Field, typed: string): unknown {
  if (input.kind === 'flag') return true;
  if (input.kind === 'bearing') return check(bearing, typed);
  if (input.kind !== 'number') return typed;
  const figure = check((input.whole ? whole : number)(input.least, input.most), typed);
  return unit ? round2((figure - unit.offset) / unit.scale) : figure;
}

/** `typed` holds the rule's fields as the GM filled them in. */
export function rule(
  { campaign, world }: OpenCampaign,
  place: string | undefined,
  id: string,
  typed: Partial<Record<string, string>>,
  { faces, restKey }: Hand,
) {
  const inputs = rulesOf(campaign).find((each) => each.id === id)?.inputs ?? {};
  const units = unitsOf(campaign);
  const answers = Object.entries(inputs).map(([name, input]): [string, unknown] => {
    const [text, field] = [typed[name]?.trim(), fieldOf(name, input, units)];
    return [name, text ? unplaced(() => answerTo(field, text), `${field.label}: `) : undefined];
  });
  const setting = { campaign, world, site: world.site(place), day: world.today, key: restKey ?? 0 };
  const { result, ...working } = rollSoFar(
    (given) => rollRule(id, Object.fromEntries(answers), { ...setting, units, faces: given }),
    faces,
    restKey !== undefined,
  );
  const outcome: Outcome | undefined = result && { text: result.text };
  return { ...working, outcome };
}

export type Working = ReturnType<typeof rule>;

/** Where and how today is rolled. */
export interface Cast {
  readonly place: string | undefined;
  readonly system: SystemId;
  /** As typed: how long a spell that starts today will last. */
  readonly spellDays: string;
}

/** A place under a dice system rolls its own. Any other borrows `system`, and the day becomes a pin. */
function rolled(open: OpenCampaign, { place, system, spellDays: typed }: Cast, faces: readonly number[]) {
  const site = open.world.site(place);
  const spellDays = typed ? unplaced(() => check(whole(1, 100), typed), "A spell's days: ") : undefined;
  const dice = { faces, spellDays };
  return site.region.system === system ? rollToday(open, site, dice) : pinRoll(open, site, system, dice);
}

function outcomeOf(text: string, place: string | undefined): Outcome {
  const { campaign, world } = openCampaign(text);
  const day = world.day(undefined, place);
  const measures = measuresIn(campaign.units, day.site.atSea);
  const figures = [temperaturePhrase, rainPhrase, windPhrase].map((phrase) => phrase(day, measures));
  return { text: day.summary, sky: skyOfDay(day.weather), figures: figures.join(' · ') };
}

export function today(open: OpenCampaign, cast: Cast, hand: Hand): Working {
  const { result, ...working } = rollSoFar(
    (faces) => rolled(open, cast, faces),
    hand.faces,
    hand.restKey !== undefined,
  );
  return { ...working, outcome: result && outcomeOf(result.text, cast.place) };
}

export const keep = (open: OpenCampaign, cast: Cast, { faces }: Hand) => rolled(open, cast, faces).text;

export const switchSystem = ({ text }: OpenCampaign, system: SystemId) => edit(text, [['system'], system]);
