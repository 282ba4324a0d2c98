import { useState } from 'preact/hooks';
import { change } from '../../store/campaigns.ts';
import { attempt } from '../../store/notices.ts';
import { randomId } from '../../store/random.ts';
import { UNITS } from '../../ui/choices.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Check, TextField, Toggles } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { save, set, type PageProps } from './parts.tsx';
import { applyTheme, themeNow } from '../../store/theme.ts';

const THEMES = [
  { id: 'auto', name: 'As this device' },
  { id: 'light', name: 'Light' },
  { id: 'dark', name: 'Dark' },
] as const;

function SeedDialog({ settings, onClose }: PageProps & { onClose: () => void }) {
  const [shown, setShown] = useState(settings.campaign.seed);
  return (
    <Dialog title="The seed" onClose={onClose}>
      <Form
        submit="Save"
        onSubmit={({ seed }) => save('the seed', [['seed'], seed]).then(onClose)}
        actions={
          <button type="button" onClick={() => setShown(randomId())}>
            <Icon name="reroll" />
            Draw another
          </button>
        }
      >
        <TextField
          label="Seed"
          name="seed"
          value={shown}
          hint="Any text. Another seed changes all the weather to come. Played days and your pins stay."
        />
      </Form>
    </Dialog>
  );
}

export function General({ settings }: PageProps) {
  const { name, units = 'metric', mirrored } = settings.campaign;
  const [theme, setTheme] = useState(themeNow);
  const [seedShown, showSeed] = useState(false);
  return (
    <>
      <Sheet title="This campaign">
        <div class="columns wide">
          <TextField
            label="Name"
            value={name}
            placeholder="Unnamed campaign"
            onChange={(text) => set('the name', ['name'], text.trim() || undefined)}
          />
          <TextField
            label="Today's date"
            value={settings.today}
            hint="Moves the date alone: no day is logged or forgotten, and no ship moves."
            onChange={(date) => attempt(change('the date', (editor) => editor.settings.setToday(date)))}
          />
        </div>
        <Check
          label="The world turns the other way, which mirrors its winds and currents"
          value={mirrored ?? false}
          onChange={(on) => set('the turning of the world', ['mirrored'], on || undefined)}
        />
      </Sheet>
      <Sheet title="Units" about="At sea, both use knots and nautical miles.">
        <Toggles
          label="Units"
          choices={UNITS}
          value={units}
          onChange={(id) => set('the units', ['units'], id)}
        />
      </Sheet>
      <Sheet title="Light or dark" about="For every campaign in this browser.">
        <Toggles
          label="Theme"
          choices={THEMES}
          value={theme}
          onChange={(id) => {
            applyTheme(id);
            setTheme(id);
          }}
        />
      </Sheet>
      <Sheet
        title="Seed"
        about="Whoever knows the seed can work out the weather to come, so it stays hidden."
      >
        <div class="row">
          <button onClick={() => showSeed(true)}>
            <Icon name="players" />
            Show the seed
          </button>
        </div>
      </Sheet>
      {seedShown && <SeedDialog settings={settings} onClose={() => showSeed(false)} />}
    </>
  );
}
