/** What the ship rules ask the GM. */
import { InputError } from '../core/errors.ts';
import { round1 } from '../core/maths.ts';
import { KM_PER_NMI } from '../core/units.ts';
import { rigJuryMast } from './points.ts';
import { resolveShip, type ShipTypes, USUAL_SHIP } from './presets.ts';
import { type Condition, type Ship, soundCondition } from './ship.ts';

export const SHIP = {
  ship: { kind: 'text', usual: USUAL_SHIP, help: 'A preset, or a type from your campaign' },
} as const;

export const WIND = {
  wind: { kind: 'number', least: 0, most: 500, unit: 'km/h', help: 'The wind’s speed' },
} as const;

export const ANGLE = {
  angle: {
    kind: 'number',
    least: -360,
    most: 360,
    usual: 0,
    help: 'Where the wind is, in degrees from dead astern',
  },
} as const;

export const BUILD = {
  masts: { kind: 'number', least: 0, most: 7, whole: true, help: 'Her masts, if not the usual number' },
  class: { kind: 'number', least: 1, most: 200, whole: true, help: 'Her class, if not the usual one' },
} as const;

export const STATE = {
  ...BUILD,
  sailDamage: {
    kind: 'number',
    least: 0,
    most: 100,
    usual: 0,
    help: 'The percentage of her sails that is lost',
  },
  laden: { kind: 'flag', help: 'She is fully laden' },
  juryRig: { kind: 'flag', help: 'She is under a jury rig' },
} as const;

interface Asked {
  readonly ship: string;
  readonly masts?: number | undefined;
  readonly class?: number | undefined;
  readonly sailDamage?: number;
  readonly laden?: boolean;
  readonly juryRig?: boolean;
}

export function shipAsked(asked: Asked, types: ShipTypes): { ship: Ship; condition: Condition } {
  const model = resolveShip(asked.ship, types);
  const ship = { ...model, masts: asked.masts ?? model.masts, class: asked.class ?? model.class };
  const condition = soundCondition(ship, asked.laden ? ship.holdTonnes : 0);
  condition.sailPoints *= 1 - (asked.sailDamage ?? 0) / 100;
  if (asked.juryRig) rigJuryMast(ship, condition);
  return { ship, condition };
}

export function windAsked({ wind }: { readonly wind: number | undefined }): number {
  if (wind === undefined) throw new InputError('give the wind’s speed (--wind).');
  return wind;
}

export const speedWords = (kmh: number): string => `${round1(kmh / KM_PER_NMI)} knots (${round1(kmh)} km/h)`;
