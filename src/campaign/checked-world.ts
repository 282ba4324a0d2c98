/** The library's way in. Plain JavaScript has no types to keep a spec's form, and the schema is too large to load. */
import { PIPS_PERIOD_HOURS } from '../climate/dice/pips.ts';
import { InputError, quote, within } from '../core/errors.ts';
import { chooseName, unknownName } from '../core/names.ts';
import { SYSTEM_IDS } from '../map/site.ts';
import type { WorldSpec } from '../world/spec.ts';
import { createWorld, type World } from '../world/world.ts';
import type { Campaign } from './campaign.ts';

/** What a value may be: for each kind that it may have, how to check the rest and give it back clean. */
interface Form {
  readonly text?: (value: string) => unknown;
  readonly 'a number'?: (value: number) => unknown;
  readonly 'true or false'?: (value: boolean) => unknown;
  readonly 'a list'?: (value: unknown[]) => unknown;
  readonly 'an object'?: (value: object) => unknown;
}

function kindOf(value: unknown): string {
  if (typeof value === 'string') return 'text';
  if (typeof value === 'boolean') return 'true or false';
  if (Number.isFinite(value)) return 'a number';
  if (Array.isArray(value)) return 'a list';
  if (value === undefined || value === null || typeof value === 'number') return String(value);
  const tag = Object.prototype.toString.call(value).slice('[object '.length, -1);
  return tag === 'Object' ? 'an object' : `a ${tag}`;
}

function check(form: Form, value: unknown): unknown {
  const kind = kindOf(value);
  const clean = (form as Record<string, ((value: unknown) => unknown) | undefined>)[kind];
  if (clean) return clean(value);
  const given = typeof value === 'string' ? `the text ${quote(value)}` : kind;
  throw new InputError(`give ${Object.keys(form).join(' or ')}, not ${given}.`);
}

const same = <T>(value: T): T => value;
const TEXT: Form = { text: same };
const NUMBER: Form = { 'a number': same };
const FLAG: Form = { 'true or false': same };

const list = (form: Form): Form => ({
  'a list': (items) => items.map((item, index) => within([index], () => check(form, item))),
});

/** A key with no form goes through as it is, and a null one counts as left out. */
const keyed = (formOf: (key: string) => Form | undefined, needed: readonly string[] = []): Form => ({
  'an object'(object) {
    const given = Object.entries(object).filter(([, value]) => value !== undefined && value !== null);
    const missing = needed.find((key) => !given.some(([each]) => each === key));
    if (missing) throw new InputError(`${quote(missing)} is missing. Add it.`);
    return Object.fromEntries(
      given.map(([key, value]: [string, unknown]) => {
        const form = formOf(key);
        return [key, form ? within([key], () => check(form, value)) : value];
      }),
    );
  },
});

const fields = (forms: Record<string, Form> = {}, ...needed: string[]): Form =>
  keyed((key) => (Object.hasOwn(forms, key) ? forms[key] : undefined), needed);

function periodHours(hours: number): number {
  if (PIPS_PERIOD_HOURS.some((each) => each === hours)) return hours;
  throw new InputError(`no period of ${hours} hours. Choose from: ${PIPS_PERIOD_HOURS.join(', ')}.`);
}

function campaignForm(): Form {
  const system: Form = { text: (name) => chooseName('system', name, SYSTEM_IDS) };
  const climate = { ...TEXT, ...fields({ like: TEXT, latitudeDeg: NUMBER, heightM: NUMBER }) };
  const dated = (forms = {}) => list(fields({ date: TEXT, ...forms }, 'date'));
  const months = list(fields({ name: TEXT, days: NUMBER }, 'name', 'days'));
  const place = { ...TEXT, ...fields({ climate, system, hex: TEXT, heightM: NUMBER }) };
  const forms: Record<keyof Campaign, Form | undefined> = {
    seed: { ...TEXT, ...NUMBER },
    system,
    climate,
    calendar: { ...TEXT, ...fields({ extends: TEXT, start: TEXT, months }) },
    today: TEXT,
    mirrored: FLAG,
    home: TEXT,
    places: keyed(() => place),
    map: fields({ terrain: TEXT }, 'terrain'),
    globe: fields({ terrain: TEXT, radiusKm: NUMBER }),
    threshold: fields(),
    pips: fields({ periodHours: { 'a number': periodHours } }),
    events: fields(),
    effects: { ...TEXT, ...fields({ rules: list(fields()), weather: list(fields({ name: TEXT }, 'name')) }) },
    // Storms come unless they are turned off, so `true` is the same as leaving them out.
    storms: {
      'true or false': (on) => (on ? undefined : false),
      ...fields({ perYear: NUMBER, placed: dated() }),
    },
    sea: fields({ currents: list(fields({ through: list(TEXT) }, 'through')), tsunamis: dated() }),
    pins: dated({ to: TEXT, hours: TEXT, at: TEXT, highC: NUMBER, lowC: NUMBER }),
    log: fields({ days: keyed(() => TEXT), rolls: TEXT, storms: TEXT }),
    // The rest of a campaign, which decides no weather.
    ...{ format: undefined, name: undefined, hour: undefined, units: undefined, cycles: undefined },
    ...{ shipTypes: undefined, ships: undefined, parties: undefined, legs: undefined },
  };
  return keyed((key) => {
    if (Object.hasOwn(forms, key)) return forms[key as keyof Campaign];
    throw new InputError(unknownName('key', key, Object.keys(forms)));
  });
}

/** @throws InputError if the spec has a mistake. Its message starts with the keys that lead there. */
export function createCheckedWorld(spec: WorldSpec = {}): World {
  try {
    return createWorld(check(campaignForm(), spec) as WorldSpec);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.path.join('.') || 'createWorld'}: ${error.message}`, error.path);
  }
}
