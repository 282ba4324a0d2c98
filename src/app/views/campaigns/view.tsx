import { useState } from 'preact/hooks';
import { useAnswer } from '../../engine/answer.ts';
import { go } from '../../shell/routes.ts';
import { addCampaign, downloadSaved, removeCampaign, switchTo } from '../../store/campaigns.ts';
import { listSaved, type Listed } from '../../store/database.ts';
import { downloadCampaign } from '../../store/files.ts';
import { attempt } from '../../store/notices.ts';
import { campaign, isExample, openId } from '../../store/state.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { NewForm } from './new-form.tsx';
import { takeFile } from './take-file.ts';
import './campaigns.css';

function SavedList({ saved, onDeleted }: { saved: readonly Listed[]; onDeleted: (id: string) => void }) {
  const [doomed, setDoomed] = useState<Listed>();
  if (saved.length === 0) return null;
  return (
    <Sheet
      title="In this browser"
      about="Each saves itself here at every change. Keep its file too: clearing the browser's data deletes them."
    >
      <table>
        <tbody>
          {saved.map((each) => (
            <tr key={each.id}>
              <th scope="row">
                {each.name}
                <div class="faint small">
                  {each.id === openId.value ? 'open now' : new Date(each.usedAt).toLocaleString()}
                </div>
              </th>
              <td class="number campaigns-tools">
                <button
                  aria-label={`Open ${each.name}`}
                  onClick={() => attempt(switchTo(each.id).then(() => go('today')))}
                >
                  Open
                </button>
                <IconButton
                  name="download"
                  label={`Save the file of ${each.name}`}
                  onClick={() => downloadSaved(each.id)}
                />
                <IconButton name="remove" label={`Delete ${each.name}`} onClick={() => setDoomed(each)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {doomed && (
        <Dialog title={`Delete ${doomed.name}?`} onClose={() => setDoomed(undefined)}>
          <p>This cannot be undone. Save its file first if you may want it back.</p>
          <div class="row">
            <button onClick={() => downloadSaved(doomed.id)}>Save its file</button>
            <button
              class="primary"
              onClick={() =>
                attempt(
                  removeCampaign(doomed.id)
                    .then(() => setDoomed(undefined))
                    .then(() => onDeleted(doomed.id)),
                )
              }
            >
              Delete it
            </button>
          </div>
        </Dialog>
      )}
    </Sheet>
  );
}

export function View() {
  const [deleted, setDeleted] = useState<string>();
  const { value: saved = [] } = useAnswer(listSaved, [deleted]);
  const { value: choices, error } = useAnswer((engine) => engine.campaigns.choices(), []);
  return (
    <div class="stack">
      <h1>Campaigns</h1>
      <SavedList saved={saved} onDeleted={setDeleted} />
      <Sheet title="Start your own">
        {choices ? <NewForm choices={choices} /> : <p role="alert">{error}</p>}
        {!isExample() && (
          <p class="small">
            Or{' '}
            <button class="link" onClick={() => attempt(addCampaign().then(() => go('today')))}>
              open a fresh copy of the example world
            </button>
            .
          </p>
        )}
      </Sheet>
      <Sheet title="Files">
        <p>
          Open a campaign file, or bring a calendar or a map from another tool into the open campaign:
          Fantasy-Calendar, Simple Calendar, Calendarium, Seasons &amp; Stars, Calendaria, donjon, Azgaar's
          Fantasy Map Generator or Text Mapper. You can also drop a file on any page.
        </p>
        <div class="row">
          <FileButton label="Open a file" onFiles={([file]) => file && attempt(takeFile(file))} />
          <button onClick={() => downloadCampaign(campaign.value)}>
            <Icon name="download" />
            Save this campaign's file
          </button>
        </div>
      </Sheet>
    </div>
  );
}
