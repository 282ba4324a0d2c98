import { useState } from 'preact/hooks';
import { DICE_SYSTEMS } from '../../ui/choices.ts';
import { Toggles } from '../../ui/fields.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { Options, SectionForm, set, type PageProps } from './parts.tsx';

const SYSTEMS = {
  natural: ['Natural', 'Fronts and spells that move across the map, true to each climate. No dice.'],
  threshold: ['Threshold', 'Dice. Change builds from day to day until the weather breaks.'],
  pips: ['Pips', 'Dice. A handful of d6s, in which each face is a kind of weather.'],
  events: ['Events', 'Dice. Fair unless a die says otherwise; then a table, which can be your own.'],
} as const;

export function System({ settings }: PageProps) {
  const { system = 'natural' } = settings.campaign;
  const [picked, pick] = useState<(typeof DICE_SYSTEMS)[number]['id']>();
  const shown = picked ?? (system === 'natural' ? undefined : system);
  return (
    <>
      <Sheet title="System" about="The rules that make the weather. Played days stay as they were.">
        <Options
          label="System"
          options={SYSTEMS}
          value={system}
          onChange={(id) => {
            pick(undefined);
            set('the system', ['system'], id);
          }}
        />
        <p class="faint small">
          What is usual for the time of year is set under <a href="#/climate">Climate</a>.
        </p>
      </Sheet>
      <Sheet
        title="Variants and tables"
        about="Each dice system's settings hold wherever it is used. Whatever you leave empty follows the rules."
      >
        <Toggles label="Dice system" choices={DICE_SYSTEMS} value={shown} onChange={pick} />
        {shown && <SectionForm settings={settings} section={shown} />}
      </Sheet>
    </>
  );
}
