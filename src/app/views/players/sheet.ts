/** What the players see, as finished words. It travels in a link, so whatever comes back is checked. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { SKY_LABELS, type Sky } from '../../../words/sky.ts';
import { PLAYERS_HASH } from './link.ts';

const MOST_BYTES = 30_000;

const day = z.object({
  date: z.string(),
  sky: z.enum(Object.keys(SKY_LABELS) as Sky[]),
  temperature: z.string(),
  wind: z.string(),
  words: z.string(),
});

const sheet = z.object({ place: z.string(), today: day, ahead: z.array(day) });

export type PlayersDay = z.infer<typeof day>;
export type PlayersSheet = z.infer<typeof sheet>;

export function hashOf(shown: PlayersSheet): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(shown))), true));
  return PLAYERS_HASH + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Undefined if the link was cut short or changed. */
export function sheetIn(hash: string): PlayersSheet | undefined {
  try {
    const packed = strToU8(
      atob(hash.slice(PLAYERS_HASH.length, MOST_BYTES).replaceAll('-', '+').replaceAll('_', '/')),
      true,
    );
    return z.parse(sheet, JSON.parse(strFromU8(inflateSync(packed, { out: new Uint8Array(MOST_BYTES) }))));
  } catch {
    return undefined;
  }
}
