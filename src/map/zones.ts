/** The regions of unpainted hexes, for each of which a dice system rolls once. */
import { keyOf, mix } from '../core/hash.ts';
import { round } from '../core/maths.ts';
import type { Estimates, Situation } from './estimates.ts';
import type { HexMap } from './hex-map.ts';
import type { Region, SystemId } from './site.ts';

/** About the reach of one day's weather. Zones count from the map's middle, so a small map has one of each kind. */
const ZONE_WIDTH_KM = 2000;
const ZONE_DEG = 8;
/** Ports and the sea off them share a zone. */
const MARITIME_KM = 300;
const DRY = 0.55;

/** A zone's climate comes from the mean of its land, or of its sea if it has none. */
class Tally {
  private hexes = 0;
  private land = false;
  private latitudeDeg = 0;
  private seaKm = 0;
  private wetness = 0;
  private meanC = 0;
  private measured = 0;

  add({ latitudeDeg, setting, seaKm, wetness, meanC }: Situation): void {
    const land = setting !== 'ocean';
    if (land && !this.land) Object.assign(this, new Tally(), { land });
    if (land !== this.land) return;
    this.hexes++;
    this.latitudeDeg += latitudeDeg;
    this.seaKm += seaKm;
    this.wetness += wetness;
    if (Number.isNaN(meanC)) return;
    this.measured++;
    this.meanC += meanC;
  }

  mean(): Situation {
    const seaKm = this.seaKm / this.hexes;
    return {
      latitudeDeg: this.latitudeDeg / this.hexes,
      setting: !this.land ? 'ocean' : seaKm > MARITIME_KM ? 'inland' : 'coast',
      seaKm,
      wetness: this.wetness / this.hexes,
      meanC: this.meanC / this.measured,
    };
  }
}

/** Each hex's region. */
export function findZones(map: HexMap, estimates: Estimates, system: SystemId): Region[] {
  const [middleKm, middleDeg] = [(map.westKm + map.eastKm) / 2, (map.northDeg + map.southDeg) / 2];
  const zoneKey = keyOf('zone');
  const tallies = new Map<number, Tally>();
  const keys = new Int32Array(map.count).map((_, hex) => {
    const situation = estimates.situationOf(hex);
    const kind = situation.wetness < DRY ? 2 : situation.seaKm > MARITIME_KM ? 1 : 0;
    const band = round((situation.latitudeDeg - middleDeg) / ZONE_DEG);
    const key = mix(mix(mix(zoneKey, kind), band), round((map.xKmOf(hex) - middleKm) / ZONE_WIDTH_KM));
    if (!tallies.has(key)) tallies.set(key, new Tally());
    tallies.get(key)?.add(situation);
    return key;
  });
  const regions = new Map(
    [...tallies].map(([key, tally]) => [key, { key, climate: estimates.climateIn(tally.mean()), system }]),
  );
  return Array.from(keys, (key) => regions.get(key) as Region);
}
