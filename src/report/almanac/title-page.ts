import { yearOf } from '../../calendar/period.ts';
import { koppenName } from '../../climate/presets/search.ts';
import { clamp, round } from '../../core/maths.ts';
import { clipped, twoDigits } from '../../core/text.ts';
import { markupLine } from '../escape.ts';
import { editionOf, type Book } from './book.ts';
import { wheel } from './wheel.ts';

const MOST_LETTERS = 90;

function bearings({ site, measures }: Book): string {
  const minutes = round(Math.abs(site.latitudeDeg) * 60);
  const latitude = `${Math.floor(minutes / 60)}° ${twoDigits(minutes % 60)}′ ${site.latitudeDeg < 0 ? 'S' : 'N'}`;
  const ashore = site.heightM === 0 ? 'at sea level' : `height ${measures.height.text(site.heightM)}`;
  const height = site.atSea ? 'at sea' : ashore;
  return `Latitude ${latitude} · ${height} · ${koppenName(site.climate.koppen)}`;
}

const KEY = [
  ['water', 'Rain', 'hangs from the rim, over a wash for the usual fall.'],
  ['warm', 'Warmth', 'runs from each low to its high, black in frost, over the usual range.'],
  ['ink', 'Night', 'darkens the inner ring, and day gilds it. Gilt beads are full moons.'],
  ['wash', 'Winds', 'stand round the rose, longest where they most often blow from.'],
] as const;

/** `day` picks the year that is charted. */
export function titlePage(book: Book, day: number): string {
  const { calendar, period, players, today } = book;
  const place = clipped(book.place, MOST_LETTERS);
  const scope = period.kind === 'year' ? `the year ${period.title}` : period.title;
  const edition = players ? `, written up to ${calendar.written(today)}` : '';
  const key = KEY.map(
    ([ink, name, says]) => `<p style="border-color:var(--${ink})"><b>${name}</b> ${says}</p>`,
  );
  return `<div class="cartouche">
<p class="over">An almanac of wind &amp; weather for</p>
<h1 style="font-size:${clamp(520 / place.length, 13, 38).toFixed(1)}pt">${markupLine(place)}</h1>
<p class="scope">in ${markupLine(clipped(scope, MOST_LETTERS))}</p>
<p class="bearings">${markupLine(bearings(book))}</p>
</div>
${wheel(book, yearOf(calendar, day))}
<div class="legend"><div>${key.join('')}</div>
<p class="imprint">${editionOf(book)}${markupLine(clipped(edition, MOST_LETTERS))} · Weatherglass</p></div>`;
}
