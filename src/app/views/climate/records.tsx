import { useEffect, useState } from 'preact/hooks';
import { UNIT_SYSTEMS } from '../../../core/units.ts';
import type { Fit } from '../../../fit/fit.ts';
import { useJob } from '../../engine/job.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { Form, type Values } from '../../ui/form.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { Progress } from '../../ui/progress.tsx';

const UNITS = [
  { id: '', name: 'as the records say' },
  { id: 'metric', name: '°C and mm' },
  { id: 'imperial', name: '°F and inches' },
];

interface Props {
  /** Those that were dropped on the page. */
  readonly dropped: readonly File[];
  readonly onFit: (fit: Fit) => void;
  readonly onClose: () => void;
}

export function RecordsDialog({ dropped, onFit, onClose }: Props) {
  const [files, setFiles] = useState(dropped);
  const [asked, setAsked] = useState(false);
  const job = useJob<Fit>();
  useEffect(() => setFiles(dropped), [dropped]);
  useEffect(() => {
    if (job.value) onFit(job.value);
    if (job.error) setAsked(true);
  }, [job.value, job.error]);

  function fit({ pasted, units, latitude, ...named }: Values) {
    const given = pasted === undefined ? files : [new File([pasted], 'The pasted table')];
    if (given.length === 0) return Promise.reject(new Error('Paste a table, or choose a file.'));
    if (Math.abs(Number(latitude)) > 90) return Promise.reject(new Error('A latitude is from -90 to 90.'));
    const options = {
      ...named,
      units: UNIT_SYSTEMS.find((each) => each === units),
      latitudeDeg: latitude === undefined ? undefined : Number(latitude),
    };
    job.run((engine) => engine.climate.fit(given, options));
    return Promise.resolve();
  }

  return (
    <Dialog title="A climate from real records" onClose={onClose}>
      <Form
        submit="Make the climate"
        onSubmit={fit}
        actions={<FileButton label="Choose files" multiple onFiles={setFiles} />}
      >
        {files.length === 0 ? (
          <TextField
            label="Paste a table"
            name="pasted"
            rows={6}
            hint="Copy the “Climate data” box from a town's Wikipedia page. Or drop files here: hourly, daily or monthly CSV, GHCN .dly, Open-Meteo JSON, or a Weatherglass climate file."
          />
        ) : (
          <p>
            {files.map(({ name }) => name).join(', ')}
            <IconButton name="close" label="Leave these files out" onClick={() => setFiles([])} />
          </p>
        )}
        <Progress job={job} label="Reading" />
        <div class="columns">
          <TextField label="Name" name="name" />
          <TextField
            label="Latitude"
            name="latitude"
            type="number"
            hint="Negative in the south. Guessed, if left out."
          />
        </div>
        <details open={asked}>
          <summary>If the records do not say what they hold</summary>
          <div class="columns">
            <Select label="Units" name="units" choices={UNITS} />
            <TextField label="Station" name="station" hint="If the file holds several" />
            <TextField label="Columns" name="columns" hint="Such as date=Datum,high=TX,low=TN,rain=RR" />
          </div>
        </details>
      </Form>
    </Dialog>
  );
}
