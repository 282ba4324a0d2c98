import { signal } from '@preact/signals';
import { useAnswer } from '../../engine/answer.ts';
import { Toggles } from '../../ui/fields.tsx';
import { Problem } from '../../ui/problem.tsx';
import { CalendarPage } from './calendar.tsx';
import { Cycles } from './cycles.tsx';
import { Effects } from './effects.tsx';
import { General } from './general.tsx';
import { Pins } from './pins.tsx';
import { Places } from './places.tsx';
import { ShipTypes, StormsAndSea } from './sea.tsx';
import { System } from './system.tsx';
import './settings.css';

const PAGES = {
  General,
  'System and tables': System,
  'Effects and rules': Effects,
  Places,
  Calendar: CalendarPage,
  Pins,
  'Storms and sea': StormsAndSea,
  Ships: ShipTypes,
  Cycles,
};
type Name = keyof typeof PAGES;

const page = signal<Name>('General');

export function View() {
  const { value: settings, error } = useAnswer((engine) => engine.settings.view(), []);
  const Page = PAGES[page.value];
  return (
    <div class="settings">
      <header class="stack">
        <h1>Settings</h1>
        <Toggles
          label="Pages of the settings"
          choices={Object.keys(PAGES) as Name[]}
          value={page.value}
          onChange={(name) => (page.value = name)}
        />
      </header>
      <div class="stack">{settings ? <Page settings={settings} /> : <Problem text={error} />}</div>
    </div>
  );
}
