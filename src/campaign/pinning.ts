/** Adding and removing pins. A new pin on a played day amends the log. */
import { unplaced } from '../core/errors.ts';
import type { Site } from '../map/site.ts';
import { Day } from '../world/day.ts';
import { siteStillThere } from '../world/log.ts';
import { resolvePin, type Pin } from '../world/pins.ts';
import type { PinSpec } from '../world/spec.ts';
import type { World } from '../world/world.ts';
import { campaignWorld } from './campaign-world.ts';
import type { OpenCampaign } from './campaign.ts';
import { edit, END, type Change } from './edit.ts';
import { playedOf, withRows } from './play.ts';

/** `pinned` is the world with the pin and without the log, in which the sea answers a pinned wind. */
function amended(world: World, pinned: World, pin: Pin, site: Site, day: number): Day {
  const before = world.day(day, site);
  const shape = world.layers.pin(before.shape, site, day, [pin]);
  const sameWind = shape.weather.windKmh === before.windKmh;
  const source = {
    ...pinned.source,
    shapeAt: () => shape,
    seaAt: () => (sameWind ? before.sea : pinned.seas.on(site, day)),
  };
  return new Day(source, site, day, shape.weather);
}

function amendLog({ campaign, world }: OpenCampaign, spec: PinSpec, pin: Pin): Change[] {
  const { log } = world.layers;
  const covered = log.siteIds.flatMap((siteId) => {
    const site = siteStillThere(world.geography, siteId);
    const days = log.daysAt(siteId).days.filter((day) => day >= pin.firstDay && day <= pin.lastDay);
    return site && pin.covers(site) && days.length > 0 ? [{ site, days }] : [];
  });
  if (covered.length === 0) return [];
  const pinned = campaignWorld({
    ...campaign,
    pins: [...(campaign.pins ?? []), spec],
    log: { ...campaign.log, days: {} },
  });
  return covered.map(({ site, days }) =>
    withRows(
      log.daysAt(site.id),
      new Map(days.map((day) => [day, [playedOf(amended(world, pinned, pin, site, day))]])),
    ),
  );
}

export function addPin(open: OpenCampaign, spec: PinSpec): string {
  const { calendar, geography } = open.world;
  const pin = unplaced(() => resolvePin(spec, calendar, geography));
  return edit(open.text, [['pins', END], spec], ...amendLog(open, spec, pin));
}

/** Pins the days to a draw that the campaign has not used. */
export function reroll(open: OpenCampaign, scope: Pick<PinSpec, 'date' | 'to' | 'at' | 'radius'>): string {
  const last = (open.campaign.pins ?? []).reduce((most, { draw = 0 }) => Math.max(most, draw), 0);
  return addPin(open, { ...scope, draw: last + 1 });
}

/** The indexes of the pins that hold on a day, anywhere or at one site. */
export function pinsOnDay({ campaign, world }: OpenCampaign, day: number, site?: Site): number[] {
  return (campaign.pins ?? []).flatMap((spec, index) => {
    const pin = resolvePin(spec, world.calendar, world.geography);
    return day >= pin.firstDay && day <= pin.lastDay && (!site || pin.covers(site)) ? [index] : [];
  });
}

/** Takes away the pins with these indexes. Played days stay as they were played. */
export function removePins({ text, campaign }: OpenCampaign, indexes: readonly number[]): string {
  if (indexes.length === campaign.pins?.length) return edit(text, [['pins'], undefined]);
  return indexes
    .toSorted((a, b) => b - a)
    .reduce((edited, index) => edit(edited, [['pins', index], undefined]), text);
}
