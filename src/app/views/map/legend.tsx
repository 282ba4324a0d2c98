import { INK } from '../../../report/map/palette.ts';
import { drawn } from './state.ts';

/** Its markup is our own, and uses the chart's glyphs and patterns. */
export const Swatch = ({ drawing }: { drawing: string }) => (
  <svg
    class="map-swatch map-ink"
    viewBox="-19 -11 38 22"
    aria-hidden="true"
    style={{ background: INK.paper }}
    dangerouslySetInnerHTML={{ __html: drawing }}
  />
);

export function Legend({ hexWords }: { hexWords: string }) {
  return (
    <section class="sheet stack" aria-label="Key">
      {drawn.value?.key.map(([heading, entries]) => (
        <div key={heading} class="map-key">
          <h2>{heading}</h2>
          <ul class="small">
            {entries.map(([drawing, name]) => (
              <li key={name}>
                <Swatch drawing={drawing} /> {name}
              </li>
            ))}
          </ul>
        </div>
      ))}
      <p class="faint small">
        A hex is {hexWords}, and north is up. On the map, the arrow keys move from hex to hex, Shift with them
        pans, + and − zoom, and 0 shows it all. P plays.
      </p>
    </section>
  );
}
