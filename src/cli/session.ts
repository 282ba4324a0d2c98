/** Turns the shared flags into a world, a place and a day. */
import { existsSync } from 'node:fs';
import type { Campaign } from '../campaign/campaign.ts';
import { campaignWorld } from '../campaign/campaign-world.ts';
import type { Source } from '../campaign/source.ts';
import { resolveClimate } from '../climate/resolve.ts';
import type { ClimateSpec } from '../climate/spec.ts';
import { InputError, unplaced } from '../core/errors.ts';
import { unitsOf, type Units } from '../core/units.ts';
import type { Site } from '../map/site.ts';
import type { World } from '../world/world.ts';
import { readText } from './files.ts';
import { DEFAULT_CAMPAIGN, type SharedFlags } from './flags.ts';
import { whereabouts } from './whereabouts.ts';

export interface Session {
  /** The campaign, with any `--seed`, `--climate` and `--system` laid over it. */
  readonly campaign: Campaign;
  /** Its file, if there is one. */
  readonly source: Source | undefined;
  readonly world: World;
  /** `--at`, as the campaign would write it. */
  readonly at: string | undefined;
  /** `--at`, or home. */
  readonly site: Site;
  /** `--date`, or today. */
  readonly day: number;
  /** How far play has got. With no campaign to say, it is the day asked for. */
  readonly today: number;
  readonly units: Units;
}

/** Parts of a campaign are read on first use, so a mistake in it can come to light at any time. */
let opened: Source | undefined;

/** Gives a mistake in the open campaign its file and line. */
export const locate = (error: unknown): unknown => opened?.locate(error) ?? error;

/** Runs `read`, and names the flag in any mistake that it finds there. */
export function forFlag<T>(flag: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError && error.path.length === 0)
      throw new InputError(`${flag}: ${error.message}`);
    throw error;
  }
}

/** YAML and the schema are loaded only when there is a file to read. */
async function readSource(path: string): Promise<Source> {
  const { LIMITS, Source } = await import('../campaign/source.ts');
  const text = await readText(path, LIMITS.megabytes);
  if (text.trim() === '')
    throw new InputError(`${path}: this file is empty. Restore it from a copy, or delete it.`);
  return new Source(text, path);
}

/** `--climate`: a preset's id, or what a climate file holds. */
export async function climateFrom(idOrFile: string): Promise<string | ClimateSpec> {
  if (!/\.(ya?ml|json)$|[/\\]/i.test(idOrFile) && !existsSync(idOrFile)) {
    unplaced(() => resolveClimate(idOrFile));
    return idOrFile;
  }
  const source = await readSource(idOrFile);
  const climate = (await import('../campaign/campaign.ts')).readClimate(source);
  source.within(() => resolveClimate(climate));
  return climate;
}

const NEAR_DAYS = ['yesterday', 'today', 'tomorrow'];

/** A flag's date may also count from today, which a file's cannot. One with no year is in the year of `near`. */
export function dayFrom(world: World, text = 'today', near = world.today): number {
  const word = NEAR_DAYS.indexOf(text.trim().toLowerCase());
  if (word >= 0) return world.today + word - 1;
  return /^\s*[+-]\d+\s*$/.test(text)
    ? world.dayNumber(world.today + Number(text))
    : world.calendar.parse(text, near);
}

export const freshSeed = (): string => crypto.randomUUID().slice(-10);

/** What `--seed`, `--climate` and `--system` ask for. */
export async function overridesOf({
  seed,
  climate,
  system,
}: SharedFlags): Promise<Pick<Campaign, 'seed' | 'climate' | 'system'>> {
  return {
    ...(seed !== undefined && { seed }),
    ...(climate !== undefined && { climate: await climateFrom(climate) }),
    ...(system !== undefined && { system }),
  };
}

export async function openSession(flags: SharedFlags): Promise<Session> {
  const path = flags.campaign ?? (existsSync(DEFAULT_CAMPAIGN) ? DEFAULT_CAMPAIGN : undefined);
  const source = (opened = path === undefined ? undefined : await readSource(path));
  const saved = source && (await import('../campaign/campaign.ts')).readCampaign(source);
  const campaign = { ...saved, ...(await overridesOf(flags)) };
  const world = campaignWorld(campaign);
  const at = await whereabouts({ campaign, world }, flags.at);
  const site = forFlag('--at', () => world.site(at));
  const day = forFlag('--date', () => dayFrom(world, flags.date));
  const today = source ? world.today : day;
  return { campaign, source, world, at, site, day, today, units: flags.units ?? unitsOf(campaign) };
}
