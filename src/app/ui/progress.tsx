import type { Job } from '../engine/job.ts';
import { Problem } from './problem.tsx';

/** A long job's bar and its Cancel button while it runs, and its error if it fails. */
export function Progress({ job, label }: { job: Omit<Job<unknown>, 'run'>; label: string }) {
  if (job.progress === undefined) return <Problem text={job.error} />;
  return (
    <div class="row">
      <label class="row">
        {label}
        <progress value={job.progress || undefined} />
      </label>
      <button type="button" onClick={job.cancel}>
        Cancel
      </button>
    </div>
  );
}
