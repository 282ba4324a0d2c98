/** The changes that a GM makes at the table. They need the YAML parser, which the first screen does without. */
import type { OpenCampaign } from '../../../campaign/campaign.ts';
import { readPinSettings } from '../../../campaign/pin-settings.ts';
import { addPin, pinsOnDay, removePins, reroll as addReroll } from '../../../campaign/pinning.ts';
import type { PinSpec } from '../../../world/spec.ts';

export { advance, rewind } from '../../../campaign/play.ts';

export interface Scope {
  readonly day: number;
  readonly days?: number;
  readonly hours?: string;
  /** Undefined for everywhere. */
  readonly place?: string;
  readonly radius?: number;
}

function specOf({ world }: OpenCampaign, { day, days = 1, hours, place, radius }: Scope): PinSpec {
  const to = days > 1 ? world.calendar.numeric(day + days - 1) : undefined;
  return { date: world.calendar.numeric(day), to, hours, at: place, radius };
}

/** `settings` are as the command takes them: `highC=-5`. */
export const pin = (open: OpenCampaign, scope: Scope, settings: string[]) =>
  addPin(open, { ...specOf(open, scope), ...readPinSettings(settings) });

export const reroll = (open: OpenCampaign, scope: Scope) => addReroll(open, specOf(open, scope));

export const unpin = (open: OpenCampaign, day: number, place: string | undefined) =>
  removePins(open, pinsOnDay(open, day, open.world.site(place)));
