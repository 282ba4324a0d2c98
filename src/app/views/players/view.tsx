import { useAnswer } from '../../engine/hooks.ts';
import { attempt, tell } from '../../store/notices.ts';
import { campaign } from '../../store/state.ts';
import { Select } from '../../ui/fields.tsx';
import { Problem } from '../../ui/form.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Board } from './board.tsx';
import { linkTo, openSecondScreen, placeShown, playersPlace } from './second-screen.ts';
import type { PlayersSheet } from './sheet.ts';

async function copyLink(sheet: PlayersSheet): Promise<void> {
  await navigator.clipboard.writeText(linkTo(sheet));
  const local = location.protocol === 'file:' || ['127.0.0.1', 'localhost'].includes(location.hostname);
  tell(local ? 'Copied. The app is running on this computer, so the link opens only here.' : 'Copied.');
}

export function View() {
  const { places } = campaign.value;
  const place = placeShown();
  const { value: sheet, error } = useAnswer((engine) => engine.players.sheet(place), [place]);
  return (
    <div class="stack">
      <h1>For the players</h1>
      <p>
        They see today, and a guess at the days ahead that fades to nothing in a week. The window and the link
        hold only what is below.
      </p>
      <div class="columns">
        <Select
          label="Where they are"
          choices={places}
          value={place ?? places[0]?.id}
          onChange={(id) => (playersPlace.value = id)}
        />
      </div>
      {sheet ? (
        <>
          <div class="row">
            <button class="primary" onClick={() => openSecondScreen(sheet)}>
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
