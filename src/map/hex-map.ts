import { InputError, quote, within } from '../core/errors.ts';
import { at, times } from '../core/lists.ts';
import { clamp, lerp } from '../core/maths.ts';
import { KM_PER_MILE, KM_PER_NMI } from '../core/units.ts';
import { HexGrid, OFF_MAP, parseHex } from './grid.ts';
import { readNumbers, readSymbols, sizeOf } from './layers.ts';
import { SIDES, type MapSpec, type Side } from './spec.ts';
import { resolveLegend, TERRAINS, type Terrain } from './terrain.ts';

/** How far the sea runs beyond an edge that is open ocean. */
export const OCEAN_KM = 10_000;

const UNKNOWN_TERRAIN = {
  kind: 'terrain',
  mend: `Add it to the map's legend, or use: ${Object.values(TERRAINS)
    .map(({ symbol, name }) => `${symbol} ${name}`)
    .join('  ')}`,
};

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

/** Reads a layer of terrain symbols. */
export function readTerrain(text: string, legend?: MapSpec['legend']) {
  const meanings = within(['legend'], () => resolveLegend(legend));
  return within(['terrain'], () => {
    const size = sizeOf(text);
    return { size, terrains: readSymbols(text, size, meanings, UNKNOWN_TERRAIN) };
  });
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
  readonly longitudeDeg: MapSpec['longitudeDeg'];
  private readonly terrains: readonly Terrain[];
  private readonly heights: Float32Array | undefined;

  /** `middleDeg` serves where the map gives no latitude. */
  constructor(spec: MapSpec, middleDeg: number, kmPerDeg: number) {
    const { size, terrains } = readTerrain(spec.terrain, spec.legend);
    const { tops = 'flat', shifted = 'even', firstColumn = 1, firstRow = 1, heightM } = spec;
    super({ ...size, hexKm: hexKmOf(spec), tops, shifted, firstColumn, firstRow });
    this.name = spec.name;
    this.terrains = terrains;
    this.water = Uint8Array.from(terrains, ({ water }) => Number(water));
    this.heights = heightM ? within(['heightM'], () => readNumbers(heightM, size, -500, 20_000)) : undefined;
    this.longitudeDeg = spec.longitudeDeg;

    const { latitudeDeg = middleDeg } = spec;
    const halfDeg = (this.northKm - this.southKm) / kmPerDeg / 2;
    this.northDeg = typeof latitudeDeg === 'number' ? latitudeDeg + halfDeg : latitudeDeg.north;
    this.southDeg = typeof latitudeDeg === 'number' ? latitudeDeg - halfDeg : latitudeDeg.south;
    if (this.northDeg < this.southDeg)
      throw new InputError('north must be the greater. Southern latitudes are negative.', ['latitudeDeg']);

    const beyond = (side: Side) => {
      const edge = spec.edges?.[side] ?? this.likelyEdge(side);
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
    const share = (yKm - this.southKm) / (this.northKm - this.southKm);
    return clamp(lerp(this.southDeg, this.northDeg, share), -90, 90);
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

  private likelyEdge(side: Side): 'sea' | 'land' {
    const border = this.border(side);
    return border.filter((hex) => this.terrainOf(hex).sea).length * 2 >= border.length ? 'sea' : 'land';
  }
}
