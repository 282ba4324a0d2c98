import { openCampaign, type OpenCampaign } from '../../../campaign/campaign.ts';
import { edit } from '../../../campaign/edit.ts';
import { rollToday } from '../../../campaign/own-roll.ts';
import { pinRoll } from '../../../campaign/pinned-roll.ts';
import { check } from '../../../campaign/read.ts';
import { bearing, number, whole } from '../../../campaign/schema/values.ts';
import { unplaced } from '../../../core/errors.ts';
import type { SystemId } from '../../../map/site.ts';
import { placeName, rainPhrase, temperaturePhrase, windPhrase } from '../../../report/forecast/phrases.ts';
import { measuresIn } from '../../../report/measures.ts';
import { rollRule, rulesOf } from '../../../report/rules.ts';
import { SEA_RULES } from '../../../sea/rolls.ts';
import { allShips } from '../../../ship/presets.ts';
import { STORM_RULES } from '../../../storm/rolls.ts';
import { EVENTS_RULES } from '../../../weather/events/rolls.ts';
import { PIPS_RULES } from '../../../weather/pips/rolls.ts';
import type { RuleInput } from '../../../weather/roll-rule.ts';
import { THRESHOLD_RULES } from '../../../weather/threshold/rolls.ts';
import { skyOfDay, type Sky } from '../../../words/sky.ts';
import { rollSoFar } from './next-die.ts';
import { wordsOf } from './words.ts';

const GROUPS = [
  { name: 'Threshold weather and its winds', rules: THRESHOLD_RULES },
  { name: 'Pips and events', rules: [...PIPS_RULES, ...EVENTS_RULES] },
  { name: 'Storms and the sea', rules: [...STORM_RULES, ...SEA_RULES] },
];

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
      return { id, help, dice, inputs, group };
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

function answerTo(input: RuleInput, typed: string): unknown {
  if (input.kind === 'flag') return true;
  if (input.kind === 'bearing') return check(bearing, typed);
  return input.kind === 'number'
    ? check((input.whole ? whole : number)(input.least, input.most), typed)
    : typed;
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
  const answers = Object.entries(inputs).map(([name, input]): [string, unknown] => {
    const text = typed[name]?.trim();
    return [name, text ? unplaced(() => answerTo(input, text), `${wordsOf(name)}: `) : undefined];
  });
  const setting = { campaign, world, site: world.site(place), day: world.today, key: restKey ?? 0 };
  const units = campaign.units ?? 'metric';
  const { result, ...working } = rollSoFar(
    (given) => rollRule(id, Object.fromEntries(answers), { ...setting, units, faces: given }),
    faces,
    restKey !== undefined,
  );
  const outcome: Outcome | undefined = result && { text: result.text };
  return { ...working, outcome };
}

export type Working = ReturnType<typeof rule>;

/** A place under a dice system rolls its own. Any other borrows `system`, and the day becomes a pin. */
function rolled(open: OpenCampaign, place: string | undefined, system: SystemId, faces: readonly number[]) {
  const site = open.world.site(place);
  return site.region.system === system
    ? rollToday(open, site, { faces })
    : pinRoll(open, site, system, faces);
}

function outcomeOf(text: string, place: string | undefined): Outcome {
  const { campaign, world } = openCampaign(text);
  const day = world.day(undefined, place);
  const measures = measuresIn(campaign.units ?? 'metric', day.site.atSea);
  const figures = [temperaturePhrase, rainPhrase, windPhrase].map((phrase) => phrase(day, measures));
  return { text: day.summary, sky: skyOfDay(day.weather), figures: figures.join(' · ') };
}

export function today(open: OpenCampaign, place: string | undefined, system: SystemId, hand: Hand): Working {
  const { result, ...working } = rollSoFar(
    (faces) => rolled(open, place, system, faces),
    hand.faces,
    hand.restKey !== undefined,
  );
  return { ...working, outcome: result && outcomeOf(result.text, place) };
}

export const keep = (open: OpenCampaign, place: string | undefined, system: SystemId, { faces }: Hand) =>
  rolled(open, place, system, faces).text;

export const switchSystem = ({ text }: OpenCampaign, system: SystemId) => edit(text, [['system'], system]);
