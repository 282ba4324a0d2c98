/** The year, day by day. uPlot is loaded with this file, when the year is first shown. */
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { Measures } from '../../../core/measures.ts';
import type { YearView } from './engine.ts';

const HEIGHT = 340;
/** The share of the height that the wettest day's bar takes. */
const RAIN_SHARE = 0.28;
const FONT = '15px "Crimson Pro", Georgia, serif';

interface Options {
  readonly measures: Measures;
  readonly today: number;
  /** With the index of the day under the pointer. */
  readonly onPoint: (index: number) => void;
}

/** A canvas cannot read the page's tokens, so they are resolved through an element. */
function colourOf(box: HTMLElement, token: string, share = 100): string {
  box.style.outlineColor = `color-mix(in srgb, var(--${token}) ${share}%, transparent)`;
  return getComputedStyle(box).outlineColor;
}

function drawMarks(plot: uPlot, marks: readonly { day: number; name: string; colour: string }[]): void {
  const { ctx, bbox } = plot;
  ctx.save();
  ctx.font = `italic ${15 * devicePixelRatio}px "Crimson Pro", Georgia, serif`;
  ctx.textBaseline = 'top';
  marks.forEach(({ day, name, colour }, nth) => {
    const x = plot.valToPos(day, 'x', true);
    const leftward = x > bbox.left + bbox.width * 0.8;
    ctx.fillStyle = colour;
    ctx.textAlign = leftward ? 'right' : 'left';
    ctx.fillRect(x, bbox.top, devicePixelRatio, bbox.height);
    ctx.fillText(
      name,
      x + (leftward ? -4 : 4) * devicePixelRatio,
      bbox.top + (nth % 3) * 14 * devicePixelRatio,
    );
  });
  ctx.restore();
}

/** Gives the function that takes it away again. */
export function drawYear(box: HTMLElement, { days, months }: YearView, options: Options): () => void {
  const { temperature, rain } = options.measures;
  const colour = (token: string, share?: number) => colourOf(box, token, share);
  const degrees = (key: 'highC' | 'lowC' | 'usualHighC' | 'usualLowC') =>
    days.map((day) => temperature.value(day[key], 1));
  const line = (stroke: string, more?: uPlot.Series) => ({
    stroke,
    width: 1.2,
    points: { show: false },
    ...more,
  });
  const axis = { stroke: colour('faint'), font: FONT, ticks: { show: false }, gap: 2 };
  const grid = { stroke: colour('rule', 50), width: 1 };
  const marks = days.flatMap(({ day, storm }, index) => [
    ...(day === options.today ? [{ day, name: 'today', colour: colour('ink') }] : []),
    ...(storm && storm !== days[index - 1]?.storm ? [{ day, name: storm, colour: colour('rubric') }] : []),
  ]);
  // The foot of the chart is the rain's, and a temperature there would be read as its scale.
  const coldest = Math.min(...degrees('lowC'), ...degrees('usualLowC'));
  const degreeLabel = (value: number, nth: number, all: number[]) =>
    (all[nth + 1] ?? Infinity) > coldest ? `${value}°` : '';
  const letters = (plot: uPlot) => Math.min(3, Math.max(1, Math.floor(plot.width / months.length / 16)));
  const plot = new uPlot(
    {
      width: box.clientWidth,
      height: HEIGHT,
      padding: [4, 4, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false }, points: { show: false } },
      scales: {
        x: { time: false },
        y: { range: (_, least, most) => [least - (most - least) * 0.45, most + (most - least) * 0.12] },
        rain: { range: (_, __, most) => [0, (most || 1) / RAIN_SHARE] },
      },
      axes: [
        {
          ...axis,
          grid,
          size: 26,
          splits: () => months.map(({ firstDay }) => firstDay),
          filter: (_, splits) => splits,
          values: (self) => months.map(({ name }) => name.slice(0, letters(self))),
        },
        { ...axis, grid, size: 36, values: (_, splits) => splits.map(degreeLabel) },
      ],
      series: [
        {},
        line(colour('warm')),
        line(colour('water')),
        line(colour('faint'), { dash: [4, 4] }),
        line(colour('faint'), { dash: [4, 4] }),
        line(colour('water'), {
          scale: 'rain',
          width: 0,
          fill: colour('water'),
          paths: uPlot.paths.bars?.({ size: [1] }),
        }),
      ],
      bands: [{ series: [1, 2], fill: colour('warm', 12) }],
      hooks: {
        draw: [(self) => drawMarks(self, marks)],
        setCursor: [({ cursor: { idx } }) => typeof idx === 'number' && options.onPoint(idx)],
      },
    },
    [
      days.map(({ day }) => day),
      ...[degrees('highC'), degrees('lowC'), degrees('usualHighC'), degrees('usualLowC')],
      days.map(({ precipitationMm }) => rain.value(precipitationMm)),
    ],
    box,
  );
  const resizing = new ResizeObserver(() => plot.setSize({ width: box.clientWidth, height: HEIGHT }));
  resizing.observe(box);
  return () => {
    resizing.disconnect();
    plot.destroy();
  };
}
