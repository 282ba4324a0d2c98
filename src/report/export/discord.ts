import { clipped } from '../../core/text.ts';
import { effectTitle } from '../../effects/effect.ts';
import type { Site } from '../../map/site.ts';
import type { Sky } from '../../words/sky.ts';
import type { World } from '../../world/world.ts';
import { accountOf, headingOf, type Readers } from '../account.ts';
import { markdownText } from '../escape.ts';
import { placeName } from '../forecast/phrases.ts';

/** Discord takes 2,000 characters. This leaves room to say how many effects were left out. */
const MOST_CHARACTERS = 1950;

// prettier-ignore
const EMOJI: Record<Sky, string> = {
  'clear': '☀️', 'fair': '🌤️', 'cloudy': '⛅', 'overcast': '☁️', 'fog': '🌫️', 'dust': '🌪️',
  'drizzle': '🌧️', 'showers': '🌦️', 'rain': '🌧️', 'heavy-rain': '🌧️', 'thunder': '⛈️',
  'hail': '🌨️', 'freezing-rain': '🧊', 'sleet': '🌨️', 'snow': '🌨️', 'heavy-snow': '❄️',
};

/** Escaping at most doubles a text, so the lines above the effects always fit. */
const said = (text: string, most: number) => markdownText(clipped(text, most));

/** One day, to paste into a channel. Players read it, so a day to come is its outlook unless `players` is false. */
export function discordMessage(
  world: World,
  site: Site,
  day: number,
  { title = placeName(site), ...readers }: Readers & { title?: string } = {},
): string {
  const account = accountOf(world, site, day, { ...readers, players: readers.players ?? true });
  const { values, sky, figures, asides } = account;
  let message = [
    `${EMOJI[sky]} **${said(headingOf(account), 120)}** · ${said(title, 80)}`,
    `> ${said(values.summary, 480)}`,
    figures.join(' · '),
    `-# ${said(asides.join(' · '), 200)}`,
  ].join('\n');
  for (const [index, effect] of values.effects.entries()) {
    const line = `\n- **${said(effectTitle(effect), 100)}:** ${said(effect.text, 400)}`;
    if (message.length + line.length > MOST_CHARACTERS)
      return `${message}\n- and ${values.effects.length - index} more`;
    message += line;
  }
  return message;
}
