import { clipped } from '../../core/text.ts';
import type { Units } from '../../core/units.ts';
import type { SystemId } from '../../map/site.ts';
import type { When, Where, World } from '../../world/world.ts';
import { htmlFile } from '../almanac/paper.ts';
import { placeName } from '../forecast/phrases.ts';
import { markupLine } from '../escape.ts';
import { blankMonth } from './blank-month.ts';
import { effectsHtml, usualEffects } from './effects.ts';
import { eventsRules } from './events.ts';
import { pipsRules } from './pips.ts';
import { thresholdRules } from './threshold.ts';

const RULES = { threshold: thresholdRules, pips: pipsRules, events: eventsRules };

const STYLE = `
:root { --sheet: #fff; color: #000 }
.page { gap: 2.5mm; font-size: 8.5pt }
header { display: flex; gap: 5mm; align-items: baseline; justify-content: space-between; border-bottom: 3px double }
h1 { font-size: 17pt; font-weight: 400; letter-spacing: .14em; text-transform: uppercase; white-space: nowrap }
header p { font-size: 11pt; font-style: italic; text-align: right }
h2 { margin-bottom: .6mm; font-size: 7.5pt; letter-spacing: .12em; text-transform: uppercase }
footer, .note { font-size: 7pt; font-style: italic }
footer { text-align: center }
ol { padding-left: 1.3em }
li + li { margin-top: .4mm }
table { border-bottom: 1px solid }
th, td { padding: .25mm 1mm; vertical-align: baseline; overflow-wrap: normal }
th { border-block: 1px solid; font-style: italic; white-space: nowrap }
td:first-child { white-space: nowrap }
tbody tr + tr td { border-top: 1px solid #ccc }
.number + :not(.number) { padding-left: 2.5mm }
.across { display: grid; gap: 4mm }
.across + .across, .across section + section { margin-top: 2mm }
.faces { display: flex; justify-content: space-around; font-size: 11pt; font-style: italic }
.faces p { display: flex; align-items: center; gap: 2mm }
.faces svg { width: 8mm }
.dense { font-size: 7.8pt; line-height: 1.08 }
.dense :is(th, td) { padding: 0 .6mm; white-space: nowrap }
.dense .across:first-child :is(th, td) { padding-block: .3mm }
.dense .number + :not(.number) { padding-left: 1.5mm }
.grid :is(th, td) { text-align: center }
.grid tbody tr + tr td { border-top: 0 }
.grid tbody tr:nth-child(5n + 6) td { border-top: 1px solid #ccc }
.grid td:first-child { font-weight: 700 }
.grid h2 { letter-spacing: .04em; white-space: nowrap }
.grid .table + .table { margin-top: 1mm }
.glosses { columns: 3; gap: 4mm; font-size: 7.5pt; line-height: 1.07 }
.glosses p { padding: 0 0 .5mm 2mm; text-indent: -2mm; break-inside: avoid }
.blank { flex: 1; display: flex; flex-direction: column }
.blank h2 { display: flex; gap: 2mm }
.blank h2 span { flex: 1; border-bottom: 1px dotted }
.blank h2 i { font-weight: 400; letter-spacing: 0; text-transform: none }
.blank div { flex: 1; display: grid; border: solid; border-width: 1px 0 0 1px; font-size: 7pt; text-align: center }
.blank div > * { border: solid; border-width: 0 1px 1px 0 }
.blank p span { display: block; width: 4.5mm; height: 3.5mm; border: solid #aaa; border-width: 0 1px 1px 0 }
`;

export interface SheetOptions {
  /** Home, if left out. */
  readonly site?: Where;
  readonly day?: When;
  readonly units?: Units;
  /** The place's own, if left out. `natural` has no dice, so it gives a page for each of the others. */
  readonly system?: SystemId;
}

/** One HTML file to print: a black-and-white page with a dice system's tables, the effects and a blank month. */
export function sheetHtml(world: World, options: SheetOptions = {}): string {
  const [site, day] = [world.site(options.site), world.dayNumber(options.day)];
  const { units = 'metric', system = site.region.system } = options;
  const setting = { context: world.layers.contextOf(site.region), site, day, units };
  const place = clipped(placeName(site), 50);
  const glosses = usualEffects(world, site, day);
  const pages = (system === 'natural' ? Object.values(RULES) : [RULES[system]]).map((rulesOf) => {
    const { title, credit, html, recorded, effectLetters } = rulesOf(setting);
    return `<article class="page">
<header><h1>${title}</h1><p>A referee’s sheet for ${markupLine(place)}</p></header>
${html}
${effectsHtml(glosses, effectLetters)}
${blankMonth(world.calendar, day, recorded)}
<footer>${markupLine(credit)}</footer>
</article>`;
  });
  return htmlFile(`${place}: a referee’s sheet`, STYLE, pages);
}
