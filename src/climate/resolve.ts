/** From what a GM writes to a whole climate. */
import { within } from '../core/errors.ts';
import { withoutGaps } from '../core/lists.ts';
import { mean } from '../core/maths.ts';
import { adjustFigures, adjustWinds, parseAdjustment, splitLine } from './adjust.ts';
import type { Climate } from './climate.ts';
import { basicsAt, completeClimate } from './complete.ts';
import { isMonthly, monthlyMeans } from './curve.ts';
import { estimateFigures, LAPSE_C_PER_M, likelyLatitudeDeg, looksSouthern } from './estimate.ts';
import { type Figures, statedFigures } from './figures.ts';
import { presetOf } from './presets/presets.ts';
import type { Adjustments, ClimateSpec } from './spec.ts';

const DEFAULT_CLIMATE = 'temperate';

/** Day and night differ little over deep water. */
const OCEAN_DAILY_RANGE_C = 2.5;

/** A climate's figures, and the changes to its winds that wait until the rest is estimated. */
interface Draft {
  readonly figures: Figures;
  readonly adjustments: readonly Adjustments[];
}

/** Text is a preset with any adjustments, such as `bergen, warmer 3`. */
export function resolveClimate(spec: string | ClimateSpec = DEFAULT_CLIMATE): Climate {
  const { figures, adjustments } = typeof spec === 'string' ? draftFromLine(spec) : draftFromSpec(spec);
  const { threshold, pips, events }: ClimateSpec = typeof spec === 'string' ? {} : spec;
  return adjustments.reduce(adjustWinds, completeClimate(figures, withoutGaps({ threshold, pips, events })));
}

function adjusted({ figures, adjustments }: Draft, change: Adjustments): Draft {
  return { figures: adjustFigures(figures, change), adjustments: [...adjustments, change] };
}

function draftFromLine(line: string): Draft {
  const [preset = '', ...changes] = splitLine(line);
  const { figures, adjustments } = changes
    .map(parseAdjustment)
    .reduce(adjusted, draftFromSpec(presetOf(preset).spec));
  return { figures: { ...figures, name: [figures.name, ...changes].join(', ') }, adjustments };
}

function draftFromSpec(spec: ClimateSpec): Draft {
  const highs = spec.highC ?? spec.highF ?? spec.lowC ?? spec.lowF;
  const like =
    spec.like ?? (highs === undefined && spec.latitudeDeg === undefined ? DEFAULT_CLIMATE : undefined);
  if (like === undefined) return adjusted({ figures: fromNothing(spec), adjustments: [] }, spec);
  const { figures, adjustments } = within(['like'], () => draftFromLine(like));
  return adjusted({ figures: laidOver(figures, spec), adjustments }, spec);
}

function labelsOf({ id, name, latitudeDeg, heightM, setting }: ClimateSpec): Partial<Figures> {
  return withoutGaps({ id, name, latitudeDeg, heightM, setting });
}

function fromNothing(spec: ClimateSpec): Figures {
  const latitudeDeg = spec.latitudeDeg ?? guessLatitudeDeg(spec);
  const stated = statedFigures(spec, latitudeDeg);
  const usual = estimateFigures({ id: 'custom', name: 'Custom', ...labelsOf(spec), latitudeDeg });
  if (!stated.highC) return laidOver(usual, spec);
  // A guessed latitude is too loose to give a dry season.
  const keepsRain = spec.latitudeDeg !== undefined && !stated.wetShare;
  return { ...usual, precipitationMmPerDay: keepsRain ? usual.precipitationMmPerDay : undefined, ...stated };
}

function guessLatitudeDeg(spec: ClimateSpec): number {
  const { highC, lowC, precipitationMmPerDay = () => 0 } = statedFigures(spec, 0);
  const meanC = (phase: number) =>
    mean([highC?.(phase) ?? (lowC?.(phase) ?? 0) + 9, lowC?.(phase) ?? (highC?.(phase) ?? 0) - 9]);
  const meansC = monthlyMeans(meanC, 0);
  const hasMonths = [spec.highC, spec.highF, spec.lowC, spec.lowF].some(isMonthly);
  const isSouth = hasMonths && looksSouthern(meansC, monthlyMeans(precipitationMmPerDay, 0));
  return likelyLatitudeDeg(meansC, spec.heightM ?? 0) * (isSouth ? -1 : 1);
}

/** A spec's figures in place of another climate's. Those that go with a replaced one move with it. */
function laidOver(base: Figures, spec: ClimateSpec): Figures {
  const stated = statedFigures(spec, spec.latitudeDeg ?? base.latitudeDeg);
  return {
    ...base,
    ...labelsOf(spec),
    ...temperaturesOver(base, stated, spec),
    ...rainOver(stated),
    ...stated,
    storms: { ...base.storms, ...stated.storms },
  };
}

/** The other end of the day keeps its distance from a stated high or low. With neither, both follow the height. */
function temperaturesOver(
  base: Figures,
  { highC, lowC }: Partial<Figures>,
  spec: ClimateSpec,
): Partial<Figures> {
  const coolerC = LAPSE_C_PER_M * ((spec.heightM ?? base.heightM) - base.heightM);
  if (!highC && !lowC && coolerC === 0 && spec.setting !== 'ocean') return {};
  const rangeC = (phase: number) => {
    const day = basicsAt(base, phase);
    return Math.min(day.highC - day.lowC, spec.setting === 'ocean' ? OCEAN_DAILY_RANGE_C : Infinity);
  };
  const meanC = (phase: number) => {
    if (highC) return highC(phase) - rangeC(phase) / 2;
    if (lowC) return lowC(phase) + rangeC(phase) / 2;
    return mean([base.highC(phase), basicsAt(base, phase).lowC]) - coolerC;
  };
  return {
    highC: (phase) => meanC(phase) + rangeC(phase) / 2,
    lowC: (phase) => meanC(phase) - rangeC(phase) / 2,
  };
}

/** Stated rain replaces all of the other climate's, with the damp and cloud that went with it. */
function rainOver(stated: Partial<Figures>): Partial<Figures> {
  if (!stated.precipitationMmPerDay && !stated.wetShare) return {};
  return {
    precipitationMmPerDay: undefined,
    wetShare: undefined,
    humidityPct: undefined,
    cloudPct: undefined,
  };
}
