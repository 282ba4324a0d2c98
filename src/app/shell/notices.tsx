import { useEffect } from 'preact/hooks';
import { unsaved } from '../store/campaigns.ts';
import { downloadCampaign } from '../store/files.ts';
import { notice } from '../store/notices.ts';
import { campaign } from '../store/state.ts';
import { IconButton } from '../ui/icon.tsx';

const SHOWN_MS = 6000;

const dismiss = () => (notice.value = undefined);

export function Notices() {
  const current = notice.value;
  useEffect(() => {
    const timer = current?.kind === 'done' ? setTimeout(dismiss, SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [current]);
  return (
    <div class="notices" role="status">
      {unsaved.value && (
        <p class="notice problem" role="alert">
          <span>
            This browser would not save your last change: its store is full or turned off. Keep the file
            instead.
          </span>
          <button onClick={() => downloadCampaign(campaign.value)}>Save the file</button>
        </p>
      )}
      {current && (
        <p class={`notice ${current.kind}`} role={current.kind === 'problem' ? 'alert' : undefined}>
          <span>{current.text}</span>
          {current.action && <button onClick={current.action.run}>{current.action.name}</button>}
          <IconButton name="close" label="Dismiss" onClick={dismiss} />
        </p>
      )}
    </div>
  );
}
