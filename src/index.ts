// Worlds and their days
export { createCheckedWorld as createWorld } from './campaign/checked-world.ts';
export type { When, Where, World } from './world/world.ts';
export type { Day, DayJson } from './world/day.ts';
export type { Outlook } from './world/outlook.ts';
export type { PinSpec, WorldSpec } from './world/spec.ts';
export type { Hour, Instant, Precipitation, Weather } from './weather/weather.ts';
export type { Calendar, CalendarDate, MoonPhase } from './calendar/calendar.ts';
export type { CalendarSpec } from './calendar/spec.ts';
export type { Site, SystemId } from './map/site.ts';
export type { Ground } from './effects/ground.ts';
export type { Sea } from './sea/sea.ts';
export type { Step } from './core/dice.ts';
export type { Units } from './core/units.ts';
export { InputError } from './core/errors.ts';

// Campaign files
export { parseCampaign, type Campaign } from './campaign/campaign.ts';

// Climates
export { searchPresets } from './climate/presets/search.ts';
export { fitFiles } from './formats/records/read.ts';
export type { Climate, Normals } from './climate/climate.ts';
export type { ClimateSpec } from './climate/spec.ts';

// Effects
export { createMatcher } from './effects/condition.ts';
export { travelOf, type Effect } from './effects/effect.ts';
export type { Condition, EffectsSpec } from './effects/spec.ts';

// Maps
export { makeMap } from './map/make/make-map.ts';
export { chartSvg } from './report/map/chart.ts';
export { createSampler } from './report/map/sample.ts';
export type { MapSpec, PlaceSpec } from './map/spec.ts';

// Journeys
export { planMarch, planVoyage, type Departure, type Trip } from './journey/trips.ts';
export type { Journey } from './journey/journey.ts';
export type { Odds } from './journey/odds.ts';
export type { PartySpec } from './journey/land/spec.ts';
export type { VesselSpec } from './journey/sea/spec.ts';
