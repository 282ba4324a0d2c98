/** Turns the campaign's schema into forms, in the worker. A new key needs no work here to appear in the app. */
import * as z from 'zod/mini';
import type { OpenCampaign } from '../../campaign/campaign.ts';
import { campaignSchema } from '../../campaign/schema/campaign.ts';
import { presetIds } from '../../climate/presets/presets.ts';
import { COMPASS_POINTS } from '../../core/compass.ts';
import { at, once } from '../../core/lists.ts';
import { unitsOf, type Units } from '../../core/units.ts';
import { SHIP_PRESETS } from '../../ship/presets.ts';
import type { KeysShape, Shape, TextShape } from './shape.ts';
import { HELP, PROMPTS, KEY_LABELS, labelOf, LABELS, MAIN, ONES, TICKS, unitOf, UNSHOWN } from './wording.ts';

/** As much of JSON Schema as the campaign's uses. */
interface Schema {
  readonly type?: string | string[];
  readonly description?: string;
  readonly anyOf?: Schema[];
  readonly enum?: (string | number)[];
  readonly minimum?: number;
  readonly items?: Schema;
  readonly properties?: Record<string, Schema>;
  readonly required?: string[];
  readonly additionalProperties?: Schema | false;
}

interface Spot {
  readonly parent: string;
  readonly key: string;
  readonly required: boolean;
  readonly units: Units;
  readonly offers: Readonly<Partial<Record<string, readonly string[]>>>;
}

const wholeSchema = once(() => z.toJSONSchema(campaignSchema, { io: 'output' }) as Schema);

/** Their items may hold commas, so each has a box of its own. */
const NO_COMMAS = new Set(['at', 'through', 'via', 'words']);

const formsOf = (schema: Schema): Schema[] => schema.anyOf?.flatMap(formsOf) ?? [schema];

const lookUp = <T>(table: Readonly<Partial<Record<string, T>>>, { parent, key }: Spot) =>
  table[`${parent}.${key}`] ?? table[key];

function namedAt(spot: Spot, { description }: Schema) {
  const { key, required } = spot;
  const help = (lookUp(HELP, spot) ?? description)?.replace(
    /\b[a-z]+[A-Z]\w*/g,
    (other) => `“${labelOf(other)}”`,
  );
  return { key, required, help, label: lookUp(LABELS, spot) ?? labelOf(key) };
}

function textShape(schema: Schema, spot: Spot, form = schema): TextShape {
  const unit = unitOf(spot.key, spot.units);
  const numeric = form.type === 'number' || form.type === 'integer';
  const holds = numeric ? (form.minimum === undefined ? 'bearing' : 'number') : unit ? 'range' : 'words';
  const offers = holds === 'bearing' ? COMPASS_POINTS : lookUp(spot.offers, spot);
  return { ...namedAt(spot, schema), kind: 'text', holds, unit, offers };
}

function keysShape(schema: Schema, spot: Spot, form: Schema): KeysShape {
  const keys = Object.entries(form.properties ?? {})
    .filter(([key]) => !UNSHOWN.has(key))
    .map(([key, each]) =>
      shapeOf(each, { ...spot, parent: spot.key, key, required: form.required?.includes(key) ?? false }),
    );
  const main = lookUp(MAIN, spot)?.split(' ') ?? keys.map(({ key }) => key);
  return {
    ...namedAt(spot, schema),
    kind: 'keys',
    keys,
    main,
    prompt: PROMPTS[spot.key] ?? 'More…',
    short: form !== schema,
  };
}

function manyShape(schema: Schema, spot: Spot, itemSchema: Schema): Shape {
  const named = namedAt(spot, schema);
  const item = { ...shapeOf(itemSchema, { ...spot, required: true }), help: undefined };
  if (schema.items && itemSchema.enum)
    return { ...named, kind: 'ticks', choices: itemSchema.enum.map(String) };
  if (schema.items && item.kind === 'text' && !NO_COMMAS.has(spot.key))
    return { ...named, kind: 'commas', item };
  const one = lookUp(ONES, spot) ?? spot.key.replace(/s$/, '');
  return {
    ...named,
    kind: schema.items ? 'list' : 'named',
    item,
    one,
    keyLabel: KEY_LABELS[spot.key] ?? 'Name',
  };
}

function shapeOf(schema: Schema, spot: Spot): Shape {
  const named = namedAt(spot, schema);
  const forms = formsOf(schema);
  const first = at(forms, 0);
  const keyed = forms.find(({ properties }) => properties);
  if (keyed?.properties?.midsummer) {
    const item = textShape(schema, spot, first);
    const points = keysShape(keyed, spot, keyed);
    const keys = points.keys.map(({ key, label }) => ({ ...item, key, label, help: undefined }));
    return { ...named, kind: 'curve', item, points: { ...points, keys, main: ['midsummer', 'midwinter'] } };
  }
  const own = keyed && keysShape(schema, spot, keyed);
  if (first.enum && spot.key !== 'effects')
    return { ...named, kind: 'choice', choices: first.enum, own: own && { ...own, short: false } };
  if (own) return own;
  if (first.type === 'boolean')
    return TICKS.has(spot.key)
      ? { ...named, kind: 'tick' }
      : { ...named, kind: 'choice', choices: [true, false] };
  const item = schema.items ?? schema.additionalProperties;
  return item ? manyShape(schema, spot, item) : textShape(schema, spot, first);
}

export function campaignShape({ campaign, world }: OpenCampaign): Shape {
  const { calendar, geography, today } = world;
  const places = geography.places.map(({ name }) => name);
  const months = calendar.monthsOf(calendar.dateOf(today).year).map(({ name }) => name);
  const presets = SHIP_PRESETS.map(({ name }) => name);
  const offers = {
    ...{ at: places, over: places, through: places, via: places, 'tsunamis.from': places },
    ...{ 'storms.from': months, 'storms.to': months, date: [calendar.written(today)] },
    ...{ 'shipTypes.like': presets, type: [...presets, ...Object.keys(campaign.shipTypes ?? {})] },
    ...{ startsOn: calendar.weekdays, weekday: calendar.weekdays, 'climate.like': presetIds() },
    'rows.event': ['heat-wave', 'light-rain', 'heavy-rain', 'thunderstorm', 'cold-snap'],
  };
  const units = unitsOf(campaign);
  return shapeOf(wholeSchema(), { parent: '', key: '', required: true, units, offers });
}
