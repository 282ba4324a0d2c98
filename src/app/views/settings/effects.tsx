import type { PackId } from '../../../effects/spec.ts';
import { useAnswer } from '../../engine/answer.ts';
import { change } from '../../store/campaigns.ts';
import { attempt } from '../../store/notices.ts';
import { Check } from '../../ui/fields.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { Collection } from './collection.tsx';
import { choiceName } from '../../form/shape.ts';
import { Options, type PageProps } from './parts.tsx';

const PACKS = {
  'old-school': ['Old school', 'Heat, cold, clothing, getting lost, mud and wind.'],
  '5e': ['Fifth edition', 'Saving throws, exhaustion and disadvantage.'],
  'old-school 5e': ['Both', 'The two together.'],
  none: ['None', 'Only your own rules.'],
} as const;

function Packs() {
  const { value } = useAnswer((engine) => engine.settings.effects(), []);
  if (!value) return null;
  const { packs, effects } = value;
  const choose = (ids: string) =>
    attempt(change('the effects', (editor) => editor.settings.setPacks(ids.split(' ') as PackId[])));
  const use = (id: string, on: boolean) =>
    attempt(change('the effects', (editor) => editor.settings.setEffect(id, on)));
  return (
    <Sheet title="Effects" about="What the weather does in the game.">
      <Options label="Pack" options={PACKS} value={packs.join(' ') as keyof typeof PACKS} onChange={choose} />
      {effects.length > 0 && (
        <details>
          <summary>
            Choose among them: {effects.filter(({ used }) => used).length} of {effects.length} in use
          </summary>
          <div class="columns settings-effects">
            {effects.map(({ id, say, used }) => (
              <div key={id}>
                <Check label={choiceName(id)} value={used} onChange={(on) => use(id, on)} />
                <p class="faint small">{say}</p>
              </div>
            ))}
          </div>
        </details>
      )}
    </Sheet>
  );
}

export const Effects = ({ settings }: PageProps) => (
  <>
    <Packs />
    <Collection
      settings={settings}
      path={['effects', 'rules']}
      fresh={{ when: {} }}
      about="Rules of your own, such as: when the moon is full and there is fog, say that the barrows open."
    />
    <Collection
      settings={settings}
      path={['effects', 'weather']}
      about="Ash fall, a rain of frogs: it comes by chance, from your own table, or when you pin it."
    />
  </>
);
