/** What the pages of the settings are made of. */
import type { Change } from '../../../campaign/edit.ts';
import { valueAt } from '../../../campaign/plain.ts';
import type { Path } from '../../../core/errors.ts';
import { change } from '../../store/campaigns.ts';
import { attempt, tell } from '../../store/notices.ts';
import type { Settings } from './engine.ts';
import { DraftForm, only } from '../../form/draft-form.tsx';
import { keysOf, shapeAt, type KeysShape } from '../../form/shape.ts';

export interface PageProps {
  readonly settings: Settings;
}

export const save = (label: string, ...changes: Change[]) =>
  change(label, (editor) => editor.settings.save(...changes));

/** For a control that takes effect at once. */
export const set = (label: string, path: Path, value: unknown) => attempt(save(label, [path, value]));

/** One of several, each with a line on what it means. */
export function Options<T extends string>(props: {
  label: string;
  options: Readonly<Record<T, readonly [name: string, about: string]>>;
  value: T;
  onChange: (id: T) => void;
}) {
  const { label, options, value, onChange } = props;
  return (
    <div class="columns settings-options" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as T[]).map((id) => (
        <label key={id}>
          <input type="radio" name={label} checked={id === value} onChange={() => onChange(id)} />
          <b>{options[id][0]}</b>
          <span class="faint small">{options[id][1]}</span>
        </label>
      ))}
    </div>
  );
}

/** A form for one of the campaign's own keys, less any parts that are edited elsewhere. */
export function SectionForm({
  settings,
  section,
  except = [],
}: PageProps & { section: string; except?: string[] }) {
  const whole = shapeAt(settings.shape, [section]) as KeysShape;
  const keys = whole.keys.map(({ key }) => key).filter((key) => !except.includes(key));
  const values = keys.map((key) => valueAt(settings.campaign, [section, key]));
  async function saveAll(draft: unknown) {
    const changes = keys.map((key): Change => [[section, key], keysOf(whole, draft)[key]]);
    await save(`the settings of ${section}`, ...changes);
    tell('Saved.');
  }
  return (
    <DraftForm
      key={JSON.stringify([section, values, settings.campaign.units])}
      shape={only(whole, keys)}
      value={valueAt(settings.campaign, [section])}
      onSave={saveAll}
    />
  );
}
