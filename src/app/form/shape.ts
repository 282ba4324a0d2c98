/** What the page needs to draw a form for any part of a campaign, and to put a value into words. */
import { isKeys, listOf, type Keys } from '../../campaign/plain.ts';
import { COMPASS_POINTS } from '../../core/compass.ts';
import type { Path } from '../../core/errors.ts';

interface Named {
  readonly key: string;
  readonly label: string;
  readonly help?: string;
  readonly required: boolean;
}

/** The shown figure is the kept one times `scale`, plus `offset`. */
export interface Unit {
  readonly name: string;
  readonly scale: number;
  readonly offset: number;
}

export interface TextShape extends Named {
  readonly kind: 'text';
  readonly holds: 'words' | 'number' | 'bearing' | 'range';
  readonly unit?: Unit;
  readonly offers?: readonly string[];
}

export interface KeysShape extends Named {
  readonly kind: 'keys';
  readonly keys: readonly Shape[];
  /** These are always shown. The rest are shown once they are set or asked for. */
  readonly main: readonly string[];
  /** What the list of the rest says. */
  readonly prompt: string;
  /** A bare value stands for its first key: `Keep: highland`. */
  readonly short: boolean;
}

export interface ManyShape extends Named {
  readonly kind: 'list' | 'named';
  readonly item: Shape;
  /** What one is called, and what its key is if it has one. */
  readonly one: string;
  readonly keyLabel: string;
}

export interface ChoiceShape extends Named {
  readonly kind: 'choice';
  readonly choices: readonly (string | number | boolean)[];
  readonly own?: KeysShape;
}

export type Shape =
  | TextShape
  | KeysShape
  | ManyShape
  | ChoiceShape
  | (Named & { readonly kind: 'tick' })
  | (Named & { readonly kind: 'ticks'; readonly choices: readonly string[] })
  | (Named & { readonly kind: 'commas'; readonly item: TextShape })
  | (Named & { readonly kind: 'curve'; readonly item: TextShape; readonly points: KeysShape });

/** A value with any shorthand written out. */
export function keysOf({ keys: [first] }: KeysShape, value: unknown): Keys {
  if (isKeys(value)) return value;
  return first && value !== undefined && value !== '' ? { [first.key]: value } : {};
}

function shapeWithin(shape: Shape | undefined, step: Path[number]): Shape | undefined {
  if (shape?.kind === 'keys') return shape.keys.find(({ key }) => key === step);
  if (shape?.kind === 'choice') return shapeWithin(shape.own, step);
  return shape && 'item' in shape ? shape.item : undefined;
}

export const shapeAt = (root: Shape, path: Path) => path.reduce<Shape | undefined>(shapeWithin, root);

const FIGURES = /(?<![\d.])[-−]?\d+([.,]\d+)?/g;

const converted = (text: string, convert: (figure: number) => number, decimals: number) =>
  text.replace(FIGURES, (figure) =>
    String(Number(convert(Number(figure.replace('−', '-').replace(',', '.'))).toFixed(decimals))),
  );

export function typedOf({ holds, unit }: TextShape, value: unknown): string {
  if (typeof value !== 'string' && typeof value !== 'number') return '';
  if (holds === 'bearing') return COMPASS_POINTS[Number(value) / 22.5] ?? String(value);
  if (!unit || unit.scale === 1) return String(value);
  return converted(String(value), (figure) => figure * unit.scale + unit.offset, 2);
}

/** Text that is no number is left for the schema to read or refuse. */
export function valueOf({ holds, unit }: TextShape, typed: string): string | number | undefined {
  const trimmed = typed.trim();
  if (trimmed === '') return undefined;
  // `1,200` could be either a thousand or one, and the schema says so.
  const plain = !unit || unit.scale === 1 || /,\d{3}/.test(trimmed);
  const text = plain ? trimmed : converted(trimmed, (figure) => (figure - unit.offset) / unit.scale, 3);
  return (holds === 'number' || holds === 'bearing') && /^-?[\d.]+$/.test(text) && !isNaN(Number(text))
    ? Number(text)
    : text;
}

export function choiceName(choice: string | number | boolean): string {
  if (typeof choice === 'boolean') return choice ? 'yes' : 'no';
  return String(choice).replaceAll('-', ' ');
}

/** `Hex 0609 · Port · Height 1800 m` */
export function wordsOf(shape: Shape, value: unknown, between = ' · '): string {
  const inner = (item: Shape, each: unknown) => wordsOf(item, each, ', ');
  switch (shape.kind) {
    case 'text':
      return [typedOf(shape, value), shape.unit?.name].filter(Boolean).join(' ');
    case 'keys': {
      if (!isKeys(value)) return String(value);
      const phrase = (each: Shape) =>
        value[each.key] === true ? each.label : `${each.label}: ${inner(each, value[each.key])}`;
      return shape.keys
        .filter(({ key }) => value[key] !== undefined)
        .map(phrase)
        .join(between);
    }
    case 'named':
      return Object.keys(value as Keys).join(', ');
    case 'list':
    case 'commas':
    case 'curve':
      if (shape.kind === 'curve' && isKeys(value)) return inner(shape.points, value);
      return listOf(value)
        .map((each) => inner(shape.item, each))
        .join(', ');
    default:
      return isKeys(value) ? 'your own' : (listOf(value) as string[]).map(choiceName).join(', ');
  }
}
