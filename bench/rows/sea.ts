import { times } from '../../src/core/lists.ts';
import { createWorld } from '../../src/world/world.ts';
import { medianMs, type Row } from '../row.ts';

const DAYS = 36_500;

/** A voyage's step has about 0.6 of a yardstick roll for everything. */
function hourly(work: string, method: 'heightAt' | 'currentAt'): Row {
  return {
    work: `${work}, hour after hour`,
    unit: 'yardsticks',
    target: { least: 5 },
    measure(rollMs) {
      const world = createWorld({ climate: 'tropical-ocean' });
      const site = world.site();
      const hours = times(24 * 365, (hour) => world.today + hour / 24);
      return (rollMs * hours.length) / medianMs(() => hours.map((time) => world.seas[method](site, time)));
    },
  };
}

export const rows: Row[] = [
  hourly("the sea's height", 'heightAt'),
  hourly('the current', 'currentAt'),
  {
    work: 'looking for storms where they are rare',
    unit: 'yardsticks',
    target: { least: 160 },
    measure(rollMs) {
      const world = createWorld({ climate: 'desert' });
      const site = world.site();
      let day = 0;
      const century = () => {
        for (const end = day + DAYS; day < end; day++) world.storms.touches(site, day);
      };
      return (rollMs * DAYS) / medianMs(century);
    },
  },
];
