import { useLayoutEffect } from 'preact/hooks';
import { useJob, type Job } from '../../engine/hooks.ts';
import { campaign } from '../../store/state.ts';
import type { Plan } from './planning.ts';

/** Long work on a plan. It is forgotten as soon as the campaign changes, or the parts of the plan that it rests on. */
export function usePlanJob<T>(restsOn: Partial<Plan>): Job<T> {
  const job = useJob<T>();
  useLayoutEffect(job.cancel, [JSON.stringify(restsOn), campaign.value.text]);
  return job;
}
