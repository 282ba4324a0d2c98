import type { OpenCampaign } from '../../../campaign/campaign.ts';
import { placedStorms, placeStorm as addStorm } from '../../../campaign/storms.ts';
import { presetIds } from '../../../climate/presets/presets.ts';
import { compassPoint } from '../../../core/compass.ts';
import { at, times } from '../../../core/lists.ts';
import { readTerrain, TERRAINS } from '../../../map/terrain.ts';
import { placeName, windPhrase } from '../../../report/forecast/phrases.ts';
import { chartSvg, measuresFor } from '../../../report/map/chart.ts';
import { measuresIn } from '../../../core/measures.ts';
import type { PlacedStormSpec } from '../../../storm/spec.ts';
import { SKY_LABELS, skyOfHour } from '../../../words/sky.ts';
import { shortDate } from '../../engine/glance.ts';
import { stormWords } from '../../ui/storm-words.ts';
import { printable, tracksAt, type Scene } from './frame.ts';
import { inkedRegions } from './regions.ts';

export { removeStorm } from '../../../campaign/storms.ts';
export { paintClimate } from '../../../campaign/map-paint.ts';
export { removePlace, setPlace } from '../../../campaign/places.ts';
export { frame } from './frame.ts';

/** Pins are laid over storms, so the GM must hear if one is on the day that the eye passes. */
export function placeStorm(open: OpenCampaign, storm: PlacedStormSpec) {
  const { world } = open;
  const placed = addStorm(open, storm);
  const pins =
    storm.over === undefined ? [] : world.layers.pinsOn(world.site(storm.over), world.dayNumber(storm.date));
  return { ...placed, pinned: pins.length > 0 };
}

/** All that the page knows of the map; undefined if there is none. */
export function facts({ campaign, world }: OpenCampaign) {
  const { map, home, places } = world.geography;
  if (!map || !campaign.map) return undefined;
  const { columns, rows, hexKm, tops, shifted, firstColumn, firstRow } = map;
  const { name, hexMiles, hexNmi, latitudeDeg, longitudeDeg, edges, legend = {} } = campaign.map;
  const symbols = new Set([...Object.values(TERRAINS).map(({ symbol }) => symbol), ...Object.keys(legend)]);
  return {
    layout: { columns, rows, hexKm, tops, shifted, firstColumn, firstRow },
    hexWords: measuresFor({ view: map }, campaign.units).distance.text(hexKm),
    survey: { name, hexKm: campaign.map.hexKm, hexMiles, hexNmi, latitudeDeg, edges },
    onGlobe: longitudeDeg !== undefined,
    middleDeg: Math.round((map.northDeg + map.southDeg) / 2),
    homeHex: home.hex,
    places: places.map(({ id, name, hex, port }) => ({ id, name, hex, port })),
    terrains: readTerrain([...symbols].join(''), legend).terrains,
    regions: inkedRegions(campaign.map),
    storms: placedStorms(campaign).map(({ name = '', date, at, over }) => {
      const day = world.dayNumber(date);
      return { name, day, words: `${world.calendar.written(day)}, ${placeName(world.site(over ?? at))}` };
    }),
  };
}

export type Facts = NonNullable<ReturnType<typeof facts>>;

/** What a new map starts from. */
export function homeClimate({ campaign, world }: OpenCampaign) {
  const { name, latitudeDeg } = world.geography.home.climate;
  return { name, latitudeDeg: Math.round(latitudeDeg), ownMaking: typeof campaign.climate === 'object' };
}

export const climateIds = (): string[] => presetIds();

/** One place or hex at one hour. */
export function spot(
  { campaign, world }: OpenCampaign,
  place: string | undefined,
  day: number,
  hour: number,
) {
  const { site, hours, summary, sun } = world.day(day, place);
  const now = at(hours, hour);
  const time = day + hour / world.calendar.hoursPerDay;
  const measures = measuresIn(campaign.units, site.atSea);
  const { temperature, rain, waves, speed, height } = measures;
  const current = site.atSea ? world.seas.surfaceAt(site, time) : undefined;
  const sky = skyOfHour(now);
  return {
    name: site.name,
    date: world.calendar.written(day),
    sky,
    night:
      hour < (sun.sunriseHour ?? (sun.daylightHours > 0 ? 0 : Infinity)) ||
      hour > (sun.sunsetHour ?? Infinity),
    temperature: temperature.text(now.temperatureC),
    summary,
    ground: [site.terrain, site.heightM > 0 && height.text(site.heightM)].filter((each) => each !== false),
    readings: [
      SKY_LABELS[sky] + (now.precipitationMm > 0 ? `, ${rain.text(now.precipitationMm)} per hour` : ''),
      `wind ${windPhrase(now, measures)}`,
      site.openness && `waves ${waves.text(world.seas.heightAt(site, time))}`,
      current &&
        speed.value(current.speedKmh) > 0 &&
        `current ${speed.text(current.speedKmh)} to the ${compassPoint(current.towardsDeg)}`,
      now.storm && stormWords(now.storm),
    ].filter((each) => typeof each === 'string'),
  };
}

export const chart = (open: OpenCampaign, { time, layers }: Scene): string =>
  chartSvg(open.world, {
    time,
    units: open.campaign.units,
    layers: printable(layers),
    tracks: tracksAt(open, time),
  });

export const dates = ({ world }: OpenCampaign, from: number, count: number): string[] =>
  times(count, (index) => shortDate(world.calendar, from + index));
