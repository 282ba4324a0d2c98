/** What `almanac`, `sheet` and `export` have in common. */
import { InputError } from '../../core/errors.ts';
import type { Readers } from '../../report/account.ts';
import type { SharedFlags } from '../flags.ts';
import { tell, write } from '../output.ts';
import type { Session } from '../session.ts';

/** With no campaign to say what has been played, the day asked for is today. */
export const readersOf = ({ source, world, day, units }: Session, players?: boolean): Readers => ({
  units,
  players,
  today: source ? world.today : day,
});

export function checkPrintable({ out, format }: SharedFlags, name: string): void {
  if (format !== undefined)
    throw new InputError(
      `--format: the ${name} is always HTML. For days as data, see: weatherglass forecast --help`,
    );
  if (/\.(pdf|png|jpe?g|svg|docx?|md|csv|json)$/i.test(out ?? ''))
    throw new InputError(
      `--out: the ${name} is saved as HTML. End the name in .html; any browser prints it, to paper or PDF.`,
    );
  if (out === undefined && process.stdout.isTTY)
    throw new InputError(`the ${name} is a file to open in a browser. Name it: --out ${name}.html`);
}

export async function writePrintable(flags: SharedFlags, html: string): Promise<void> {
  await write(flags, html);
  if (flags.out !== undefined)
    tell(`Wrote ${flags.out}. Open it in a browser, and print it on A4 or Letter.`);
}
