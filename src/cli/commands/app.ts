import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import sirv from 'sirv';
import { InputError } from '../../core/errors.ts';
import { codeOf } from '../files.ts';
import { flagsOf, wholeFrom } from '../flags.ts';
import { tell } from '../output/print.ts';

/** A browser keeps campaigns by address, so the port stays the same from one run to the next. */
const USUAL_PORT = 1492;
const LOOPBACK = '127.0.0.1';

export function define(command: Command): void {
  command
    .option('--port <number>', 'the port to serve it on', wholeFrom(0, 65_535), USUAL_PORT)
    .action(async () => {
      const { port } = flagsOf<{ port: number }>(command);
      // Beside the built command, in the package's dist folder.
      const server = createServer(sirv(fileURLToPath(new URL('../app', import.meta.url)), { etag: true }));
      await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
        if (!['EADDRINUSE', 'EACCES'].includes(codeOf(error))) throw error;
        throw new InputError(
          `--port: ${port} is in use or not allowed. Choose another, such as --port 8123.`,
        );
      });
      process.stdout.write(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/\n`);
      tell('Open that address in a browser. Press Ctrl+C to stop.');
    });
}
