import { COMPASS_POINTS } from '../../../core/compass.ts';
import { capital } from '../../../core/text.ts';
import { Check, Select, TextField } from '../../ui/fields.tsx';
import type { Field } from './engine.ts';

interface Props {
  readonly field: Field;
  /** As typed; empty if it is left to the rule. */
  readonly value: string;
  readonly ships: readonly string[];
  readonly onChange: (text: string) => void;
}

/** One thing that a rule asks the GM. */
export function RuleField({ field: { name, label, input }, value, ships, onChange }: Props) {
  const hint = capital(input.help);
  if (input.kind === 'flag')
    return <Check label={hint} value={value !== ''} onChange={(on) => onChange(on ? 'yes' : '')} />;

  const usual = String(input.usual ?? '');
  const choices = input.kind === 'choice' ? input.choices : name === 'ship' ? ships : undefined;
  if (choices) {
    const named = choices.map((id) => ({ id, name: id.replaceAll('-', ' ') }));
    return (
      <Select
        {...{ label, hint, onChange }}
        value={value || usual}
        choices={usual ? named : [{ id: '', name: 'leave it to the rule' }, ...named]}
      />
    );
  }
  return (
    <TextField
      {...{ label, hint }}
      type={input.kind === 'number' ? 'number' : 'text'}
      placeholder={usual}
      suggestions={input.kind === 'bearing' ? COMPASS_POINTS : undefined}
      onInput={onChange}
    />
  );
}
