import { SEASONS } from '../../../calendar/calendar.ts';
import type { Campaign, OpenCampaign } from '../../../campaign/campaign.ts';
import { edit } from '../../../campaign/edit.ts';
import type { Climate } from '../../../climate/climate.ts';
import { CURVE_POINTS } from '../../../climate/curve.ts';
import { searchPresets } from '../../../climate/presets/search.ts';
import { resolveClimate } from '../../../climate/resolve.ts';
import { eightPointsOf, restate } from '../../../climate/restate.ts';
import type { ClimateSpec } from '../../../climate/spec.ts';
import { unplaced } from '../../../core/errors.ts';
import { memo, times } from '../../../core/lists.ts';
import { mod } from '../../../core/maths.ts';
import { unitsOf } from '../../../core/units.ts';
import type { fitFiles } from '../../../formats/records/read.ts';
import type { Site } from '../../../map/site.ts';
import { climateTable, climateYearOf, phasesOfYear } from '../../../report/climate-year.ts';
import { diceTableOf, diceTableReport } from '../../../report/dice-table.ts';
import { placeName } from '../../../report/forecast/phrases.ts';
import { measuresIn, type Measures } from '../../../core/measures.ts';
import type { TableDice } from '../../../weather/events/derive.ts';
import { normalsAtHeight } from '../../../world/normals.ts';

const THUMBNAIL_STEPS = 12;
/** About a degree. */
const NOTICED_M = 150;

const TABLES_STYLE = `
html { font-size: 10.5pt }
.table { break-inside: avoid; margin-bottom: 6mm }
h2 { font-size: 13pt }
th { font-weight: 700 }
th, td { padding: 0.7mm 3mm 0.7mm 0; border-bottom: 0.2mm solid #888; vertical-align: top }
td:not(:last-child) { white-space: nowrap }
td:last-child { width: 70% }
.note { display: inline; margin-right: 0.3em; font-style: italic }`;

/** From midwinter, whichever the hemisphere, so that any two can be compared. */
const thumbnailOf = memo((id: string) => {
  const climate = resolveClimate(id);
  return times(THUMBNAIL_STEPS + 1, (step) => {
    const { highC, lowC, precipitationMmPerDay } = climate.normalsAt((step / THUMBNAIL_STEPS) % 1);
    return { highC, lowC, precipitationMmPerDay };
  });
});

export const presets = (_: OpenCampaign, query: string) =>
  searchPresets(query).map(({ id, name, country, description }) => ({
    ...{ id, name, country, description },
    year: thumbnailOf(id),
  }));

export type Preset = ReturnType<typeof presets>[number];

function climateOfPlace({ places }: Campaign, name: string) {
  const entry = places?.[name];
  return typeof entry === 'string' ? entry || undefined : entry?.climate;
}

/** A site's climate at the site's own height. */
const climateAt = (site: Site): Climate => ({
  ...site.climate,
  heightM: site.heightM,
  normalsAt: (seasonPhase) => normalsAtHeight(site, seasonPhase),
});

/** A place's climate as the campaign has it. One that the map works out is written out in figures. */
export function current({ campaign, world }: OpenCampaign, place: string | undefined) {
  const { geography } = world;
  const site = world.site(place);
  const named = geography.places.includes(site) ? site.name : undefined;
  const own = named === undefined ? undefined : climateOfPlace(campaign, named);
  const given = own ?? (geography.map ? undefined : campaign.climate);
  const spec: ClimateSpec =
    typeof given === 'string'
      ? { like: given }
      : (given ?? { ...restate(climateAt(site)), ...(geography.map && { name: placeName(site) }) });
  return {
    spec,
    place: placeName(site),
    /** The named place that a new climate is most likely meant for. */
    target: own !== undefined || geography.map ? named : undefined,
    hasOwn: own !== undefined,
    places: geography.places.map(({ name }) => name),
  };
}

export type Current = ReturnType<typeof current>;

/** How a place on the map, or at another height, would differ from the climate's chart. */
function cautionsFor(climate: Climate, site: Site, { height }: Measures): string[] {
  if (site.hex === undefined) return [];
  const aboveM = site.heightM - climate.heightM;
  const name = placeName(site);
  const way = aboveM > 0 ? 'higher, and so is colder' : 'lower, and so is warmer';
  return [
    ...(Math.abs(aboveM) >= NOTICED_M ? [`${name} lies ${height.text(Math.abs(aboveM))} ${way}.`] : []),
    ...(site.latitudeDeg < 0 !== climate.latitudeDeg < 0
      ? [`${name} is in the other hemisphere, so there these seasons come half a year later.`]
      : []),
  ];
}

export function study({ campaign, world }: OpenCampaign, spec: ClimateSpec, place: string | undefined) {
  const { calendar, today } = world;
  const units = unitsOf(campaign);
  const climate = unplaced(() => resolveClimate(spec));
  const year = climateYearOf(climate, calendar, today);
  const { days } = calendar.spanOfYear(calendar.dateOf(today).year);
  const opens = phasesOfYear(calendar, today, climate.latitudeDeg)(0);
  const monthAt = (phase: number) => {
    const share = (mod(phase - opens, 1) * calendar.seasonYearDays) / days;
    return year.months.findLast(({ startShare }) => startShare <= share)?.name ?? '';
  };
  return {
    year,
    table: climateTable(year, units),
    cautions: cautionsFor(climate, world.site(place), measuresIn(units)),
    restated: restate(climate),
    points: eightPointsOf(climate),
    /** The month that each of the eight points falls in. */
    pointMonths: CURVE_POINTS.map((_, eighth) => monthAt(eighth / 8)),
  };
}

export type Study = ReturnType<typeof study>;

/** Gives a climate to a named place, or else to the campaign. With no spec, it takes the place's own away. */
export function use(
  { text, campaign }: OpenCampaign,
  spec: ClimateSpec | undefined,
  name: string | undefined,
) {
  const stated = Object.values(spec ?? {}).filter((value) => value !== undefined);
  const climate = (stated.length === 1 && spec?.like) || spec;
  if (name === undefined) return edit(text, [['climate'], climate]);
  return typeof campaign.places?.[name] === 'object'
    ? edit(text, [['places', name, 'climate'], climate])
    : edit(text, [['places', name], { climate }]);
}

export function diceTables({ campaign }: OpenCampaign, spec: ClimateSpec, dice: TableDice) {
  const climate = resolveClimate(spec);
  return SEASONS.map((season) => diceTableReport(diceTableOf(climate, season, dice), unitsOf(campaign)));
}

export async function diceTablesHtml(open: OpenCampaign, spec: ClimateSpec, dice: TableDice) {
  const { htmlFile, htmlTable } = await import('../../../report/almanac/paper.ts');
  return htmlFile('Weather dice tables', TABLES_STYLE, diceTables(open, spec, dice).map(htmlTable));
}

/** The readers are loaded only for a GM who has records. */
export const fit = async (_: OpenCampaign, files: readonly File[], options: Parameters<typeof fitFiles>[1]) =>
  (await import('./fit.ts')).fitDropped(files, options);
