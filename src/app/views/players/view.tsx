import { useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { useAnswer } from '../../engine/answer.ts';
import { openId } from '../../store/state.ts';
import { copy } from '../../store/files.ts';
import { attempt, tell } from '../../store/notices.ts';
import { recall, remember } from '../../store/preferences.ts';
import { Select } from '../../ui/fields.tsx';
import { Problem } from '../../ui/problem.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Board } from './board.tsx';
import { linkTo, onScreen, openSecondScreen, pickable, putOnScreen, sheetFor } from './second-screen.ts';
import type { PlayersSheet } from './sheet.ts';

async function copyLink(sheet: PlayersSheet): Promise<void> {
  await copy(linkTo(sheet));
  const local = location.protocol === 'file:' || ['127.0.0.1', 'localhost'].includes(location.hostname);
  tell(local ? 'Copied. The app is running on this computer, so the link opens only here.' : 'Copied.');
}

export function View() {
  const preference = `players-${openId.value}`;
  const live = onScreen.value?.campaignId === openId.value ? onScreen.value.pick : undefined;
  const [chosen, setChosen] = useState(live ?? recall(preference));
  const choices = pickable();
  const { id: pick } = choices.find(({ id }) => id === chosen) ?? at(choices, 0);
  const { value: sheet, error } = useAnswer((engine) => sheetFor(engine, pick), [pick]);
  function choose(id: string) {
    setChosen(id);
    remember(preference, id);
    if (live !== undefined) putOnScreen(id);
  }
  return (
    <div class="stack">
      <h1>For the players</h1>
      <p>
        They see today, and a guess at the days ahead that fades to nothing in a week. The window and the link
        hold only what is below.
      </p>
      <div class="columns">
        <Select label="Where they are" choices={choices} value={pick} onChange={choose} />
      </div>
      {sheet ? (
        <>
          <div class="row">
            <button class="primary" onClick={() => openSecondScreen(sheet, pick)}>
              <Icon name="players" />
              Open the players' window
            </button>
            <button onClick={() => attempt(copyLink(sheet))}>
              <Icon name="copy" />
              Copy a link
            </button>
          </div>
          <div class="sheet">
            <Board sheet={sheet} />
          </div>
        </>
      ) : (
        <Problem text={error} />
      )}
    </div>
  );
}
