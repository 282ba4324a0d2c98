import type { OpenCampaign } from '../../../campaign/campaign.ts';
import { forceOf } from '../../../core/beaufort.ts';
import { effectTitle } from '../../../effects/effect.ts';
import { longDate, placeName, sunPhrase } from '../../../report/forecast/phrases.ts';
import { LANDING_WORDS } from '../../../sea/landing.ts';
import { skyOfDay, skyOfHour } from '../../../words/sky.ts';
import type { Day } from '../../../world/day.ts';
import { glanceAt } from '../../engine/glance.ts';

const DAYS_AHEAD = 7;

/** The first screen has no pin, and does without their words. */
async function pinsIn(open: OpenCampaign, { site, day }: Day): Promise<string[]> {
  const pins = open.world.layers.pinsOn(site, day);
  return pins.length === 0 ? [] : (await import('./pin-words.ts')).pinsWords(open, site, pins);
}

export async function view(open: OpenCampaign, dayNumber: number, place: string | undefined) {
  const { campaign, world } = open;
  const day = world.day(dayNumber, place);
  const { site, sea } = day;
  return {
    ...day.toJSON(),
    day: dayNumber,
    ahead: dayNumber - world.today,
    /** The campaign's hour, if this day is today. */
    now: dayNumber === world.today ? (campaign.hour ?? 0) : undefined,
    written: longDate(world.calendar, dayNumber),
    place: placeName(site),
    atSea: site.atSea,
    season: day.season,
    played: day.played,
    sky: skyOfDay(day.weather),
    force: forceOf(day.windKmh).name,
    effects: day.effects.map((effect) => ({ title: effectTitle(effect), text: effect.text })),
    encounter: world.layers.encounterAt(site, dayNumber),
    hours: day.hours.map((hour) => ({ ...hour, sky: skyOfHour(hour) })),
    daylightHours: day.daylightHours,
    sun: sunPhrase(day),
    moons: day.moons,
    landing: sea && LANDING_WORDS[sea.landing],
    tides: sea ? world.seas.tidesOn(site, dayNumber).turns : [],
    pins: await pinsIn(open, day),
    week: world.days(dayNumber + 1, DAYS_AHEAD, site).map((each) => glanceAt(world.calendar, each)),
  };
}

export type DayView = Awaited<ReturnType<typeof view>>;

export const steps = ({ campaign, world }: OpenCampaign, day: number, place: string | undefined) =>
  world.explain(day, place, campaign.units);
