import { describe, expect, it } from 'vitest';
import { KeyedDice, RecordedDice } from '../core/dice.ts';
import { times } from '../core/lists.ts';
import { KM_PER_NMI } from '../core/units.ts';
import { happens, percentile } from './checks.ts';
import { hullPush } from './drift.ts';
import { rowingKmh } from './oars.ts';
import { overspeedRisk } from './overspeed.ts';
import { capsizePct } from './perils.ts';
import { cutAwayMasts, loseMast, repair, takeWindDamage } from './points.ts';
import { resolveShip, SHIP_PRESETS } from './presets.ts';
import { shipRules } from './rolls.ts';
import { arcAt, arcsIn, arcsOf, safeKmh, sailing, turnLengths, turnModeOf } from './sailing.ts';
import { mastsStanding, soundCondition } from './ship.ts';
import { madeGoodKmh } from './tacking.ts';
import { damageDice, damageTaken, resistanceOf, rollWindDamage } from './wind-damage.ts';

const merchantman = resolveShip('merchantman');
const speed = (name, windKmh, angleDeg, changes = {}) => {
  const ship = resolveShip(name);
  return sailing(ship, { ...soundCondition(ship), ...changes }, windKmh, angleDeg).speedKmh;
};
const polarOf = (ship, windKmh) => ({
  arcs: arcsIn(ship, soundCondition(ship)),
  drivingKmh: windKmh,
  mostKmh: safeKmh(ship),
});

describe('the post’s examples', () => {
  it('gives two masts arcs of 40, 70 and 110 degrees, at 75, 57.5 and 33 percent', () => {
    expect(arcsOf(2, 'plain').map((arc) => [arc.toDeg, arc.efficiencyPct])).toEqual([
      [40, 75],
      [70, 57.5],
      [110, 33],
      [180, 0],
    ]);
  });

  it('checks 260% over the safe speed at 74% every 7 minutes, and 260% of it at 98% every 15', () => {
    expect(overspeedRisk(260)).toEqual({ chancePct: 74, everyMinutes: 7 });
    expect(overspeedRisk(160)).toEqual({ chancePct: 98, everyMinutes: 15 });
  });

  it('rolls 3, 6, 10 and 52 dice against the merchantman’s 34 in forces 5, 7, 9 and 10', () => {
    expect([5, 7, 9, 10].map((force) => damageDice(merchantman, 3, force))).toEqual([3, 6, 10, 52]);
    expect(resistanceOf(merchantman)).toBe(34);
  });

  it('does at most 278 points in force 10, and none when she is furled', () => {
    expect(damageTaken(merchantman, 52 * 6, false)).toBe(278);
    expect(damageTaken(merchantman, 52 * 6, true)).toBe(0);
  });

  it('does 2 points in force 7 on six sixes', () => {
    expect(rollWindDamage(new RecordedDice(0, [6, 6, 6, 6, 6, 6]), merchantman, 3, 7, false)).toBe(2);
  });

  it('halves the efficiency of a sail that is half gone', () => {
    expect(speed('merchantman', 13, 0, { sailPoints: merchantman.sailPoints / 2 })).toBeCloseTo(13 * 0.4);
  });

  it('doubles a turn with each mode, and takes a third of it for 30 degrees', () => {
    expect([turnLengths(4, 90), turnLengths(5, 90), turnLengths(5, 30)]).toEqual([8, 16, 16 / 3]);
    const clipper = resolveShip('extreme clipper');
    expect(turnModeOf(clipper, soundCondition(clipper, clipper.holdTonnes))).toBe(clipper.turnMode + 2);
  });
});

describe('sailing', () => {
  it('gives a boundary to the better arc', () => {
    const arcs = arcsOf(3, 'plain');
    expect([45, 46, 75, 120, 121].map((deg) => arcAt(arcs, deg).efficiencyPct)).toEqual([80, 65, 65, 36, 0]);
  });

  it('widens the tolerable arc of handy ships by 20 degrees, and of other one-masters by 10', () => {
    expect([arcsOf(1, 'handy'), arcsOf(3, 'handy'), arcsOf(1, 'plain')].map((arcs) => arcs[2].toDeg)).toEqual(
      [110, 140, 100],
    );
  });

  it('moves pinnaces and sloops in force 2, most ships in 3, and heavy or laden ones in 4', () => {
    const moves = (name, changes?) => [5, 12, 20, 21].map((kmh) => speed(name, kmh, 0, changes) > 0);
    expect(moves('sloop')).toEqual([false, true, true, true]);
    expect(moves('pinnace')).toEqual([false, true, true, true]);
    expect(moves('merchantman')).toEqual([false, false, true, true]);
    expect(moves('galleon')).toEqual([false, false, false, true]);
    expect(moves('merchantman', { cargoTonnes: 250 })).toEqual([false, false, false, true]);
  });

  it('lets barques, pinnaces and jury rigs creep into the wind', () => {
    expect([speed('barque', 30, 180), speed('pinnace', 30, 180), speed('merchantman', 30, 180)]).toEqual([
      3, 3, 0,
    ]);
    expect(speed('merchantman', 30, 180, { juryRig: true })).toBeCloseTo(2.25);
  });

  it('carries half her sail in force 8, a quarter in 9, and none in 10', () => {
    expect([70, 80, 90].map((kmh) => speed('barque', kmh, 180))).toEqual([3.5, 2, 0]);
  });

  it.each([21, 25, 30])('gives the merchantman Casson’s speeds in a force 4 of %i km/h', (windKmh) => {
    const [fair, foul] = [0, 180].map((deg) => madeGoodKmh(polarOf(merchantman, windKmh), deg) / KM_PER_NMI);
    expect(fair).toBeGreaterThanOrEqual(4);
    expect(fair).toBeLessThanOrEqual(6);
    expect(foul).toBeGreaterThan(1.5);
    expect(foul).toBeLessThan(3);
  });

  it('rows at 3 mph times capacity over weight, and not at all unless capacity is the greater', () => {
    const galley = { ...resolveShip('galley'), rowers: 100, rowerKg: 900 };
    expect(rowingKmh(galley, soundCondition(galley))).toBeCloseTo(4.828 * 1.5, 2);
    expect(rowingKmh(galley, soundCondition(galley, 30))).toBe(0);
    expect(rowingKmh({ ...galley, rowerKg: 9000 }, soundCondition(galley))).toBe(safeKmh(galley));
  });

  it('pushes a sleek hull most abeam, and a broad one most from astern', () => {
    expect(hullPush({ ...merchantman, lengthM: 90 })).toEqual({ abeamPct: 25, foreAndAftPct: 3 });
    expect(hullPush({ ...merchantman, lengthM: 15 })).toEqual({ abeamPct: 3, foreAndAftPct: 10 });
  });
});

describe.each(SHIP_PRESETS)('the $name', (ship) => {
  it('is not harmed by force 5', () => {
    expect(damageTaken(ship, 6 * damageDice(ship, ship.masts, 5), false)).toBe(0);
  });

  it('gains to windward, and can be rowed laden if she has oars', () => {
    expect(madeGoodKmh(polarOf(ship, 25), 180)).toBeGreaterThan(1);
    expect(rowingKmh(ship, soundCondition(ship, ship.holdTonnes)) > 0).toBe(ship.rowers > 0);
  });
});

describe('damage', () => {
  it('reaches the hull only when the rig is gone', () => {
    const condition = soundCondition(merchantman);
    takeWindDamage(condition, merchantman.sailPoints + merchantman.mastPoints);
    expect(condition).toMatchObject({ sailPoints: 0, mastPoints: 0, hullPoints: 300 });
    takeWindDamage(condition, 10);
    expect(condition.hullPoints).toBe(290);
  });

  it('needs a port to step a new mast', () => {
    const condition = soundCondition(merchantman);
    loseMast(merchantman, condition);
    times(30, () => repair(merchantman, condition, 'lyingTo'));
    expect([mastsStanding(merchantman, condition), condition.sailPoints]).toEqual([
      2,
      merchantman.sailPoints,
    ]);
    times(30, () => repair(merchantman, condition, 'inPort'));
    expect(condition).toEqual(soundCondition(merchantman));
  });

  it('capsizes a ship more readily beam-on, and less with her masts cut away', () => {
    const condition = soundCondition(merchantman);
    cutAwayMasts(merchantman, condition);
    const pct = (masts, beamOn) => capsizePct(merchantman, 11, { masts, beamOn, furled: true });
    expect(pct(3, true)).toBeGreaterThan(pct(3, false));
    expect(pct(mastsStanding(merchantman, condition), false)).toBe(pct(3, false) / 2);
  });

  it('meets a chance with a fraction as often as it should', () => {
    const check = percentile('test', 'test');
    const met = times(50_000, (key) => happens(new KeyedDice(key), check, 1.4)).filter(Boolean).length;
    expect(met / 500).toBeCloseTo(1.4, 0.6);
  });
});

describe('a GM’s own ship', () => {
  const types = { 'Sea Wolf': { like: 'sloop', masts: 2, class: 20 } };

  it('takes what is left out from a preset, and is found by the rolls', () => {
    expect(resolveShip('sea-wolf', types)).toMatchObject({
      masts: 2,
      class: 20,
      rig: 'handy',
      mastPoints: 120,
    });
    const sail = shipRules(types).find((rule) => rule.id === 'sail');
    const { values } = sail.run(
      { ship: 'sea wolf', wind: 55, angle: 300, shift: 0 },
      new KeyedDice(0),
      undefined,
    );
    expect(values).toMatchObject({ efficiencyPct: 57.5, speedKmh: 14.82, damageDice: 4, resistance: 30 });
  });

  it('is suggested when misspelt', () => {
    expect(() => resolveShip('sea wulf', types)).toThrow('Did you mean "Sea Wolf"?');
  });
});
