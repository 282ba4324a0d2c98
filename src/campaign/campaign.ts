import { InputError } from '../core/errors.ts';
import type { ClimateSpec } from '../climate/spec.ts';
import type { Units } from '../core/units.ts';
import type { PartySpec } from '../journey/land/spec.ts';
import type { VesselSpec } from '../journey/sea/spec.ts';
import type { ShipTypes } from '../ship/presets.ts';
import type { CycleSpec } from '../weather/threshold/cycle.ts';
import type { WorldSpec } from '../world/spec.ts';
import type { World } from '../world/world.ts';
import { campaignWorld } from './campaign-world.ts';
import { readAs } from './read.ts';
import { campaignSchema, FORMAT } from './schema/campaign.ts';
import { climateSchema } from './schema/climate.ts';
import { Source } from './source.ts';

/** A campaign file, as plain data. */
export interface Campaign extends WorldSpec {
  format?: number;
  name?: string;
  /** The hour of today at which play stopped for orders. */
  hour?: number;
  units?: Units;
  cycles?: Record<string, CycleSpec>;
  shipTypes?: ShipTypes;
  ships?: Record<string, VesselSpec>;
  parties?: Record<string, PartySpec>;
  /** Where the ships and parties have been, a row a line. */
  legs?: string;
}

/** A campaign's text with what it says. Edits take one of these and give a new text. */
export interface OpenCampaign {
  readonly text: string;
  readonly campaign: Campaign;
  readonly world: World;
}

/** Checks a campaign's form. `createWorld` checks its meaning. */
export function readCampaign(source: Source): Campaign {
  const format = Number(source.valueAt('format'));
  if (format > FORMAT) {
    const message = `this campaign is in format ${format}, and this Weatherglass reads up to format ${FORMAT}. Update Weatherglass to open it.`;
    throw source.locate(new InputError(message, ['format']));
  }
  return readAs(campaignSchema, source);
}

/** Reads a climate file, such as `climate fit` writes. */
export const readClimate = (source: Source): string | ClimateSpec => readAs(climateSchema, source);

/** @throws InputError that names the file and line of the first mistake. */
export function openCampaign(text: string, fileName?: string): OpenCampaign {
  const source = new Source(text, fileName);
  const campaign = readCampaign(source);
  return { text, campaign, world: source.within(() => campaignWorld(campaign)) };
}

/**
 * Reads the text of a campaign file, for `createWorld`.
 * @throws InputError that names the file and line of the first mistake.
 */
export const parseCampaign = (text: string, fileName?: string): Campaign =>
  openCampaign(text, fileName).campaign;
