import { InputError, quote, within } from '../core/errors.ts';
import { at, times } from '../core/lists.ts';
import { clamp, lerp, mod } from '../core/maths.ts';
import { KM_PER_MILE, KM_PER_NMI } from '../core/units.ts';
import type { Globe } from './globe/globe.ts';
import type { LatLon } from './globe/mask.ts';
import { HexGrid, OFF_MAP, parseHex } from './grid.ts';
import { readNumbers } from './layers.ts';
import { SIDES, type MapSpec, type Side } from './spec.ts';
import { readTerrain, type Terrain } from './terrain.ts';

/** How far the sea runs beyond an edge that is open ocean. */
export const OCEAN_KM = 10_000;

function hexKmOf({ hexKm, hexMiles, hexNmi }: MapSpec): number {
  const given = [hexKm, hexMiles && hexMiles * KM_PER_MILE, hexNmi && hexNmi * KM_PER_NMI].filter(
    (km) => km !== undefined,
  );
  if (given.length !== 1)
    throw new InputError("give the hexes' size once, as hexMiles, hexNmi or hexKm. For example: hexMiles: 6");
  const km = at(given, 0);
  if (!(km >= 1 && km <= 2300)) throw new InputError('a hex can be from a mile to 1,200 miles across.');
  return km;
}

/** A grid with its terrain, heights, latitudes and edges. */
export class HexMap extends HexGrid {
  readonly name: string | undefined;
  /** 1 for each hex of sea, reef or lake. */
  readonly water: Uint8Array;
  /** The kilometres of sea beyond each edge: 0 for land, and `OCEAN_KM` for open ocean. */
  readonly seaBeyondKm: Readonly<Record<Side, number>>;
  readonly northDeg: number;
  readonly southDeg: number;
  /** Set if the planet's own coasts lie beyond the edges. */
  readonly globe: Globe | undefined;
  private readonly longitudeDeg: MapSpec['longitudeDeg'];
  private readonly terrains: readonly Terrain[];
  private readonly heights: Float32Array | undefined;

  /** `middleDeg` serves where the map gives no latitude. */
  constructor(spec: MapSpec, middleDeg: number, globe: Globe) {
    const { size, terrains } = readTerrain(spec.terrain, spec.legend);
    const { tops = 'flat', shifted = 'even', firstColumn = 1, firstRow = 1, heightM } = spec;
    super({ ...size, hexKm: hexKmOf(spec), tops, shifted, firstColumn, firstRow });
    this.name = spec.name;
    this.terrains = terrains;
    this.water = Uint8Array.from(terrains, ({ water }) => Number(water));
    this.heights = heightM ? within(['heightM'], () => readNumbers(heightM, size, -500, 20_000)) : undefined;
    this.longitudeDeg = spec.longitudeDeg;

    const { latitudeDeg = middleDeg } = spec;
    const halfDeg = (this.northKm - this.southKm) / globe.kmPerDeg / 2;
    this.northDeg = typeof latitudeDeg === 'number' ? latitudeDeg + halfDeg : latitudeDeg.north;
    this.southDeg = typeof latitudeDeg === 'number' ? latitudeDeg - halfDeg : latitudeDeg.south;
    if (this.northDeg < this.southDeg)
      throw new InputError('north must be the greater. Southern latitudes are negative.', ['latitudeDeg']);

    const { edges = {} } = spec;
    if (edges === 'globe' && !spec.longitudeDeg)
      throw new InputError('say where the map lies on the globe: longitudeDeg: { west: -11, east: 37 }', [
        'edges',
      ]);
    this.globe = edges === 'globe' ? globe : undefined;
    const beyond = (side: Side) => {
      const edge = (edges === 'globe' ? undefined : edges[side]) ?? this.likelyEdge(side);
      return edge === 'sea' ? OCEAN_KM : edge === 'land' ? 0 : Math.min(edge, OCEAN_KM);
    };
    this.seaBeyondKm = Object.fromEntries(SIDES.map((side) => [side, beyond(side)])) as Record<Side, number>;
  }

  terrainOf(hex: number): Terrain {
    return at(this.terrains, hex);
  }

  isWater(hex: number): boolean {
    return this.water[hex] === 1;
  }

  /** The height that the GM gave a hex, if any. */
  givenHeightM(hex: number): number | undefined {
    const heightM = this.heights?.[hex];
    return Number.isNaN(heightM) || this.terrainOf(hex).sea ? undefined : heightM;
  }

  heightOf(hex: number): number {
    return this.givenHeightM(hex) ?? this.terrainOf(hex).heightM;
  }

  /** Holds beyond the edges too, as far as the poles. */
  latitudeAt(yKm: number): number {
    return clamp(this.degreesAt(yKm), -90, 90);
  }

  /** Latitude as it would be if there were no poles to stop it. */
  degreesAt(yKm: number): number {
    return lerp(this.southDeg, this.northDeg, (yKm - this.southKm) / (this.northKm - this.southKm));
  }

  /** Where a point is on the globe. A map that does not say lies on the prime meridian. */
  pointAt(xKm: number, yKm: number): LatLon {
    const { west = 0 } = this.longitudeDeg ?? {};
    const across = (xKm - this.westKm) / (this.eastKm - this.westKm);
    return { latitudeDeg: this.latitudeAt(yKm), longitudeDeg: west + across * this.widthDeg };
  }

  /** The hex at a latitude and longitude, on a map that says where it lies. */
  hexUnder({ latitudeDeg, longitudeDeg }: LatLon): number | undefined {
    if (!this.longitudeDeg) return undefined;
    const across = mod(longitudeDeg - this.longitudeDeg.west, 360) / this.widthDeg;
    const up = (latitudeDeg - this.southDeg) / (this.northDeg - this.southDeg);
    if (!(across <= 1 && up >= 0 && up <= 1)) return undefined;
    return this.nearestHex(lerp(this.westKm, this.eastKm, across), lerp(this.southKm, this.northKm, up));
  }

  /** The edge that a point lies furthest beyond, or least far within. */
  sideNearest(xKm: number, yKm: number): Side {
    const [west, east, north] = [this.westKm - xKm, xKm - this.eastKm, yKm - this.northKm];
    const most = this.beyondKm(xKm, yKm);
    return most === north ? 'north' : most === east ? 'east' : most === west ? 'west' : 'south';
  }

  /** On the map or beyond it. Each border hex runs on for one more, so a ragged edge has no gaps. */
  isWaterAt(xKm: number, yKm: number): boolean {
    const beyondKm = this.beyondKm(xKm, yKm);
    if (beyondKm < this.hexKm) return this.isWater(this.nearestHex(xKm, yKm));
    if (this.globe) {
      const { latitudeDeg, longitudeDeg } = this.pointAt(xKm, yKm);
      return !this.globe.isLand(latitudeDeg, longitudeDeg);
    }
    const seaKm = this.seaBeyondKm[this.sideNearest(xKm, yKm)];
    return seaKm === OCEAN_KM || beyondKm < seaKm;
  }

  /** The hexes along one edge. */
  border(side: Side): number[] {
    const { columns, rows } = this;
    if (side === 'north' || side === 'south')
      return times(columns, (column) => column + (side === 'north' ? 0 : columns * (rows - 1)));
    return times(rows, (row) => row * columns + (side === 'west' ? 0 : columns - 1));
  }

  /** The hex that `0304` or `3.4` names; undefined if the text is no hex at all. */
  findHex(text: string): number | undefined {
    const parsed = parseHex(text);
    const hex = parsed && this.indexOf(...parsed);
    if (hex === OFF_MAP)
      throw new InputError(
        `hex ${quote(text)} is off the map, which runs from ${this.label(0)} to ${this.label(this.count - 1)}.`,
      );
    return hex;
  }

  private get widthDeg(): number {
    return this.longitudeDeg ? mod(this.longitudeDeg.east - this.longitudeDeg.west, 360) || 360 : 0;
  }

  private likelyEdge(side: Side): 'sea' | 'land' {
    const border = this.border(side);
    return border.filter((hex) => this.terrainOf(hex).sea).length * 2 >= border.length ? 'sea' : 'land';
  }
}
