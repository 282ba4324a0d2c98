import type { Climate } from '../climate/climate.ts';
import { keyOf } from '../core/hash.ts';
import type { Openness, Region, Site } from './site.ts';

/** The parts of a site that can take a survey of the whole map to learn. */
export interface Surroundings {
  openness(hex: number): Openness | undefined;
  onshoreDeg(hex: number): number | undefined;
  largeLand(hex: number): Site['largeLand'];
}

export type SiteFacts = Omit<Site, 'key' | keyof Surroundings> & { readonly key?: number };

const UNASKED = Symbol();

/** Every site is one of these, so code that reads sites sees one shape. */
export class LazySite implements Site {
  readonly id: string;
  readonly key: number;
  readonly name: string;
  readonly charted: boolean;
  readonly xKm: number;
  readonly yKm: number;
  readonly latitudeDeg: number;
  readonly heightM: number;
  readonly hex: number | undefined;
  readonly terrain: string;
  readonly atSea: boolean;
  readonly port: boolean;
  readonly climate: Climate;
  readonly region: Region;
  readonly #surroundings: Surroundings;
  #openness: Site['openness'] | typeof UNASKED = UNASKED;
  #onshoreDeg: Site['onshoreDeg'] | typeof UNASKED = UNASKED;
  #largeLand: Site['largeLand'] | typeof UNASKED = UNASKED;

  constructor(facts: SiteFacts, surroundings: Surroundings) {
    this.id = facts.id;
    this.key = facts.key ?? keyOf(facts.id);
    this.name = facts.name;
    this.charted = facts.charted;
    this.xKm = facts.xKm;
    this.yKm = facts.yKm;
    this.latitudeDeg = facts.latitudeDeg;
    this.heightM = facts.heightM;
    this.hex = facts.hex;
    this.terrain = facts.terrain;
    this.atSea = facts.atSea;
    this.port = facts.port;
    this.climate = facts.climate;
    this.region = facts.region;
    this.#surroundings = surroundings;
  }

  get openness(): Site['openness'] {
    if (this.#openness === UNASKED) this.#openness = this.#surroundings.openness(this.hex ?? 0);
    return this.#openness;
  }

  get onshoreDeg(): Site['onshoreDeg'] {
    if (this.#onshoreDeg === UNASKED) this.#onshoreDeg = this.#surroundings.onshoreDeg(this.hex ?? 0);
    return this.#onshoreDeg;
  }

  get largeLand(): Site['largeLand'] {
    if (this.#largeLand === UNASKED) this.#largeLand = this.#surroundings.largeLand(this.hex ?? 0);
    return this.#largeLand;
  }
}

/** Surroundings known outright. The land behind a shore is taken to be large. */
export function shore(openness?: Openness, onshoreDeg?: number): Surroundings {
  return {
    openness: () => openness,
    onshoreDeg: () => onshoreDeg,
    largeLand: () => (onshoreDeg === undefined ? undefined : { bearingDeg: onshoreDeg, forested: false }),
  };
}
