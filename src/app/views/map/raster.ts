/**
 * Paints the chart's SVG on a canvas. A worker has no DOM to do that, and the page's thread has no time for it. This
 * knows only the elements and attributes that `report/map` writes, and is never given the GM's own words.
 */
import { at } from '../../../core/lists.ts';
import { GLYPH_DEFS, PATTERNS } from '../../../report/map/glyphs.ts';
import type { Size } from './camera.ts';

export type Pen = OffscreenCanvasRenderingContext2D;

type Style = Partial<Record<string, string>>;

interface Shape {
  readonly name: string;
  readonly own: Style;
  readonly children: Shape[];
  text?: string;
  outline?: Path2D;
}

/** As in a document, what one piece of markup defines, a later one can use. */
const byId = new Map<string, Shape>();

function parse(markup: string): Shape[] {
  const open: Shape[] = [{ name: 'g', own: {}, children: [] }];
  for (const [, closing, name = '', pairs = '', text] of markup.matchAll(/<(\/?)(\w+)([^>]*)>([^<]*)/g)) {
    if (closing) {
      open.pop();
      continue;
    }
    const own: Style = {};
    for (const [, key = '', value] of pairs.matchAll(/([\w-]+)="([^"]*)"/g)) own[key] = value;
    const shape = { name, own, children: [], text };
    if (own.id) byId.set(own.id, shape);
    open.at(-1)?.children.push(shape);
    if (!pairs.endsWith('/')) open.push(shape);
  }
  return at(open, 0).children;
}

parse(GLYPH_DEFS + PATTERNS);

/** From `#id` or `url(#id)`. */
const referredTo = (link = '') => byId.get(link.replace(/^.*#|\)$/g, ''));

const numbersIn = (list = '') => list.split(' ').filter(Boolean).map(Number);

function matrixOf(transform = ''): DOMMatrix {
  const matrix = new DOMMatrix();
  for (const [, step, list] of transform.matchAll(/(\w+)\(([^)]*)\)/g)) {
    const [first, second] = numbersIn(list);
    if (step === 'translate') matrix.translateSelf(first, second);
    else if (step === 'rotate') matrix.rotateSelf(first);
    else matrix.scaleSelf(first, second);
  }
  return matrix;
}

function outlineOf(shape: Shape): Path2D {
  if (shape.outline) return shape.outline;
  const { name, own, children } = shape;
  const inner = referredTo(own.href) ?? children[0];
  if (inner) return outlineOf(inner);
  const size = (key: string) => Number(own[key] ?? 0);
  const outline = new Path2D(own.d);
  if (name === 'rect') outline.rect(size('x'), size('y'), size('width'), size('height'));
  if (name === 'circle') outline.arc(size('cx'), size('cy'), size('r'), 0, 2 * Math.PI);
  return (shape.outline = outline);
}

/** A clear canvas with `density` of its own pixels to each of the page's. */
export function newPen({ width, height }: Size, density: number): Pen {
  const pen = new OffscreenCanvas(Math.round(width * density), Math.round(height * density)).getContext('2d');
  if (!pen) throw new Error('this browser cannot draw the map.');
  pen.scale(density, density);
  pen.lineCap = pen.lineJoin = 'round';
  return pen;
}

function inkOf(pen: Pen, fill: string): string | CanvasPattern {
  const pattern = fill.startsWith('url') ? referredTo(fill) : undefined;
  if (!pattern) return fill;
  const { width, height, patternTransform } = pattern.own;
  const density = Math.ceil(pen.getTransform().a);
  const tile = newPen({ width: Number(width), height: Number(height) }, density);
  for (const child of pattern.children) draw(tile, child, {});
  const ink = pen.createPattern(tile.canvas, 'repeat');
  ink?.setTransform(matrixOf(patternTransform).scale(1 / density));
  return ink ?? fill;
}

function mark(pen: Pen, shape: Shape, style: Style): void {
  const { fill = '#000', stroke = 'none' } = style;
  const opacity = pen.globalAlpha;
  if (fill !== 'none') {
    pen.globalAlpha = opacity * Number(style['fill-opacity'] ?? 1);
    pen.fillStyle = inkOf(pen, fill);
    if (shape.name === 'text') {
      pen.font = `${style['font-style'] ?? ''} ${style['font-size'] ?? 14}px Georgia, serif`;
      pen.textAlign = 'center';
      pen.fillText(shape.text ?? '', Number(style.x), Number(style.y));
    } else pen.fill(outlineOf(shape));
  }
  if (stroke !== 'none') {
    pen.globalAlpha = opacity * Number(style['stroke-opacity'] ?? 1);
    pen.strokeStyle = stroke;
    pen.lineWidth = Number(style['stroke-width'] ?? 1);
    pen.setLineDash(numbersIn(style['stroke-dasharray']));
    pen.stroke(outlineOf(shape));
  }
}

function draw(pen: Pen, shape: Shape, inherited: Style): void {
  const { name, own, children } = shape;
  if (name === 'defs') return;
  const style = { ...inherited, ...own };
  pen.save();
  if (own.transform) {
    const { a, b, c, d, e, f } = matrixOf(own.transform);
    pen.transform(a, b, c, d, e, f);
  }
  const [clip, used] = [referredTo(own['clip-path']), referredTo(own.href)];
  if (clip) pen.clip(outlineOf(clip));
  pen.globalAlpha *= Number(own.opacity ?? 1);
  if (used) draw(pen, used, style);
  else if (name === 'g') for (const child of children) draw(pen, child, style);
  else if (name !== 'use') mark(pen, shape, style);
  pen.restore();
}

export function paint(pen: Pen, ...markup: readonly string[]): void {
  for (const shape of parse(markup.join(''))) draw(pen, shape, {});
}
