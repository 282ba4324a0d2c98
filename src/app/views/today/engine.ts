import type { OpenCampaign } from '../../../campaign/campaign.ts';
import { forceOf } from '../../../core/beaufort.ts';
import { effectTitle } from '../../../effects/effect.ts';
import { longDate, placeName, sunPhrase } from '../../../report/forecast/phrases.ts';
import { LANDING_WORDS } from '../../../sea/landing.ts';
import { skyOfDay, skyOfHour } from '../../../words/sky.ts';
import { describePin } from '../../../world/pins.ts';
import { glanceAt } from '../../engine/glance.ts';

const DAYS_AHEAD = 7;

export function view({ campaign, world }: OpenCampaign, dayNumber: number, place: string | undefined) {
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
    pins: world.layers.pinsOn(site, dayNumber).map(describePin),
    week: world.days(dayNumber + 1, DAYS_AHEAD, site).map((each) => glanceAt(world.calendar, each)),
  };
}

export type DayView = ReturnType<typeof view>;

export const steps = ({ world }: OpenCampaign, day: number, place: string | undefined) =>
  world.explain(day, place);
