import type * as z from 'zod/mini';
import { MUDS } from '../../effects/ground.ts';
import { MOST_OWN_WEATHER_DAYS, PACK_IDS, type EffectsSpec } from '../../effects/spec.ts';
import { LANDING_WORDS, type Landing } from '../../sea/landing.ts';
import { MURKS, PRECIPITATIONS, STORM_BANDS } from '../../weather/weather.ts';
import {
  bearing,
  choice,
  commaList,
  either,
  fields,
  flag,
  list,
  number,
  optional,
  required,
  text,
  whole,
} from './values.ts';

const range = (what: string) => optional(`${what}, such as "above 30", "at most 1" or "10 to 20".`, text);

const precipitation = optional('Any of these falls.', commaList(choice('precipitation', PRECIPITATIONS)));

const dayKeys = {
  highC: range("The day's high"),
  lowC: range("The day's low"),
  aboveUsualC: range('The high less the usual high'),
  aboveUsualSd: range('The same in standard deviations'),
  humidityPct: range('Humidity'),
  cloudPct: range('Cloud'),
  precipitation,
  precipitationMm: range("The day's precipitation"),
  windKmh: range("The day's wind"),
  windFromDeg: optional('The wind is from within 45° of one of these bearings.', commaList(bearing)),
  event: optional('The day has one of these events, such as heat-wave or your own.', commaList(text)),
  season: optional('Seasons or months.', commaList(text)),
  moon: optional('Phases, such as full, or "Luna full" for one moon.', commaList(text)),
  at: optional('Places or hexes.', list(text)),
  terrain: optional('Terrains, such as swamp.', commaList(text)),
  heightM: range('Height above the sea'),
  atSea: optional('On the water.', flag),
  coast: optional('Where land meets sea, on either side.', flag),
};

const hour = fields(() => ({
  temperatureC: range('Temperature'),
  feltC: range('Felt temperature'),
  precipitation,
  precipitationMm: range("The hour's precipitation"),
  windKmh: range('Wind'),
  gustKmh: range('Gusts'),
  beaufort: range('The force of the wind'),
  visibilityKm: range('How far one can see'),
  thunder: optional('There is thunder.', flag),
  murk: optional('Fog or dust.', commaList(choice('murk', MURKS))),
  storm: optional('The band of a great storm.', commaList(choice('band', [...STORM_BANDS, 'none']))),
  daytime: optional('In the middle half of the day, when parties march.', flag),
}));

const testKeys = {
  ...dayKeys,
  snowCm: range('Snow lying'),
  iceCm: range('Ice on still water'),
  mud: optional('Mud.', commaList(choice('mud', MUDS))),
  glaze: optional('Ice underfoot.', flag),
  flood: optional('Rivers are over their banks.', flag),
  drought: optional('Months of far less rain than usual.', flag),
  seaM: range('The height of the sea'),
  landing: optional(
    'How hard it is to land a boat.',
    commaList(choice('landing', Object.keys(LANDING_WORDS) as Landing[])),
  ),
  rogueWave: optional('A rogue wave comes.', flag),
  tsunami: optional('A tsunami arrives.', flag),
  hour: optional('Tests for each hour. The effect holds in the hours that fit.', hour),
  leastHours: optional('How many hours must fit. 1 unless given.', whole(1, 1000)),
};

const conditionSchema = fields(() => ({
  ...testKeys,
  unless: optional(
    'Exceptions: none of these may hold.',
    list(
      fields(() => testKeys),
      100,
    ),
  ),
}));

const mechanics = {
  pace: optional('Multiplies the pace on land: 0.5 halves it, and 0 bars travel.', number(0, 10)),
  lostInSix: optional('The chance in 6 of getting lost.', whole(0, 6)),
  lightningPct: optional('The chance that lightning strikes an unsheltered party.', number(0, 100)),
  closed: optional('No long journeys, by land or sea.', flag),
};

const rule = fields(() => ({
  name: required("A short name. One that matches the id of a pack's effect replaces it.", text),
  when: required('Every key here must hold.', conditionSchema),
  say: required('What happens to the party.', text),
  ...mechanics,
}));

const ownWeather = fields(() => ({
  name: required('Such as Ash fall, which is pinned as ash-fall.', text),
  chancePct: optional(
    'The chance that it starts on any day. Leave it out for weather that you only pin.',
    number(0, 100),
  ),
  days: optional('How long it lasts. 1 day unless given.', whole(1, MOST_OWN_WEATHER_DAYS)),
  when: optional(
    'Where and when it can come.',
    fields(() => dayKeys),
  ),
  words: optional('Sentences to read aloud, taken in turn.', list(text, 1000)),
  say: optional('What happens to the party.', text),
  ...mechanics,
}));

const pack = choice('pack', PACK_IDS);

export const effectsSchema = either([
  pack,
  fields(() => ({
    pack: optional('old-school (the default), 5e, both in a list, or none.', commaList(pack)),
    without: optional("The ids of the pack's effects to leave out, such as light-rain.", commaList(text)),
    rules: optional('Your own rules: when this, say that.', list(rule, 1000)),
    weather: optional('Weather of your own, such as ash fall.', list(ownWeather, 1000)),
  })),
]) satisfies z.ZodMiniType<EffectsSpec>;
