import { InputError } from '../../core/errors.ts';
import type { SharedFlags } from '../flags.ts';
import { tell, write } from './print.ts';

/** Writes an HTML file that is meant for paper. `name` says what it is. */
export async function writePrintable(flags: SharedFlags, name: string, html: string): Promise<void> {
  const { out, format } = flags;
  if (format !== undefined)
    throw new InputError(
      `--format: the ${name} is always HTML. For days as data, see: weatherglass forecast --help`,
    );
  if (out === undefined && process.stdout.isTTY)
    throw new InputError(`the ${name} is a file to open in a browser. Name it: --out ${name}.html`);
  await write(flags, html, 'html');
  if (out !== undefined) tell(`Wrote ${out}. Open it in a browser, and print it on A4 or Letter.`);
}
