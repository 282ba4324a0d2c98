import { useAnswer } from '../../engine/answer.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Problem } from '../../ui/problem.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { Collection } from './collection.tsx';
import { SectionForm, type PageProps } from './parts.tsx';

export const StormsAndSea = ({ settings }: PageProps) => (
  <>
    <Sheet title="Great storms" about="Whatever you leave empty follows the climate.">
      <SectionForm settings={settings} section="storms" except={['placed']} />
    </Sheet>
    <Collection
      settings={settings}
      path={['storms', 'placed']}
      fresh={{ date: settings.today }}
      about="A storm when and where the story needs one."
    />
    <Collection
      settings={settings}
      path={['sea', 'currents']}
      about="They take the place of the currents that follow from wind and coasts."
    />
    <Collection
      settings={settings}
      path={['sea', 'waters']}
      about="The range and stream of the tide at a place, if not the usual."
    />
    <Collection
      settings={settings}
      path={['sea', 'tsunamis']}
      fresh={{ date: settings.today }}
      about="They come only when you place them."
    />
  </>
);

export function ShipTypes({ settings }: PageProps) {
  const { value: table, error } = useAnswer((engine) => engine.settings.ships(), []);
  return (
    <>
      <Collection
        settings={settings}
        path={['shipTypes']}
        about="Start from a preset and change what differs. To put a ship to sea, go to Journeys."
      />
      <Sheet title="Every kind of ship">
        {table ? <DataTable table={table} /> : <Problem text={error} />}
      </Sheet>
    </>
  );
}
