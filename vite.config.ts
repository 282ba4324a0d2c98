import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { ALIASES } from './scripts/aliases.ts';
import { parseCampaign } from './src/campaign/campaign.ts';

/** `import … from 'x.yaml?campaign'` gives the text and what it says, so the first screen needs no YAML parser. */
const campaigns = (): Plugin => ({
  name: 'campaigns',
  load(id) {
    if (!id.endsWith('?campaign')) return;
    const text = readFileSync(id.replace('?campaign', ''), 'utf8');
    return `export default ${JSON.stringify({ text, campaign: parseCampaign(text) })}`;
  },
});

const NOTICE = /\/\*\*[\s*]*@license.*?\*\/\n?/gs;

/** The portable maths has a notice in each of its 143 files. They go in one file, so the first screen does not load them. */
const noticesApart = (): Plugin => ({
  name: 'notices-apart',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const notices = new Set(chunks.flatMap(({ code }) => code.match(NOTICE) ?? []));
    for (const chunk of chunks) chunk.code = chunk.code.replace(NOTICE, '');
    this.emitFile({ type: 'asset', fileName: 'notices.txt', source: [...notices].join('\n') });
  },
});

const installable = () =>
  VitePWA({
    injectRegister: 'script-defer',
    // The worker that Workbox would write names its modules by whole paths, and breaks on an apostrophe in one.
    strategies: 'injectManifest',
    srcDir: '.',
    filename: 'sw.ts',
    injectManifest: { globPatterns: ['**/*.{html,js,css,svg,png,woff2}'], rollupFormat: 'iife' },
    manifest: {
      name: 'Weatherglass',
      short_name: 'Weatherglass',
      description: 'Weather, seas, storms and voyages for tabletop RPG game masters',
      theme_color: '#1c2c3c',
      background_color: '#f6f0e1',
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      ],
    },
  });

const rolldownOptions: Rolldown.RolldownOptions = {
  checks: { pluginTimings: false },
  // The almanac that the app prints has a policy of its own, which the one-file plugin takes for the app's.
  onLog(level, log, show) {
    if (!log.message.includes('Content-Security-Policy')) show(level, log);
  },
};

/** Safari runs a worker's entry again if a later chunk imports it, so all that they share goes in a chunk of its own. */
const WORKER_CHUNKS = {
  // Hints for a bundler are of no use to a browser.
  comments: { annotation: false },
  codeSplitting: {
    groups: [{ name: 'library', test: /^(?!.*engine.(worker|modules))/, tags: ['$initial' as const] }],
  },
};

/** `--mode single` builds the one file that works by double-click. */
export default defineConfig(({ mode }) => {
  const single = mode === 'single';
  const aliases = Object.entries(ALIASES).map(([find, replacement]) => ({ find, replacement }));
  return {
    root: 'src/app',
    base: './',
    logLevel: 'warn',
    publicDir: single ? false : 'public',
    plugins: [campaigns(), single ? viteSingleFile() : installable()],
    resolve: { alias: single ? [...aliases, { find: /\?worker$/, replacement: '?worker&inline' }] : aliases },
    worker: {
      format: single ? 'iife' : 'es',
      plugins: () => [campaigns(), !single && noticesApart()],
      rolldownOptions: single ? rolldownOptions : { ...rolldownOptions, output: WORKER_CHUNKS },
    },
    build: {
      outDir: single ? '../../dist/single' : '../../dist/app',
      emptyOutDir: true,
      license: !single && { fileName: 'licences.txt' },
      // The list of each view's scripts would be part of the first screen, and the service worker fetches them all anyway.
      modulePreload: false,
      rolldownOptions,
    },
  };
});
