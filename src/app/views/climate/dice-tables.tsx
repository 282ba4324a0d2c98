import { useState } from 'preact/hooks';
import type { ClimateSpec } from '../../../climate/spec.ts';
import type { TableDice } from '../../../weather/events/derive.ts';
import { sharedEngine } from '../../engine/client.ts';
import { useAnswer } from '../../engine/answer.ts';
import { attempt } from '../../store/notices.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Toggles } from '../../ui/fields.tsx';
import { Problem } from '../../ui/problem.tsx';
import { Icon } from '../../ui/icon.tsx';
import { printHtml } from '../../ui/print.ts';

const DICE: readonly TableDice[] = ['d6', 'd8', '2d6'];

export function DiceTablesDialog({ spec, onClose }: { spec: ClimateSpec; onClose: () => void }) {
  const [dice, setDice] = useState<TableDice>('d6');
  const { value: tables, error } = useAnswer((engine) => engine.climate.diceTables(spec, dice), [spec, dice]);
  const print = () => attempt(sharedEngine().engine.climate.diceTablesHtml(spec, dice).then(printHtml));
  return (
    <Dialog title="Dice tables for this climate" onClose={onClose}>
      <div class="row">
        <Toggles label="Dice" choices={DICE} value={dice} onChange={setDice} />
        <button class="quiet" onClick={print}>
          <Icon name="print" /> Print
        </button>
      </div>
      <Problem text={error} />
      <div class="stack climate-tables">
        {tables?.map((table) => (
          <DataTable key={table.title} table={{ ...table, notes: table.notes && [table.notes.join(' ')] }} />
        ))}
      </div>
    </Dialog>
  );
}
