import { useState } from 'preact/hooks';
import type { Keys } from '../../../campaign/plain.ts';
import { USUAL_PARTY, type PartySpec } from '../../../journey/land/spec.ts';
import { USUAL_VESSEL, type VesselSpec } from '../../../journey/sea/spec.ts';
import { counted, measuresIn } from '../../../core/measures.ts';
import { USUAL_SHIP } from '../../../ship/presets.ts';
import { useAnswer } from '../../engine/answer.ts';
import { change } from '../../store/campaigns.ts';
import { attempt } from '../../store/notices.ts';
import { campaign, chooseDay, follow } from '../../store/state.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import type { Values } from '../../ui/form.tsx';
import { Problem } from '../../ui/problem.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { RouteMap } from '../map/route-map.tsx';
import { DraftForm } from '../../form/draft-form.tsx';
import { choiceName, keysOf } from '../../form/shape.ts';
import type { InPlay } from './engine.ts';
import { Logbook } from './logbook.tsx';
import { Orders } from './orders.tsx';
import { shown } from './shown.ts';

const GOING = { foot: 'on foot', mounted: 'mounted', wagon: 'with wagons' };

function EditDialog({
  traveller: { name, shape, spec },
  onClose,
}: {
  traveller: InPlay;
  onClose: () => void;
}) {
  async function save(draft: unknown, { newName = name }: Values) {
    const [before, after]: [Keys, Keys] = [{ ...spec }, keysOf(shape, draft)];
    const keys = shape.keys.map(({ key }) => key).filter((key) => before[key] !== after[key]);
    const changes = Object.fromEntries(keys.map((key) => [key, after[key]]));
    await change(`editing ${name}`, (editor) => editor.journeys.amend(name, changes, newName.trim()));
    shown.value = { name: newName.trim() };
    onClose();
  }
  const remove = () => attempt(change(`removing ${name}`, (editor) => editor.journeys.remove(name)));
  return (
    <Dialog title={name} onClose={onClose}>
      <DraftForm
        shape={shape}
        value={spec}
        onSave={save}
        actions={
          <button type="button" onClick={remove}>
            <Icon name="remove" />
            Take out of the campaign
          </button>
        }
      >
        <TextField label="Name" name="newName" value={name} required />
      </DraftForm>
    </Dialog>
  );
}

/** `merchantman, ordinary captain, 40 tonnes aboard` */
function particulars({ section, spec }: InPlay): string {
  const {
    type = USUAL_SHIP,
    captain = USUAL_VESSEL.captain,
    cargoTonnes,
    juryRig,
    ...party
  } = spec as VesselSpec & PartySpec;
  const { mode = USUAL_PARTY.mode, load = USUAL_PARTY.load, damage } = party;
  const parts =
    section === 'ships'
      ? [
          choiceName(type),
          `${captain} captain`,
          cargoTonnes && `${cargoTonnes} tonnes aboard`,
          juryRig && 'jury-rigged',
        ]
      : [
          GOING[mode],
          load === 'laden' ? load : `${load} load`,
          damage && `${counted(damage, 'hit point')} lost to the weather`,
        ];
  return parts.filter(Boolean).join(' · ');
}

function lookAt(name: string): void {
  follow(name);
  chooseDay(undefined);
}

function Standing({ traveller }: { traveller: InPlay }) {
  const [editing, setEditing] = useState(false);
  const { name, doing, spec, gauges, problem, lines } = traveller;
  const latest = lines.at(-1);
  const { at, to, via } = spec;
  const { distance } = measuresIn(campaign.value.units, traveller.section === 'ships');
  /** A hex or a bare position, as it is read aloud. */
  const where = (text: string) =>
    /^-?\d+(\.-?\d+)?$/.test(text)
      ? `hex ${text}`
      : text.replace(/([\d.]+) km\b/g, (_, km) => distance.text(Number(km)));
  return (
    <section class="sheet stack" aria-label="State">
      <header class="journeys-name">
        <div>
          <h2>{name}</h2>
          <p class="faint small">{particulars(traveller)}</p>
        </div>
        <button onClick={() => setEditing(true)}>
          <Icon name="edit" />
          Edit
        </button>
      </header>
      <p class="journeys-lead">
        {doing} at {where(at)}
        {to !== undefined && `, bound for ${where(to)}`}
        {via && ` by way of ${via.map(where).join(', ')}`}.
      </p>
      {latest && (
        <p class="journeys-latest">
          <span class="faint small">
            {latest.date}, {latest.hour}
          </span>{' '}
          {latest.text}
        </p>
      )}
      <Problem text={problem} />
      <dl class="journeys-gauges">
        {gauges.map(({ label, left, most, days }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {days ? counted(Math.floor(left), 'day') : `${left} of ${most ?? left}`}
              {most !== undefined && (
                <i
                  class={left < most / 3 ? 'journeys-low' : undefined}
                  style={{ '--left': `${(100 * left) / most}%` }}
                />
              )}
            </dd>
          </div>
        ))}
      </dl>
      <a href="#/today" onClick={() => lookAt(name)}>
        Today's weather there
      </a>
      {editing && <EditDialog traveller={traveller} onClose={() => setEditing(false)} />}
    </section>
  );
}

export function UnderWay({ name }: { name: string }) {
  const { value: traveller, error } = useAnswer((engine) => engine.journeys.traveller(name), [name]);
  if (!traveller) return <Problem text={error} />;
  const { lines, tracks, route, time } = traveller;
  return (
    <div class="journeys-split journeys-live">
      <div class="stack">
        <Standing traveller={traveller} />
        <Orders traveller={traveller} onPlan={() => (shown.value = { name, planning: true })} />
      </div>
      <div class="stack">
        {campaign.value.hasMap && (
          <RouteMap label={`The track of ${name}`} tracks={tracks} route={route} time={time} />
        )}
        <Sheet title="The log, latest first">
          {lines.length > 0 ? (
            <Logbook lines={lines.toReversed()} />
          ) : (
            <p class="faint">Nothing yet. Press Next day.</p>
          )}
        </Sheet>
      </div>
    </div>
  );
}
