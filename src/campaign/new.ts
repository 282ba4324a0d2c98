/** The text of a new campaign, with a comment on each thing that a GM may want to change. */
import { resolveCalendar } from '../calendar/resolve.ts';
import type { ClimateSpec } from '../climate/spec.ts';
import { unplaced } from '../core/errors.ts';
import { keyOf } from '../core/hash.ts';
import type { Units } from '../core/units.ts';
import type { SystemId } from '../map/site.ts';
import { toYaml } from './edit.ts';
import { check } from './read.ts';
import { FORMAT } from './schema/campaign.ts';
import { effectsSchema } from './schema/effects.ts';

export interface NewCampaign {
  /** The library never picks one, since it has no chance of its own. */
  readonly seed?: string | number;
  readonly name?: string;
  readonly system?: SystemId;
  readonly climate?: string | ClimateSpec;
  /** A built-in calendar's id. */
  readonly calendar?: string;
  readonly date?: string;
  readonly units?: Units;
  /** The name of an effects pack. */
  readonly effects?: string;
  /** `archipelago`, or a piece of Earth. */
  readonly map?: string;
  /** A map is about to be imported, and will bring places and climates of its own. */
  readonly awaitsMap?: boolean;
}

const PLACES_HINT = `# Places with weather of their own. See one with: weatherglass forecast --at Keep
# places:
#   Keep: { climate: highland, heightM: 1800 }
#   Oasis: { climate: desert, system: pips }
`;

function section(comment: string, values: object): string {
  const yaml = toYaml(values);
  return yaml === '{}\n' ? '' : `# ${comment}\n${yaml}`;
}

export async function newCampaign(options: NewCampaign): Promise<string> {
  const {
    name,
    seed = 'weatherglass',
    system = 'natural',
    calendar = 'gregorian',
    date,
    units = 'metric',
  } = options;
  const dates = unplaced(() => resolveCalendar(calendar));
  const today = dates.numeric(date === undefined ? dates.firstDay : dates.parse(date, dates.firstDay));
  const effects = unplaced(() => check(effectsSchema, options.effects ?? 'old-school'));
  const { map: mapName } = options;
  const made =
    mapName === undefined
      ? undefined
      : await (await import('../map/make/make-map.ts')).makeMap(mapName, keyOf(String(seed)));
  // A map's land takes its climates from its latitudes, unless the GM names one.
  const mapped = made !== undefined || options.awaitsMap;
  const climate = options.climate ?? (mapped ? undefined : 'temperate');
  return [
    section('A Weatherglass campaign. Edit it freely: your comments are kept.', { format: FORMAT, name }),
    section('The same seed gives the same weather. Keep it from your players.', { seed }),
    section('natural, or a dice system: threshold, pips or events.', { system }),
    section('Find another with: weatherglass climate list. Adjust one in a line: bergen, warmer 3', {
      climate,
    }),
    section('A built-in calendar, or your own months. Move today on with: weatherglass advance', {
      calendar,
      today,
    }),
    section('metric or imperial.', { units }),
    section('What the weather does in the game: old-school, 5e, or rules of your own.', { effects }),
    mapped ? section('The map has a symbol for each hex, and a row on each line.', made ?? {}) : PLACES_HINT,
  ]
    .filter(Boolean)
    .join('\n');
}
