import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { capital } from '../../../core/text.ts';
import type { SystemId } from '../../../map/site.ts';
import { useAnswer } from '../../engine/answer.ts';
import { openDay } from '../../shell/routes.ts';
import { change } from '../../store/campaigns.ts';
import { attempt, tell } from '../../store/notices.ts';
import { campaign, chosenPlace } from '../../store/state.ts';
import { DICE_SYSTEMS } from '../../ui/choices.ts';
import { TextField, Toggles } from '../../ui/fields.tsx';
import type { Values } from '../../ui/form.tsx';
import { Problem } from '../../ui/problem.tsx';
import { PlacePicker } from '../../ui/place-picker.tsx';
import type { DiceTable, Hand } from './engine.ts';
import { Roller } from './roller.tsx';
import { RuleField } from './rule-fields.tsx';
import './dice.css';

const TODAY = '';

/** It outlasts a visit to another view. */
const chosenRule = signal(TODAY);

function TodaysRoll({ table }: { table: DiceTable }) {
  const [borrowed, setBorrowed] = useState<SystemId>('pips');
  const natural = table.system === 'natural';
  const system = natural ? borrowed : table.system;
  const [spellDays, setSpellDays] = useState('');
  const cast = { place: chosenPlace.value, system, spellDays };

  async function keep(hand: Hand) {
    await change('the rolled day', (editor) => editor.dice.keep(cast, hand));
    openDay();
  }
  async function switchSystem() {
    await change('the change of system', (editor) => editor.dice.switchSystem(system));
    tell(`The campaign now uses the ${system} system. Played days stay as they were.`);
  }

  return (
    <>
      {natural ? (
        <Toggles label="Dice system" choices={DICE_SYSTEMS} value={system} onChange={setBorrowed} />
      ) : (
        <p class="faint">
          {campaign.value.date}, by the {system} system. Your roll holds for the whole region, and tomorrow's
          carries on from it.
        </p>
      )}
      {!natural && table.pinned && (
        <p class="problem">
          Today is pinned or rerolled, and that overrules the dice. Unpin it in <a href="#/today">Today</a>{' '}
          first.
        </p>
      )}
      <Roller
        key={`${system} ${cast.place ?? ''}`}
        work={(engine, hand) => engine.dice.today(cast, hand)}
        inputs={[spellDays]}
        actions={(hand) => (
          <div class="row">
            <button class="primary" onClick={() => attempt(keep(hand))}>
              Use it as today's weather
            </button>
          </div>
        )}
      />
      {system === 'threshold' && (
        <div class="columns wide">
          <TextField
            type="number"
            label="A spell's days"
            hint="How long a spell that starts today will last, which sets how hard it rains. Left empty, the usual length."
            onInput={setSpellDays}
          />
        </div>
      )}
      {natural && (
        <p class="row">
          <span class="faint">
            {table.place} has natural weather, so a day that you roll is pinned there, for today alone. To
            roll every day, each from the last, use a dice system.
          </span>
          <button onClick={() => attempt(switchSystem())}>Switch the campaign to {system}</button>
        </p>
      )}
    </>
  );
}

/** More fields than this start folded away, since the place fills them in. */
const MOST_OPEN_FIELDS = 9;

function RuleRoll({ rule, ships }: { rule: DiceTable['rules'][number]; ships: readonly string[] }) {
  const [typed, setTyped] = useState<Values>({});
  const { fields } = rule;
  const place = chosenPlace.value;
  return (
    <>
      <p>
        {capital(rule.help)}. <span class="faint">Dice: {rule.dice}.</span>
      </p>
      {fields.length > 0 && (
        <details class="sheet dice-fields" open={fields.length <= MOST_OPEN_FIELDS}>
          <summary>How things stand</summary>
          <div class="columns">
            {fields.map((field) => (
              <RuleField
                key={field.name}
                {...{ field, ships }}
                value={typed[field.name] ?? ''}
                onChange={(text) => setTyped((last) => ({ ...last, [field.name]: text }))}
              />
            ))}
          </div>
        </details>
      )}
      <Roller
        work={(engine, hand) => engine.dice.rule(place, rule.id, typed, hand)}
        inputs={[place, typed]}
      />
    </>
  );
}

export function View() {
  const place = chosenPlace.value;
  const { value: table, error } = useAnswer((engine) => engine.dice.table(place), [place]);
  if (!table) return <Problem text={error} />;
  const { rules, ships } = table;
  const rule = rules.find(({ id }) => id === chosenRule.value);
  return (
    <div class="stack">
      <header class="view-head dice-head">
        <h1>{rule?.name ?? "Roll today's weather"}</h1>
        <select
          aria-label="What to roll"
          value={chosenRule.value}
          onChange={(event) => (chosenRule.value = event.currentTarget.value)}
        >
          <option value={TODAY}>Today</option>
          {[...new Set(rules.map(({ group }) => group))].map((name) => (
            <optgroup key={name} label={name}>
              {rules
                .filter(({ group }) => group === name)
                .map((each) => (
                  <option key={each.id} value={each.id}>
                    {each.name}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
        <PlacePicker shown={table.place} />
      </header>
      {rule ? <RuleRoll key={rule.id} {...{ rule, ships }} /> : <TodaysRoll table={table} />}
    </div>
  );
}
