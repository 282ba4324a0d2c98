import type { Span } from './weather.ts';

/** A region's dice are the same all over it, so its hexes have few different sets of spans. This keeps one day's. */
export class SharedSpans {
  private day = NaN;
  private readonly byKind = new Map<number, readonly Span[]>();

  /** Sites of one `kind` have the same spans. */
  on(day: number, kind: number, make: () => readonly Span[]): readonly Span[] {
    if (day !== this.day) this.byKind.clear();
    this.day = day;
    let spans = this.byKind.get(kind);
    if (spans === undefined) this.byKind.set(kind, (spans = make()));
    return spans;
  }
}
