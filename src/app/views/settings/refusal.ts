import { InputError } from '../../../core/errors.ts';
import { labelOf } from './form/wording.ts';

/** A library message for someone with a form before them: it names the box, and no key, flag or command. */
export function forForm({ message, path }: InputError): string {
  const words = message
    .replace(`${String(path.findLast((step) => typeof step === 'string'))}: `, '')
    .replace(/ See: weatherglass .*/, '')
    .replace(/ with: weatherglass .*/, '.')
    .replace(/,? (with|or use) --.*/, '.')
    .replace(/(?<!")\b[a-z]+[A-Z]\w*/g, (key) => `“${labelOf(key)}”`);
  const where = path
    .filter((step) => step !== '')
    .map((step) =>
      typeof step === 'number' ? `no. ${step + 1}` : /^[a-z]\w*$/.test(step) ? labelOf(step) : step,
    );
  return where.length > 0 ? `${where.join(' › ')}: ${words}` : words;
}

export function refusing<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(forForm(error)) : error;
  }
}
