/** Chooses the one thing that the party notices besides the sky. */
import { seasonOf } from '../calendar/calendar.ts';
import { at } from '../core/lists.ts';
import type { Scene } from '../effects/scene.ts';
import { skyOver } from './air.ts';
import { SIGHTS, type Sight } from './phrases/sights.ts';
import { atTime, daylightOf, hoursBetween } from './time.ts';
import type { Voice } from './voice.ts';

const STANDING_ROUND_DAYS = 8;
const LESSER_ROUND_DAYS = 17;

type Tests = Partial<Record<Sight, boolean>>;

const holding = (tests: Tests): Sight[] => (Object.keys(tests) as Sight[]).filter((sight) => tests[sight]);

/** What must be said, most pressing first. */
function alarmsOf({ site, sea, ground }: Scene): Sight[] {
  return holding({
    tsunami: !site.atSea && sea?.tsunami !== undefined,
    rogueWave: site.atSea && sea?.rogueWave !== undefined,
    flood: ground.flood,
    glaze: ground.glaze,
    hugeSea: site.atSea && (sea?.heightM ?? 0) >= 7,
  });
}

/** The dice roll the swell with no regard to the wind, but water is never called flat under a fresh one, nor easy under a strong one. */
const [STILL_WATER_KMH, EASY_WATER_KMH] = [31, 40];

function seaSights({ site, sea, weather }: Scene): Tests {
  if (!sea || !site.atSea) return {};
  return {
    roughSea: sea.heightM >= 3,
    easySea: sea.heightM >= 0.8 && sea.heightM < 3 && weather.windKmh < EASY_WATER_KMH,
    flatSea: sea.heightM < 0.8 && weather.windKmh < STILL_WATER_KMH,
  };
}

function shoreSights({ site, sea, ground, weather }: Scene): Tests {
  if (!sea || site.atSea || ground.iceCm >= 15) return {};
  return {
    heavySurf: sea.landing === 'dangerous' || sea.landing === 'impossible',
    surf: sea.landing === 'risky',
    quietShore: sea.heightM < 0.5 && weather.windKmh < STILL_WATER_KMH,
  };
}

function groundSights({ site, ground, weather: { highC } }: Scene): Tests {
  if (site.atSea) return {};
  const { snowCm } = ground;
  const thaw = snowCm >= 2 && highC >= 4;
  return {
    thaw,
    deepSnow: snowCm >= 45,
    snow: !thaw && snowCm >= 8 && snowCm < 45,
    thinSnow: !thaw && snowCm >= 1 && snowCm < 8,
    deepMud: ground.mud === 'deep',
    drought: ground.drought && highC >= 18,
  };
}

function lightSights(scene: Scene): Tests {
  const daylight = daylightOf(scene);
  return { midnightSun: daylight >= 24, polarNight: daylight === 0, shortDay: daylight > 0 && daylight < 4 };
}

/** What is true today but could go unsaid. */
function colourOf(scene: Scene): Tests {
  const { site, ground, weather } = scene;
  const { highC, lowC, humidityPct } = weather;
  const sky = skyOver(scene);
  const hourAt = (clock: number) => at(hoursBetween(scene, clock, clock + 0.5), 0);
  const [noon, dusk, night] = [hourAt(12), hourAt(11.5 + daylightOf(scene) / 2), hourAt(23)];
  const dry = weather.precipitation === 'none' && !scene.hours.some((hour) => hour.murk !== 'none');
  const dryMorning = hoursBetween(scene, 0, 10).every((hour) => hour.precipitation === 'none');
  const steamy = highC >= 27 && humidityPct >= 72;
  const sunny = dry && (sky === 'clear' || sky === 'fair');
  // In the polar night, the opening sentence has already told of the stars.
  const dark = scene.daylightHours > 0 && daylightOf(scene) < 18;
  const bare = !site.atSea && ground.snowCm === 0;
  const arid = site.terrain === 'desert' || site.climate.koppen.startsWith('BW');
  const green = bare && dry && !arid && !ground.drought && /^[CD]/.test(site.climate.koppen) && lowC > 0;
  const season = seasonOf(scene.seasonPhase);
  return {
    ...shoreSights(scene),
    deepCold: highC <= -12,
    cold: highC > -12 && highC <= 5,
    frost: bare && dryMorning && lowC <= -0.5 && highC > 1 && humidityPct >= 40,
    ice: ground.iceCm >= 15 && highC < 0,
    mud: ground.mud === 'light',
    shimmer: bare && sunny && highC >= 33 && humidityPct < 50,
    dryLand: bare && sunny && arid && ground.mud === 'none' && humidityPct < 55,
    coldNight: dark && highC - lowC >= 15 && lowC < 12 && highC > 18,
    steam: steamy,
    insects: steamy && bare && !arid && noon.beaufort <= 3,
    hotNight: lowC >= 25,
    farSight: sunny && noon.visibilityKm >= 38 && noon.beaufort < 7,
    haze: dry && scene.daylightHours > 0 && noon.visibilityKm <= 12,
    stars: dark && dry && night.cloudPct <= 20,
    starless: dark && night.cloudPct >= 95,
    sunset: dry && dark && daylightOf(scene) > 6 && Math.abs(dusk.cloudPct - 40) <= 20,
    spring: green && season === 'spring' && highC >= 12,
    summer: green && season === 'summer' && sunny && highC >= 21,
    autumn: green && season === 'autumn' && highC <= 17,
  };
}

export function alarmWords(scene: Scene, voice: Voice): string | undefined {
  const [alarm] = alarmsOf(scene);
  const wave = alarm === 'tsunami' ? scene.sea?.tsunami : scene.sea?.rogueWave;
  return alarm && voice.say(SIGHTS[alarm], { when: atTime(scene, wave?.hour ?? 0) });
}

/** The sea, the ground and the polar light can hold for months, so every third day they give way to lesser things. */
export function sightWords(scene: Scene, voice: Voice): string | undefined {
  const standing = holding({ ...groundSights(scene), ...seaSights(scene), ...lightSights(scene) });
  const lesser = standing.length === 0 || voice.turn('standing', 3) === 0;
  const lots = (lesser ? holding(colourOf(scene)) : standing).flatMap((sight) =>
    SIGHTS[sight].map(() => sight),
  );
  // A sight has a lot for each of its phrases. With few lots some days go without, so that none comes round too soon.
  const sight =
    lots[voice.turn('sight', Math.max(lots.length, lesser ? LESSER_ROUND_DAYS : STANDING_ROUND_DAYS))];
  return sight && voice.pick(SIGHTS[sight]);
}
