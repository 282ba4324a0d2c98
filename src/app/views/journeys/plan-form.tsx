import { COMPASS_POINTS } from '../../../core/compass.ts';
import { LOADS, MODES, USUAL_PARTY, type PartySpec } from '../../../journey/land/spec.ts';
import { TEMPERS, USUAL_VESSEL, type VesselSpec } from '../../../journey/sea/spec.ts';
import type { Section } from '../../../journey/set-out.ts';
import { measuresIn } from '../../../core/measures.ts';
import { USUAL_SHIP } from '../../../ship/presets.ts';
import { campaign } from '../../store/state.ts';
import { Select, TextField, Toggles } from '../../ui/fields.tsx';
import { choiceName } from '../../form/shape.ts';
import type { Choices, Plan } from './planning.ts';

const WAYS = [
  { id: 'ships', name: 'By sea' },
  { id: 'parties', name: 'By land' },
] as const;

const FIRST_BEYOND = { distance: 200, headingDeg: 90 };
const HEADINGS = COMPASS_POINTS.map((name, index) => ({ id: String(index * 22.5), name }));
const [ELSEWHERE, BEYOND] = ['\nelsewhere', '\nbeyond'];

/** Ports come first by sea. By land, home does, and then the places inland. */
function placesFor(section: Section, { places }: Choices) {
  const first = places.filter(({ port }, index) => (section === 'ships' ? port : index === 0 || !port));
  const all = [...new Set([...first, ...places])];
  // A long list is easier to search by name, after the two that a plan starts with.
  return [...all.slice(0, 2), ...all.slice(2).sort((a, b) => a.name.localeCompare(b.name))];
}

/** A plan to start from: the way that one of the campaign's own is going, or else from home to the next place. */
export function firstPlan(choices: Choices, section: Section, ownName?: string): Plan {
  const own = choices.roster.find(({ name }) => name === ownName);
  const places = placesFor(section, choices);
  const at = own?.spec.at ?? places[0]?.id ?? 'home';
  const adrift = places.some(({ id, charted }) => id === at && !charted);
  const to = own?.spec.to ?? places.find(({ id, charted }) => id !== at && charted && !adrift)?.id;
  const stem = section === 'ships' ? 'The ship' : 'The party';
  const names = [stem, ...choices.roster.map((_, index) => `${stem} ${index + 2}`)];
  return {
    section,
    own: own?.name,
    name: names.find((name) => !choices.roster.some((each) => each.name === name)) ?? stem,
    spec: { ...(own ? { via: own.spec.via } : { at }), to },
    beyond: to === undefined ? FIRST_BEYOND : undefined,
  };
}

interface Props {
  readonly choices: Choices;
  readonly plan: Plan;
  readonly onChange: (plan: Plan) => void;
}

export function PlanForm({ choices, plan, onChange }: Props) {
  const { section, own, beyond } = plan;
  const { hasMap, units } = campaign.value;
  const atSea = section === 'ships';
  const mine = choices.roster.filter((each) => each.section === section);
  const spec = { ...mine.find(({ name }) => name === own)?.spec, ...plan.spec } as VesselSpec & PartySpec;
  const give = (changes: Plan['spec'], rest?: Partial<Plan>) =>
    onChange({ ...plan, spec: { ...plan.spec, ...changes }, ...rest });
  const places = placesFor(section, choices);

  function end(key: 'at' | 'to', label: string) {
    const listed = places.some(({ id }) => id === spec[key]);
    const byDistance = key === 'to' && beyond !== undefined;
    const pick = (id: string) =>
      give(
        { [key]: id === ELSEWHERE ? '' : id === BEYOND ? undefined : id },
        key === 'to' ? { beyond: id === BEYOND ? FIRST_BEYOND : undefined } : {},
      );
    const others = [
      ...(hasMap || !(listed || byDistance)
        ? [{ id: ELSEWHERE, name: hasMap ? 'a hex…' : 'a position…' }]
        : []),
      ...(key === 'to' ? [{ id: BEYOND, name: 'a distance…' }] : []),
    ];
    return (
      <>
        <Select
          label={label}
          choices={[...places, ...others]}
          value={byDistance ? BEYOND : listed ? spec[key] : ELSEWHERE}
          onChange={pick}
        />
        {!listed && !byDistance && (
          <TextField
            label={`${label} ${hasMap ? 'hex' : 'position'}`}
            placeholder="0304"
            value={spec[key]}
            onChange={(text) => give({ [key]: text.trim() })}
          />
        )}
      </>
    );
  }

  return (
    <section class="sheet stack" aria-label="The plan">
      <Toggles
        label="Way"
        choices={WAYS}
        value={section}
        onChange={(id) => onChange(firstPlan(choices, id))}
      />
      <div class="columns narrow">
        {mine.length > 0 && (
          <Select
            label="Who"
            choices={[
              { id: '', name: atSea ? 'a new ship' : 'a new party' },
              ...mine.map(({ name }) => name),
            ]}
            value={own ?? ''}
            onChange={(name) => onChange(firstPlan(choices, section, name))}
          />
        )}
        {!own && end('at', 'From')}
        {end('to', 'To')}
        {beyond && (
          <>
            <TextField
              type="number"
              label={`How far, ${measuresIn(units, atSea).distance.unit}`}
              value={beyond.distance}
              onChange={(text) => give({}, { beyond: { ...beyond, distance: Number(text) } })}
            />
            <Select
              label="Heading"
              choices={HEADINGS}
              value={String(beyond.headingDeg)}
              onChange={(id) => give({}, { beyond: { ...beyond, headingDeg: Number(id) } })}
            />
          </>
        )}
        {atSea && !own && (
          <Select
            label="Kind of ship"
            choices={choices.types.map((id) => ({ id, name: choiceName(id) }))}
            value={spec.type ?? USUAL_SHIP}
            onChange={(type) => give({ type })}
          />
        )}
        {atSea ? (
          <Select
            label="Captain"
            choices={TEMPERS}
            value={spec.captain ?? USUAL_VESSEL.captain}
            onChange={(captain) => give({ captain })}
          />
        ) : (
          <>
            <Select
              label="Going"
              choices={MODES}
              value={spec.mode ?? USUAL_PARTY.mode}
              onChange={(mode) => give({ mode })}
            />
            <Select
              label="Load"
              choices={LOADS}
              value={spec.load ?? USUAL_PARTY.load}
              onChange={(load) => give({ load })}
            />
          </>
        )}
        {!atSea && !hasMap && (
          <Select
            label="Country"
            choices={choices.terrains}
            value={spec.terrain ?? 'plains'}
            onChange={(terrain) => give({ terrain })}
          />
        )}
        {(hasMap || places.length > 2) && (
          <TextField
            label="By way of"
            placeholder={hasMap ? 'place, hex' : 'places'}
            suggestions={places.map(({ id }) => id)}
            value={spec.via?.join(', ')}
            onChange={(text) => give({ via: text.trim() ? text.trim().split(/\s*,\s+|\s*;\s*/) : undefined })}
          />
        )}
        <TextField
          label="Leaving"
          value={plan.date ?? choices.today}
          onChange={(date) => give({}, { date: date.trim() || undefined })}
        />
        {!own && (
          <TextField label="Name" value={plan.name} onChange={(name) => give({}, { name: name.trim() })} />
        )}
      </div>
    </section>
  );
}
