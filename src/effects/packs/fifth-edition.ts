/**
 * This work includes material from the System Reference Document 5.2 ("SRD 5.2") by Wizards of the Coast LLC,
 * available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0
 * International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
 *
 * Its Environmental Effects are reworded here. It gives figures for cold (0 °F) and heat (100 °F); what counts as
 * strong wind or heavy precipitation, and every pace, is a house rule.
 */
import type { Rule } from '../rule.ts';

const OBSCURED = 'Everything is Lightly Obscured, with Disadvantage on Wisdom (Perception) checks.';

// prettier-ignore
export const FIFTH_EDITION: readonly Rule[] = [
  { id: 'extreme-cold', name: 'Extreme cold', when: { hour: { temperatureC: 'at most -17.75' } },
    say: 'Each hour exposed: DC 10 Constitution save, or gain 1 Exhaustion level. Resistance or Immunity to Cold damage always saves.' },
  { id: 'extreme-heat', name: 'Extreme heat', when: { hour: { temperatureC: 'at least 37.75' } },
    say: 'Each hour exposed without drinkable water: Constitution save (DC 5, +1 each further hour), or gain 1 Exhaustion level. Disadvantage in Medium or Heavy armour. Resistance or Immunity to Fire damage always saves.' },
  { id: 'strong-wind', name: 'Strong wind', when: { hour: { beaufort: 'at least 6' } }, lullHours: 1,
    say: 'Disadvantage on ranged weapon attacks. Open flames go out and fog disperses. A flying creature must land at the end of its turn, or fall.' },
  { id: 'heavy-precipitation', name: 'Heavy {fall}', pace: 0.75, lullHours: 2,
    when: { hour: { precipitation: ['rain', 'freezing-rain', 'sleet', 'hail'], precipitationMm: 'at least 2.5' } },
    say: `${OBSCURED} Open flames go out. Three-quarter pace.` },
  { id: 'heavy-precipitation', name: 'Heavy snow', pace: 0.75, lullHours: 2,
    when: { hour: { precipitation: ['snow'], precipitationMm: 'at least 1' } },
    say: `${OBSCURED} Three-quarter pace.` },
  { id: 'sandstorm', name: 'Sandstorm', when: { hour: { murk: ['dust'] } }, pace: 0.25, lostInSix: 3,
    say: 'Disadvantage on Wisdom (Perception) checks. Quarter pace, and the party is lost on 3 in 6.' },
  { id: 'slippery-ice', name: 'Slippery ice', when: { glaze: true }, pace: 0.5,
    say: 'Difficult Terrain. On first moving onto it in a turn, or starting a turn there: DC 10 Dexterity save, or fall Prone. Half pace.' },
  { id: 'thin-ice', name: 'Thin ice', when: { iceCm: '5 to 8' },
    say: 'Ponds and lakes bear 3d10 × 10 lb in each 10-foot square. In the water, after as many minutes as its Constitution score, a creature makes a DC 10 Constitution save each minute or gains 1 Exhaustion level.' },
];
