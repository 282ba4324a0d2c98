import type { PARTY_WORDS, SHIP_WORDS } from '../../../campaign/travellers/orders.ts';
import { PARTY_ORDERS, USUAL_PARTY } from '../../../journey/land/spec.ts';
import { SHIP_ORDERS, USUAL_VESSEL } from '../../../journey/sea/spec.ts';
import { change } from '../../store/campaigns.ts';
import { attempt } from '../../store/notices.ts';
import { Toggles } from '../../ui/fields.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import type { InPlay } from './engine.ts';

type Word = (typeof SHIP_WORDS | typeof PARTY_WORDS)[number];

// prettier-ignore
const WORDS: Readonly<Record<Word, readonly [name: string, meaning: string]>> = {
  sail:         ['As the captain sees fit', 'The captain sails, shortens sail and seeks shelter by temper.'],
  'press-on':   ['Press on', 'On, whatever the weather or the season, for as long as it can be done.'],
  'full-sail':  ['Full sail', 'Every stitch, past her safe speed. In a good wind this soon costs a mast.'],
  row:          ['Row', 'Oars alone.'],
  'heave-to':   ['Heave to', 'She lies to the wind, and drifts.'],
  anchor:       ['Anchor', 'She stays where she is.'],
  repair:       ['Repair', 'She lies to until she is as sound as she can be made, then goes on.'],
  shelter:      ['Run for shelter', 'She makes for the nearest harbour, and stays there.'],
  march:        ['March', 'They go on when the weather and the season allow.'],
  halt:         ['Halt', 'They stay where they are.'],
  'cut-masts':  ['Cut away the masts', 'Halves the risk of capsizing, and leaves the wind nothing to tear.'],
  'jury-rig':   ['Rig a jury mast', 'One mast or spar, with every sail sewn into one.'],
  'cut-anchor': ['Cut the anchor cable', 'She has one anchor fewer.'],
  stop:         ['Give up the journey', 'Takes away the destination.'],
};

const DEEDS = ['cut-masts', 'jury-rig', 'cut-anchor'] as const;

export function Orders({
  traveller: { name, section, spec },
  onPlan,
}: {
  traveller: InPlay;
  onPlan: () => void;
}) {
  const standing: readonly Word[] = section === 'ships' ? SHIP_ORDERS : PARTY_ORDERS;
  const { order = (section === 'ships' ? USUAL_VESSEL : USUAL_PARTY).order } = spec;
  const give = (word: Word) => attempt(change('the order', (editor) => editor.journeys.order(name, word)));
  return (
    <Sheet title="Orders" class="journeys-orders">
      <Toggles
        label="Standing order"
        choices={standing.map((id) => ({ id, name: WORDS[id][0] }))}
        value={order}
        onChange={give}
      />
      <p class="faint small">{WORDS[order][1]}</p>
      <div class="row">
        <button class={spec.to === undefined ? 'primary' : undefined} onClick={onPlan}>
          {spec.to === undefined ? 'Choose a destination' : 'Change course, or see the odds'}
        </button>
        {spec.to !== undefined && <button onClick={() => give('stop')}>{WORDS.stop[0]}</button>}
      </div>
      {section === 'ships' && (
        <details>
          <summary>Desperate measures</summary>
          {DEEDS.map((word) => (
            <p key={word} class="row">
              <button onClick={() => give(word)}>{WORDS[word][0]}</button>
              <span class="faint small">{WORDS[word][1]}</span>
            </p>
          ))}
        </details>
      )}
    </Sheet>
  );
}
