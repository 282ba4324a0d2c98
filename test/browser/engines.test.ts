import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import * as library from '../../src/index.ts';
import { newFolder } from '../support/command.ts';
import { seededSample } from '../support/seeded.js';
import { launch } from './support.ts';

const EXAMPLE = 'examples/archipelago.yaml';
const PAGE = `<script type="module">
  import * as library from '/dist/lib/index.js';
  import { seededSample } from '/test/support/seeded.js';
  const body = await fetch('/${EXAMPLE}').then(async (file) => seededSample(library, await file.text())).catch(String);
  fetch('/', { method: 'POST', body });
</script>`;

const BROWSERS = {
  async Chromium(url) {
    const browser = await launch();
    onTestFinished(() => browser.close());
    await (await browser.newPage()).goto(url);
  },
  // Playwright drives only a Firefox of its own making, so this one is simply started on the page.
  async Firefox(url) {
    const profile = join(newFolder().cwd, 'profile');
    mkdirSync(profile);
    const options = { stdio: 'ignore', env: { ...process.env, HOME: profile } };
    const firefox = spawn(
      process.env.FIREFOX ?? 'firefox-esr',
      ['--headless', '--no-remote', '--profile', profile, url],
      options,
    );
    await once(firefox, 'spawn');
    onTestFinished(() => Promise.all([once(firefox, 'close'), firefox.kill('SIGKILL')]));
  },
};

test.each(Object.keys(BROWSERS))(
  '%s gives the same days, storms and voyages as Node, to the bit',
  async (browser) => {
    const files = sirv('.', { dev: true });
    const server = createServer((request, response) => {
      if (request.url !== '/') return files(request, response);
      if (request.method === 'POST') text(request).then((body) => server.emit('sample', body));
      else response.setHeader('content-type', 'text/html').end(PAGE);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const [[sample]] = await Promise.all([
      once(server, 'sample'),
      BROWSERS[browser](`http://127.0.0.1:${server.address().port}/`),
    ]);
    expect(JSON.parse(sample)).toEqual(JSON.parse(seededSample(library, readFileSync(EXAMPLE, 'utf8'))));
  },
);
