/** A threshold day's sums in words, laid out as the post's example is (4.8.7.10). */
import { round2 } from '../../core/maths.ts';
import { severityOf, workingOf } from './accumulator.ts';
import { plus, round3 } from './figures.ts';
import { humidityAfter, RECOVERY_BONUS, type RainType } from './rain.ts';
import type { Season } from './season.ts';
import type { Sky } from './sky.ts';
import type { Outcome } from './wind-speed.ts';

const OUTCOME_WORDS: Record<Outcome, string> = {
  fair: 'is not above it: the weather holds fair',
  turning: 'is above it: the weather turns',
  wet: 'is not above it: the spell goes on',
  clearing: 'is above it: the weather clears',
};

export const highWorking = ({ changeC }: Sky, { highC }: Season): string =>
  `High: seasonal ${round2(highC)} ${plus(changeC)} = ${round2(highC + changeC)} °C`;

export function humidityWorking(yesterday: Sky, today: Sky, season: Season): string {
  const recoveredPct = yesterday.lostPct - today.lostPct;
  const lost = yesterday.lostPct > 0 ? ` - ${round2(yesterday.lostPct)} lost to rain` : '';
  const recovered = recoveredPct > 0 ? ` + ${round2(recoveredPct)} recovered` : '';
  const terms = `${round2(season.humidityPct)} ${plus(today.humidityChangePct)}${lost}${recovered}`;
  return `Humidity: seasonal ${terms} = ${round2(today.humidityPct)}%`;
}

export function outcomeWorking(yesterday: Sky, today: Sky, season: Season): string[] {
  const raised = !yesterday.accumulator.inShort && today.lostPct > 0;
  return [
    ...(raised
      ? [`The long base is ${round3(season.long)} + ${RECOVERY_BONUS} until the humidity recovers`]
      : []),
    ...workingOf(yesterday.accumulator, today.accumulator, today.push),
    `${round3(Math.abs(today.accumulator.total))} ${OUTCOME_WORDS[today.outcome]}`,
    `Severity: ${round2(severityOf(today.accumulator, season))} of a whole cycle`,
  ];
}

export const lossWorking = (rain: RainType, { humidityPct }: Sky): string =>
  `A day of ${rain.name} takes the humidity from ${round2(humidityPct)}% to ${round2(humidityAfter(rain, humidityPct))}%`;
