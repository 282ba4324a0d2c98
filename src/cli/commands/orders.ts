import type { Command } from 'commander';
import { ordered, PARTY_WORDS, SHIP_WORDS } from '../../campaign/travellers/orders.ts';
import { chooseListed, inPlay, rosterOf, setTraveller } from '../../campaign/travellers/roster.ts';
import { flagsOf } from '../flags.ts';
import { tell } from '../output/print.ts';
import { openSession } from '../session.ts';
import { changeAndShow, changesOf, printRoster } from '../journeys/roster.ts';
import { addDiceOptions, addWayOptions, captainOption, type SpecFlags } from '../journeys/flags.ts';

const EXAMPLES = `
Examples:
  weatherglass orders "Sea Wolf" --to Eastport --via 1510 --captain cautious
  weatherglass orders "Sea Wolf" shelter
Then move on with: weatherglass advance`;

export function define(command: Command): void {
  command
    .argument('[name]', 'a ship or party; with none, everyone’s orders are shown')
    .argument('[order]', `for a ship: ${SHIP_WORDS.join(', ')}. For a party: ${PARTY_WORDS.join(', ')}`);
  addDiceOptions(
    addWayOptions(command, 'nautical miles at sea, and km or miles on land').addOption(captainOption()),
  )
    .addHelpText('after', EXAMPLES)
    .action(async (name: string | undefined, word: string | undefined) => {
      const flags = flagsOf<SpecFlags>(command);
      if (name === undefined) {
        const { campaign, world } = await openSession(flags);
        const roster = rosterOf(campaign);
        if (roster.length === 0)
          tell('The campaign has no ships or parties. Add one with: weatherglass ship add NAME');
        return printRoster(flags, campaign, world, roster);
      }
      await changeAndShow(flags, name, (session) => {
        const { campaign, world } = session;
        const listed = chooseListed(campaign, name);
        const still = { ...listed, spec: { ...listed.spec, to: undefined, via: undefined } };
        // Whoever gives a new destination means them to go there.
        const going = (flags.to ?? flags.distance) !== undefined && { order: undefined };
        const told =
          word === undefined
            ? going
            : ordered(inPlay(campaign, world, word === 'stop' ? still : listed), word);
        return setTraveller(session, listed, { ...told, ...changesOf(flags, session, listed) });
      });
    });
}
