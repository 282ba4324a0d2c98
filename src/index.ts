export { createWorld, type When, type Where, type World } from './world/world.ts';
export { parseCampaign, type Campaign } from './campaign/campaign.ts';
export { InputError } from './core/errors.ts';

export type { Calendar, CalendarDate, MoonPhase } from './calendar/calendar.ts';
export type { CalendarSpec } from './calendar/spec.ts';
export type { Climate, Normals } from './climate/climate.ts';
export type { ClimateSpec } from './climate/spec.ts';
export type { Step } from './core/dice.ts';
export type { Effect } from './effects/effect.ts';
export type { Ground } from './effects/ground.ts';
export type { Site, SystemId } from './map/site.ts';
export type { MapSpec, PlaceSpec } from './map/spec.ts';
export type { Sea } from './sea/sea.ts';
export type { Hour, Instant, Precipitation, Weather } from './weather/weather.ts';
export type { Day, DayJson } from './world/day.ts';
export type { Outlook } from './world/outlook.ts';
export type { PinSpec, WorldSpec } from './world/spec.ts';
