import type { Effect } from '../../effects/effect.ts';
import { markupLine } from '../escape.ts';

/** Every storm's bands do the same, so a storm's name is left out. */
const nameOf = ({ id, name }: Effect): string =>
  /^storm-(light|moderate|heavy|eye)$/.test(id) ? name.replace(/^Storm .*,/, 'Storm,') : name;

/** A paragraph for each thing that these effects do, under all its names, with the commonest first. */
export function glossesOf(effects: readonly Effect[]): string[] {
  const byText = new Map<string, { names: Set<string>; count: number }>();
  for (const effect of effects) {
    const { names, count } = byText.get(effect.text) ?? { names: new Set<string>(), count: 0 };
    byText.set(effect.text, { names: names.add(nameOf(effect)), count: count + 1 });
  }
  return [...byText]
    .sort(([, one], [, other]) => other.count - one.count)
    .map(
      ([text, { names }]) =>
        `<p><b>${markupLine([...names].sort().join(' · '))}.</b> ${markupLine(text)}</p>`,
    );
}
