/** The app's inks. On paper the ground is left white. */
export const STYLE = `
:root {
  --sheet: #fcf8ee; --wash: #eae1c9; --usual: #f1e4c3; --shallows: #cfe0ea; --rule: #d3c9ad;
  --ink: #1c2c3c; --faint: #56606a; --rubric: #9c2f1f; --warm: #b8500f; --water: #1f6699;
  --icon-sun: #f2c65c; --icon-cloud: #fffdf7; --icon-dark-cloud: #b9c2c8; --icon-water: var(--water);
  --icon-moon: #fbf2d4; --icon-night: #27394b;
  color: var(--ink);
}
@media print { :root { --sheet: #fff } }
em { color: var(--rubric); font-style: normal; font-weight: 700 }
.faint, .note { color: var(--faint) }

/* A chart's neatline: a heavy rule, and a graduated band between two fine ones. */
.page, .neatline, .plate { -webkit-box-decoration-break: clone; box-decoration-break: clone }
.page { border: 2px solid; padding: 2px }
.neatline, .plate { flex: 1; display: flex; flex-direction: column }
.neatline { border: 4px dashed; outline: 1px solid; margin: 1px }
.plate { border: .15mm solid; padding: 2mm 3mm }

.title .plate { overflow: hidden; align-items: center; justify-content: space-between; padding: 8mm 0 6mm }
.cartouche, .legend { position: relative; z-index: 1; background: var(--sheet); border: .15mm solid }
.cartouche { min-width: 125mm; max-width: 164mm; padding: 4mm 9mm; text-align: center; outline: .5mm solid; outline-offset: .7mm }
.over, .imprint { font-size: 8pt; letter-spacing: .2em; text-transform: uppercase }
h1 { font-weight: 400; letter-spacing: .1em; line-height: 1.1; margin-top: 1.5mm; text-transform: uppercase; color: var(--rubric) }
.scope { font-size: 15pt; font-style: italic }
.bearings { margin-top: 2mm; padding-top: 1.8mm; border-top: .15mm solid var(--rule); font-size: 9.5pt }
.wheel { width: 168mm; height: 168mm; overflow: visible; flex: none }
.legend { width: 164mm; padding: 3mm 4mm 2mm }
.legend div { display: grid; grid-template-columns: repeat(4, 1fr); gap: 3mm; font-size: 8.5pt }
.legend div p { border-left: 1.2mm solid; padding-left: 1.8mm }
.imprint { margin-top: 2mm; padding-top: 1.8mm; border-top: .15mm solid var(--rule); font-size: 7pt; text-align: center }

header { display: grid; grid-template-columns: minmax(36mm, 1fr) auto minmax(36mm, 1fr); gap: 4mm; align-items: center; min-height: 14.5mm; font-size: 9.5pt }
header h2 { font-weight: 400; letter-spacing: .16em; text-align: center; text-transform: uppercase; color: var(--rubric) }
header i { color: var(--faint) }
header p:last-child { text-align: right }
footer { padding-top: 1.6mm; font-size: 7.6pt; text-wrap: balance; text-align: center }

.log { table-layout: fixed; line-height: 1.02; border-bottom: .35mm solid }
.log.full { flex: 1 }
.log thead th { height: 7mm; border-top: .35mm solid; border-bottom: .35mm solid; text-align: center; white-space: nowrap }
.log thead span { font-size: .8em; letter-spacing: .1em; text-transform: uppercase }
.log thead i { display: block; font-size: .9em; color: var(--faint) }
.log td { height: var(--row); border-top: .1mm solid var(--rule); text-align: center; white-space: nowrap }
.log :is(td, th):nth-child(n + 4) { border-left: .1mm solid var(--rule) }
.log .week td { border-top: .25mm solid var(--ink) }
.log .today td { border-bottom: .5mm solid var(--rubric) }
.log .block th { height: calc(.6 * var(--row)); border-top: .25mm solid var(--ink); background: var(--usual); color: var(--rubric); font-weight: 700; letter-spacing: .2em; line-height: 1; text-align: center; text-transform: uppercase }
.log td.date { text-align: left }
.date b { display: inline-block; min-width: 1.2em; margin-right: .25em; font-size: 1.6em; font-weight: 400; text-align: right }
.date i { color: var(--faint) }
:is(.feast, .storm) .date b { color: var(--rubric); font-weight: 700 }
.log td.told { font-size: var(--remark) }
.log .told { padding: 0 .5em; text-align: left; white-space: normal }
.outlook :is(.told, .warmth, .rain, .wind) { font-style: italic }
.outlook em { color: var(--water); font-weight: 400; font-style: italic }
.outlook .sky { opacity: .6 }
.sky { width: 2.7em; height: 2.7em; margin: -.3em auto; display: block }
.rain { color: var(--water); font-weight: 700 }
th.rain { color: inherit; font-weight: 400 }
.wind div { display: flex; align-items: center; gap: .25em; padding-left: .35em; text-align: left }
.arrow { width: 1.5em; height: 1.5em; flex: none }
.moon { width: 1.75em; height: 1.75em; vertical-align: middle }
.log td.many { padding: 0 .35em; line-height: 0; white-space: normal }
.many .moon { width: 1.04em; height: 1.04em }
.springs { font-weight: 700 }
.neaps { font-style: italic; color: var(--faint) }

td.warmth { position: relative }
.warmth > .usual, .frost, .bar { position: absolute; top: 0; bottom: 0 }
.usual { background: var(--usual) }
.frost { border-left: 1px solid #a9c9df }
.bar { top: calc(50% - .22em); height: .44em; min-width: .3em; border-radius: .22em }
.bar.warm { background: var(--warm) }
.bar.cold { background: var(--ink) }
.bar.guess { border: .15mm solid var(--warm) }
.bar > * { position: absolute; top: 50%; line-height: 0; margin: 0 .25em; font-style: inherit }
.bar > i { right: 100% }
.bar > b { left: 100% }
.bar.none > * { color: var(--faint); font-style: italic; font-weight: 400 }

.tables .plate { padding: 3mm 6mm 4mm; gap: 3.5mm; font-size: 8.5pt }
.tables h2 { margin-bottom: 1.2mm; font-size: 12pt; font-weight: 400; letter-spacing: .16em; text-align: center; text-transform: uppercase; color: var(--rubric); break-after: avoid }
.table table { border-bottom: .35mm solid }
.table :is(th, td) { padding: .3mm 1.2mm; border-top: .1mm solid var(--rule) }
.table th { border-top: .35mm solid; border-bottom: .35mm solid; font-style: italic; overflow-wrap: normal }
.months :is(th, td):is(:nth-child(2), :nth-child(6)) { border-left: .1mm solid var(--rule) }
.months .number { width: 15.5mm }
.glosses { columns: 2; gap: 6mm; font-size: 8pt }
.glosses p { padding: 0 0 .7mm 3mm; text-indent: -3mm; break-inside: avoid }
.key { break-inside: avoid }
.key div { display: grid; grid-template-columns: repeat(8, 1fr); gap: 1mm; margin-bottom: 1.5mm; font-size: 7.5pt; text-align: center }
.key .sky { margin: 0 auto }
.key .note { font-size: 8pt; text-align: center }
`;
