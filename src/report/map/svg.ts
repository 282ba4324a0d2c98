import { markupLine, markupText } from '../escape.ts';
import { px } from './outlines.ts';
import { INK } from './palette.ts';

export type Attributes = Readonly<Record<string, string | number | undefined>>;

const FONTS = "'Iowan Old Style','Palatino Linotype',Palatino,Georgia,'Liberation Serif',serif";

/** An element. Its content is markup, so users' words go through `markupLine` or `text`. */
export function tag(name: string, attributes: Attributes, ...content: readonly string[]): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined
      ? []
      : ` ${key}="${typeof value === 'number' ? +value.toFixed(2) : markupText(value)}"`,
  );
  return `<${name}${pairs.join('')}${content.length > 0 ? `>${content.join('')}</${name}>` : '/>'}`;
}

export const text = (x: number, y: number, said: string, attributes: Attributes = {}): string =>
  tag('text', { x, y, ...attributes }, markupLine(said));

export const path = (d: string, attributes: Attributes): string =>
  d ? tag('path', { d, ...attributes }) : '';

export const line = (stroke: string, width: number, more: Attributes = {}): Attributes => ({
  fill: 'none',
  stroke,
  'stroke-width': width,
  ...more,
});

/** Keeps lettering clear of whatever lies under it. */
export const HALO: Attributes = {
  stroke: INK.paper,
  'stroke-width': 3.5,
  'stroke-opacity': 0.85,
  'paint-order': 'stroke',
};

export const CENTRED: Attributes = { 'text-anchor': 'middle' };

export const placed = (x: number, y: number, scale = 1, turnDeg = 0): string =>
  `translate(${px(x)} ${px(y)})${turnDeg ? `rotate(${Math.round(turnDeg)})` : ''}${scale === 1 ? '' : `scale(${scale.toFixed(2)})`}`;

/** A whole sheet of paper, with a ruled border and a heading. */
export function sheet(
  width: number,
  height: number,
  title: string,
  subtitle: string,
  ...content: string[]
): string {
  const rule = (inset: number, weight: number) =>
    tag('rect', {
      x: inset,
      y: inset,
      width: width - 2 * inset,
      height: height - 2 * inset,
      ...line(INK.line, weight),
    });
  const size = Math.min(34, (1.15 * (width - 120)) / title.length);
  const svg = tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${Math.round(width)} ${Math.round(height)}`,
      role: 'img',
      'font-family': FONTS,
      'font-size': 14,
      fill: INK.line,
      'stroke-linejoin': 'round',
      'stroke-linecap': 'round',
    },
    tag('title', {}, markupLine(`${title}: ${subtitle}`)),
    tag('rect', { width, height, fill: INK.paper }),
    rule(12, 2.2),
    rule(17, 0.6),
    text(width / 2, 66, title.toUpperCase(), { ...CENTRED, 'font-size': size, 'letter-spacing': size / 6 }),
    text(width / 2, 93, subtitle, { ...CENTRED, 'font-size': 17, 'font-style': 'italic' }),
    ...content.map((part) => `\n${part}`),
  );
  return `${svg}\n`;
}
