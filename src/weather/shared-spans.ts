import type { Span } from './weather.ts';

/** A region's dice are the same all over it, so its hexes have few different sets of spans. This keeps one day's. */
export class SharedSpans {
  private day = NaN;
  private kept: { kind: number; spans: readonly Span[] }[] = [];

  /** Sites of one `kind` have the same spans. */
  on(day: number, kind: number, make: () => readonly Span[]): readonly Span[] {
    if (day !== this.day) this.kept = [];
    this.day = day;
    for (const each of this.kept) if (each.kind === kind) return each.spans;
    const spans = make();
    this.kept.push({ kind, spans });
    return spans;
  }
}
