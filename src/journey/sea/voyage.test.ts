import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { archipelago, odds, remarks, sail, shipOf, steady } from '../../../test/support/journeys.ts';
import { times } from '../../core/lists.ts';
import { mean } from '../../core/maths.ts';
import { SYSTEM_IDS } from '../../map/site.ts';
import { SHIP_PRESETS } from '../../ship/presets.ts';
import { createWorld } from '../../world/world.ts';
import { journeyOf } from '../journey.ts';
import { pointOn, pointToward } from '../point.ts';

const CROSSING = { at: 'Westhaven', to: 'Eastport' };
const STRAIT = {
  map: { hexNmi: 20, tops: 'pointy', terrain: times(7, () => '.~~~~~~.').join('\n') },
  places: { West: { hex: '0104' }, East: { hex: '0804' } },
};

describe('in a steady wind', () => {
  const knots = (windFromDeg) => {
    const { hours } = sail(steady(25, windFromDeg), { at: 'home', to: '926 km east, 0 km north' });
    return 500 / hours;
  };

  it('the merchantman makes 4 to 6 knots before a force 4, and 1.5 to 3 against it', () => {
    expect(knots(270)).toBeGreaterThan(4);
    expect(knots(270)).toBeLessThan(6);
    expect(knots(90)).toBeGreaterThan(1.5);
    expect(knots(90)).toBeLessThan(3);
  });

  it.each(SHIP_PRESETS)('the $name beats to a port dead to windward, unharmed by force 5', (ship) => {
    const world = steady(33, 90, STRAIT);
    const vessel = shipOf(world, { type: ship.name, at: 'West', to: 'East' });
    const sound = vessel.soundness();
    expect(journeyOf(vessel, world).outcome).toBe('arrived');
    expect(vessel.soundness()).toBe(sound);
  });

  it('a galley rows through a calm that holds a merchantman until her stores are gone', () => {
    const world = steady(1, 0, STRAIT);
    const galley = sail(world, { type: 'galley', at: 'West', to: 'East' });
    expect([galley.outcome, remarks(galley)]).toEqual(['arrived', expect.stringContaining('Under oars')]);
    const held = sail(world, { at: 'West', to: 'East', foodDays: 6 });
    expect(held.outcome).toBe('gave-up');
    expect(remarks(held)).toMatch(/Becalmed[^]*Stores are low[^]*no food left/);
  });

  it('a ship that is weather-bound for good gives up in port', () => {
    const { outcome, distanceKm } = sail(steady(100, 0, STRAIT), { at: 'West', to: 'East' });
    expect([outcome, distanceKm]).toEqual(['gave-up', 0]);
  });

  it('a ship with no anchor is driven ashore by a gale, and one with anchors lasts longer', () => {
    const world = steady(82, 270, { map: STRAIT.map });
    const lost = sail(world, { at: '0704', to: '0204', anchors: 0 });
    expect([lost.outcome, remarks(lost)]).toEqual(['wrecked', expect.stringContaining('driven ashore')]);
    expect(sail(world, { at: '0704', to: '0204' }).hours).toBeGreaterThan(lost.hours);
  });

  it('a ship under full sail in a fresh wind loses a mast, and shows the dice', () => {
    const { entries } = sail(steady(35, 270, STRAIT), { at: 'West', to: 'East', order: 'full-sail' }, true);
    const mishap = entries.find((entry) => entry.text.startsWith('Driven too hard'));
    expect(mishap.steps[0]).toMatchObject({ text: 'overspeed', dice: { sides: 100 } });
  });

  it('a reckless captain is caught under sail by force 10 for half an hour, and an ordinary one is not', () => {
    const pins = [
      { date: '1492-05-01', hours: '0-9', windKmh: 30, windFromDeg: 270 },
      { date: '1492-05-01', hours: '9-24', windKmh: 95, windFromDeg: 270 },
    ];
    const torn = (captain) =>
      sail(steady(0, 0, { pins }), { at: 'home', to: '300 km east, 0 km north', captain }).entries.filter(
        ({ text }) => text.includes('splits sails'),
      );
    expect([torn('reckless').length, torn('ordinary').length]).toEqual([1, 0]);
  });

  it('a dismasted ship rigs a jury mast and limps in', () => {
    const journey = sail(steady(30, 270, STRAIT), { at: '0504', to: 'East', mastPoints: 0, sailPoints: 40 });
    expect([journey.outcome, remarks(journey)]).toEqual(['arrived', expect.stringContaining('jury rig')]);
  });
});

describe('from Westhaven to Eastport', () => {
  it.each(SYSTEM_IDS)(
    'a ship arrives under %s, with a line a day, whether or not the dice are shown',
    (system) => {
      const world = archipelago({ system, storms: { perYear: 0 } });
      const journey = sail(world, CROSSING);
      expect(journey.outcome).toBe('arrived');
      expect(journey.entries.filter(({ kind }) => kind === 'day').length).toBeGreaterThanOrEqual(
        Math.floor(journey.hours / 24) - 1,
      );
      expect(sail(world, CROSSING, true).track).toEqual(journey.track);
    },
  );

  it('an ordinary captain arrives at least 97 times in 100 with no cyclone', () => {
    expect(odds(archipelago({ storms: { perYear: 0 } }), CROSSING, 100).arrivedPct).toBeGreaterThanOrEqual(
      97,
    );
  });

  it('the way out differs from the way home', () => {
    const world = archipelago();
    const [out, home] = [CROSSING, { at: 'Eastport', to: 'Westhaven' }].map((spec) =>
      shipOf(world, spec).route(),
    );
    expect(out.points).not.toEqual(home.points.toReversed());
    expect(Math.abs(out.hours / home.hours - 1)).toBeGreaterThan(0.1);
  });

  it('she calls at a waypoint, and fills her stores there', () => {
    const journey = sail(archipelago(), { ...CROSSING, via: ['Gullholm'] });
    expect(remarks(journey)).toMatch(/calls at Gullholm[^]*anchor at Eastport/);
  });

  it('the odds take no notice of the campaign’s pins', () => {
    const pinned = archipelago({ pins: [{ date: '1492-05-01', to: '1492-06-01', windKmh: 150 }] });
    expect(odds(pinned, CROSSING, 10)).toEqual(odds(archipelago(), CROSSING, 10));
  });

  it('the captain does not act on weather that has yet to come', () => {
    const until = (world) =>
      sail(world, CROSSING)
        .entries.filter(({ tick }) => tick < world.dayNumber('1492-05-06') * 48)
        .map(({ text, xKm, yKm }) => [text, xKm, yKm]);
    expect(until(archipelago({ pins: [{ date: '1492-05-06', windKmh: 150 }] }))).toEqual(
      until(archipelago()),
    );
  });
});

describe('on any map', () => {
  const coasts = fc.record({
    cells: fc.array(fc.constantFrom('~', '~', '~', '*', '.'), { minLength: 64, maxLength: 64 }),
    hexKm: fc.constantFrom(1.6, 9.7, 111),
    tops: fc.constantFrom('flat', 'pointy'),
    system: fc.constantFrom(...SYSTEM_IDS),
    type: fc.constantFrom('cog', 'galley', 'extreme-clipper'),
  });

  it('a ship reaches her mark if there is a way, and never crosses land', () => {
    fc.assert(
      fc.property(coasts, ({ cells, hexKm, tops, system, type }) => {
        const terrain = times(8, (row) => cells.slice(8 * row, 8 * row + 8).join('')).join('\n');
        const world = createWorld({
          system,
          storms: { perYear: 0 },
          map: { hexKm, tops, latitudeDeg: 20, terrain: `~${terrain.slice(1, -1)}~` },
        });
        const vessel = shipOf(world, { type, at: '0101', to: '0808', foodDays: 300, waterDays: 300 });
        fc.pre(
          vessel.passage.chart.courseTo(vessel.passage.marks[0], world.today).hoursFrom(vessel.state) <
            Infinity,
        );
        const { outcome, track } = journeyOf(vessel, world);
        const { map } = world.geography;
        const points = track
          .slice(1)
          .flatMap((to, index) => times(20, (part) => pointToward(track[index], to, (part + 0.5) / 20)));
        // Positions are kept to the metre, so a track along a shore may seem a metre inside it.
        const inland = (point) =>
          [0, 90, 180, 270]
            .map((deg) => pointOn(point, deg, 0.003))
            .every(({ xKm, yKm }) => !map.isWater(map.hexAt(xKm, yKm)));
        expect(points.filter(inland)).toEqual([]);
        expect(outcome).not.toBe('gave-up');
      }),
      { numRuns: 40 },
    );
  });

  it('a week on 6-mile hexes goes as far as a week should', () => {
    const terrain = times(12, (row) =>
      times(170, (column) => (column % 30 === 15 && row % 11 > 2 ? '.' : '~')).join(''),
    ).join('\n');
    const world = steady(25, 270, { map: { hexMiles: 6, tops: 'pointy', terrain } });
    const { outcome, hours, distanceKm } = sail(world, { at: '1.6', to: '170.6' });
    expect(outcome).toBe('arrived');
    expect(hours / 24).toBeCloseTo(7, 0);
    expect(distanceKm / (169 * 9.656)).toBeLessThan(1.15);
  });

  it('under dice winds, a captain who stands off for the evening wind is in harbour sooner', () => {
    const terrain = times(32, (row) => (row < 8 ? '.'.repeat(40) : '.'.repeat(8) + '~'.repeat(32))).join(
      '\n',
    );
    const world = createWorld({
      system: 'threshold',
      climate: 'sydney',
      storms: { perYear: 0 },
      map: { hexMiles: 6, terrain },
    });
    const hours = (standOff) => {
      const vessel = shipOf(world, { at: '1024', to: '2008', standOff });
      return mean(times(60, (day) => journeyOf(vessel.copyAt(vessel.state.tick + 48 * day), world).hours));
    };
    expect(hours(true)).toBeLessThan(hours(false) - 0.5);
  });
});

describe('a voyage that cannot be made', () => {
  const world = archipelago();
  it.each([
    [{ at: 'Westhaven', to: '0206' }, 'is landlocked'],
    [{ at: 'Westhaven', to: 'High Tarn' }, 'no route by water'],
    [{ ...CROSSING, type: 'raft' }, 'cannot move: she has no masts, and she has no rowers'],
    [{ ...CROSSING, order: 'row' }, 'cannot be rowed'],
    [{ ...CROSSING, hullPoints: 0 }, 'she is a wreck'],
    [{ ...CROSSING, cargoTonnes: 900 }, 'holds 250 tonnes'],
    [{ at: 'Westhaven' }, 'nowhere to go'],
  ])('says why: %j', (spec, why) => {
    expect(() => shipOf(world, spec, { raft: { masts: 0 } }).route()).toThrow(why);
  });
});

it.each(SYSTEM_IDS)(
  'under %s, the noon line calls the waves a sea only if the wind has raised them',
  (system) => {
    const log = remarks(sail(steady(45, 270, { system }), { at: 'home', to: '926 km east, 0 km north' }));
    const nouns = log.match(/(?<=^Wind .* )(sea|swell)(?=\.)/gm);
    expect(new Set(nouns)).toEqual(new Set([system === 'natural' ? 'sea' : 'swell']));
  },
);
