/** `natural` cyclones against best tracks, on a map like the western North Atlantic: ocean, with a continent to its west. */
import { turnBetween } from '../../src/core/compass.ts';
import { kmBetween } from '../../src/core/plane.ts';
import { bearingOf } from '../../src/core/portable.ts';
import { at, times } from '../../src/core/lists.ts';
import { mean } from '../../src/core/maths.ts';
import { KM_PER_NMI } from '../../src/core/units.ts';
import { endsAt, formsAt, stormAt, type Fix, type Storm } from '../../src/storm/storm.ts';
import { createWorld, type World } from '../../src/world/world.ts';
import { quantile } from '../realism/statistics.ts';
import { listed, type Figure } from './figures.ts';

/** 10th percentile, median and 90th: 597 Atlantic storms, then 169 of the West Pacific. */
// prettier-ignore
const BEST_TRACKS = {
  'speed, knots':                        [[4.1, 10.3, 18.6], [4.0, 9.9, 17.3]],
  'turn per 60 nautical miles, degrees': [[0.2, 3.9, 19],    [0.5, 5.8, 23]],
  'life, days':                          [[1.9, 5.0, 12.0],  [3.2, 7.0, 11.5]],
  'peak wind, knots':                    [[40, 65, 120],     [35, 65, 105]],
  'gale radius, nautical miles':         [[30, 80, 170],     [90, 165, 282]],
};
const POLEWARD_KNOTS = [15, 17];
const LEFT_ASHORE_PCT = { 12: 62, 24: 36, 48: 27 };

const TERRAIN = times(30, () => '.'.repeat(10) + '~'.repeat(40)).join('\n');

/** Between the two, or within 20% of one. */
const isNear = (value: number, real: readonly number[]): boolean =>
  value >= 0.8 * Math.min(...real) && value <= 1.2 * Math.max(...real);

function legsOf({ fixes }: Storm) {
  return fixes.slice(1).map((to, index) => {
    const from = at(fixes, index);
    const nmi = kmBetween(from, to) / KM_PER_NMI;
    return {
      from,
      nmi,
      knots: nmi / (to.hour - from.hour),
      deg: bearingOf(to.xKm - from.xKm, to.yKm - from.yKm),
    };
  });
}

function samplesOf(storm: Storm): Record<keyof typeof BEST_TRACKS, number[]> {
  const legs = legsOf(storm);
  const galeKm = legs
    .map(({ from }) => stormAt(storm, from.hour / 24))
    .flatMap((state) => (state && state.windKmh > 63 ? [state.moderateKm] : []));
  return {
    'speed, knots': legs.map(({ knots }) => knots),
    'turn per 60 nautical miles, degrees': legs
      .slice(1)
      .map(
        ({ deg, nmi }, index) => (Math.abs(turnBetween(at(legs, index).deg, deg)) * 60) / Math.max(nmi, 1),
      ),
    'life, days': [endsAt(storm) - formsAt(storm)],
    'peak wind, knots': [Math.max(...storm.fixes.map(({ windKmh }) => windKmh)) / KM_PER_NMI],
    'gale radius, nautical miles': galeKm.map((km) => km / KM_PER_NMI),
  };
}

/** The share of their wind that storms keep after so many hours over land without a break. */
function ashoreFigures({ geography: { map } }: World, storms: readonly Storm[]): Figure[] {
  const isAshore = ({ xKm, yKm }: Fix) => map?.isWaterAt(xKm, yKm) === false;
  return Object.entries(LEFT_ASHORE_PCT).map(([hours, realPct]) => {
    const shares = storms.flatMap(({ fixes }) => {
      const landfall = fixes.findIndex(isAshore);
      const inland = fixes.slice(landfall, landfall + Number(hours) / 6);
      const stayed = landfall > 0 && inland.length === Number(hours) / 6 && inland.every(isAshore);
      return stayed ? [at(inland, inland.length - 1).windKmh / at(fixes, landfall - 1).windKmh] : [];
    });
    const pct = 100 * mean(shares);
    return {
      name: `wind left after ${hours} hours ashore`,
      real: `${realPct}%`,
      measured: `${pct.toFixed(0)}%`,
      met: isNear(pct, [realPct]),
    };
  });
}

export function cycloneFigures(years: number): Figure[] {
  const world = createWorld({
    seed: 'best tracks',
    map: { hexNmi: 60, tops: 'pointy', latitudeDeg: { north: 35, south: 9 }, terrain: TERRAIN },
  });
  const storms = world.storms
    .between(world.site(), world.today, world.today + 365 * years)
    .filter(({ fixes }) => at(fixes, 0).eyeKm > 0);
  const samples = storms.map(samplesOf);
  const spreads = Object.entries(BEST_TRACKS).map(([name, basins]): Figure => {
    const values = samples.flatMap((each) => each[name as keyof typeof each]);
    const measured = [0.1, 0.5, 0.9].map((share) => quantile(values, share));
    const met = isNear(
      at(measured, 1),
      basins.map((real) => at(real, 1)),
    );
    return { name, real: basins.map((real) => real.join(' / ')).join('; '), measured: listed(measured), met };
  });
  const poleward = storms.flatMap(legsOf).filter(({ from }) => world.geography.latitudeAt(from.yKm) > 35);
  const knots = quantile(
    poleward.map((leg) => leg.knots),
    0.5,
  );
  const months = storms.map((storm) => world.calendar.dateOf(Math.floor(formsAt(storm))).month);
  const counts = times(12, (month) => months.filter((each) => each === month + 1).length);
  const peak = at(world.calendar.monthsOf(1), counts.indexOf(Math.max(...counts))).name;
  return [
    ...spreads,
    {
      name: 'median speed beyond 35°, knots',
      real: POLEWARD_KNOTS.join('-'),
      measured: knots.toFixed(1),
      met: isNear(knots, POLEWARD_KNOTS),
    },
    ...ashoreFigures(world, storms),
    {
      name: 'peak month',
      real: 'September; August',
      measured: peak,
      met: peak === 'September' || peak === 'August',
    },
    {
      name: 'storms a year',
      real: '13.3; 26.8',
      measured: (storms.length / years).toFixed(1),
      met: isNear(storms.length / years, [13.3, 26.8]),
    },
  ];
}
