import { describe, expect, it } from 'vitest';
import { createWorld } from '../world/world.ts';
import { setOut } from './set-out.ts';
import { planMarch, planVoyage } from './trips.ts';

const world = createWorld({
  today: '1492-06-01',
  climate: 'paris',
  map: { hexMiles: 6, tops: 'pointy', terrain: '..~~~\n..~~~\n..~~~' },
  home: 'Haven',
  places: { Haven: { hex: '0202', port: true } },
});

describe('a journey to where it starts', () => {
  it('is refused, by the name of the place or by its hex', () => {
    expect(() => planVoyage(world, { at: 'Haven', to: 'Haven' })).toThrow('she is already at "Haven"');
    expect(() => planMarch(world, { at: 'Haven', to: '0202' })).toThrow('they are already at "0202"');
  });

  it('is refused when a distance falls short of the next hex', () => {
    const beyond = { distance: 1, headingDeg: 270, units: undefined };
    const outset = { section: 'parties', name: 'test', spec: { at: 'Haven' }, isNew: true, beyond };
    expect(() => setOut({}, world, { ...outset, when: { day: world.today, hour: 6 } })).toThrow(
      'leave the hex',
    );
  });

  it('is a round trip if it has a waypoint', () => {
    expect(planMarch(world, { at: 'Haven', via: ['0101'], to: 'Haven' }).log().distanceKm).toBeGreaterThan(
      20,
    );
  });
});
