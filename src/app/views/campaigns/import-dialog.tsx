import { render } from 'preact';
import { useState } from 'preact/hooks';
import example from '../../../../examples/archipelago.yaml?campaign';
import type { ImportOptions } from '../../../formats/imported.ts';
import { sharedEngine } from '../../engine/client.ts';
import { useAnswer } from '../../engine/answer.ts';
import { joined } from '../../engine/pieces.ts';
import { go } from '../../shell/routes.ts';
import { addCampaign, change } from '../../store/campaigns.ts';
import { tell } from '../../store/notices.ts';
import { randomId } from '../../store/random.ts';
import { campaign, isExample } from '../../store/state.ts';
import { HEX_UNITS } from '../../ui/choices.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { Problem } from '../../ui/problem.tsx';
import type { preview } from './import-engine.ts';
import './campaigns.css';

type Preview = Awaited<ReturnType<typeof preview>>;

const SIZE_SOURCES = [
  { id: 'usual', name: 'Automatic' },
  { id: 'scale', name: 'Its scale bar' },
  { id: 'latitude', name: 'Its latitudes' },
] as const;

const numberIn = (text: string) => (text.trim() === '' ? undefined : Number(text));

/** What the GM can choose about this file. `first` is how it reads with nothing chosen. */
function Choices({ first, onChange }: { first: Preview; onChange: (more: ImportOptions) => void }) {
  const { hex, calendars, summary } = first;
  const [size, setSize] = useState(hex?.size);
  const [unit, setUnit] = useState<(typeof HEX_UNITS)[number]['id']>(hex?.inMiles ? 'hexMiles' : 'hexKm');
  function resize(newSize: typeof size, newUnit: typeof unit) {
    setSize(newSize);
    setUnit(newUnit);
    onChange({ hexMiles: undefined, hexKm: undefined, hexNmi: undefined, [newUnit]: newSize });
  }
  if (calendars)
    return (
      <Select
        label="Calendar"
        choices={calendars}
        value={summary.name}
        onChange={(calendar) => onChange({ calendar })}
      />
    );
  if (!hex) return null;
  return (
    <div class="import-choices">
      <TextField
        label="Hex size"
        type="number"
        value={hex.size}
        onInput={(text) => resize(numberIn(text), unit)}
      />
      <Select label="In" choices={HEX_UNITS} value={unit} onChange={(id) => resize(size, id)} />
      {first.hasLatitudes ? (
        <Select
          label="Distances from"
          choices={SIZE_SOURCES}
          onChange={(id) => onChange({ sizeFrom: id === 'usual' ? undefined : id })}
        />
      ) : (
        <TextField
          label="Latitude"
          type="number"
          hint="South is negative."
          onInput={(text) => onChange({ latitudeDeg: numberIn(text) })}
        />
      )}
    </div>
  );
}

function Account({ summary: { tool, name, took, leftOut, notes, warnings } }: Preview) {
  const rows = [['From', name ? `${name}, in ${tool}` : tool], ...took, ['Left out', leftOut.join('; ')]];
  return (
    <>
      {warnings.length > 0 && (
        <div class="call stack" role="status">
          <strong>This changes the meaning of what you have.</strong>
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </div>
      )}
      <dl class="import-took">
        {rows.map(
          ([heading, phrase]) => phrase && [<dt key={heading}>{heading}</dt>, <dd key={phrase}>{phrase}</dd>],
        )}
      </dl>
      <ul class="import-notes faint small">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </>
  );
}

interface Props {
  readonly file: File;
  readonly first: Preview;
  /** Given if the file starts a new campaign. */
  readonly seed: string | undefined;
  readonly onClose: () => void;
}

function ImportDialog({ file, first, seed, onClose }: Props) {
  const [options, setOptions] = useState<ImportOptions>();
  const { value: shown = first, error } = useAnswer(
    async (engine) => options && engine.imports.preview(file, options, seed),
    [options],
  );
  const { kind, warnings } = shown.summary;

  async function accept() {
    if (seed === undefined)
      await change(`importing ${file.name}`, ({ imports }) =>
        imports.accept(file, options ?? {}, warnings.length),
      );
    else await addCampaign(await sharedEngine().engine.imports.begin(file, options ?? {}, seed));
    onClose();
    go(kind);
    tell(seed === undefined ? `The ${kind} is in your campaign.` : `Started a campaign with this ${kind}.`);
  }

  const submit =
    seed !== undefined ? 'Start a campaign with it' : warnings.length > 0 ? 'Import anyway' : 'Import';
  return (
    <Dialog
      title={seed === undefined ? `Import a ${kind} into ${campaign.value.name}` : `Import a ${kind}`}
      onClose={onClose}
    >
      <Choices first={first} onChange={(more) => setOptions({ ...options, ...more })} />
      {error === undefined ? (
        <Form
          submit={submit}
          onSubmit={accept}
          actions={
            <button type="button" onClick={onClose}>
              Cancel
            </button>
          }
        >
          <Account {...shown} />
        </Form>
      ) : (
        <Problem text={error} />
      )}
    </Dialog>
  );
}

/** A file can be dropped on any view, so its dialog stands outside them all. */
export async function offerImport(file: File): Promise<void> {
  const seed = isExample() && joined(campaign.value.pieces) === example.text ? randomId() : undefined;
  const first = await sharedEngine().engine.imports.preview(file, {}, seed);
  const host = document.body.appendChild(document.createElement('div'));
  function close() {
    render(null, host);
    host.remove();
  }
  render(<ImportDialog file={file} first={first} seed={seed} onClose={close} />, host);
}
