import { expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { forForm, inAppWords } from './refusal.ts';

test('a flag or a key becomes the label of its box, and a command is left out', () => {
  expect(inAppWords('Choose one with --station.')).toBe('Choose one with “Station”.');
  expect(inAppWords('Go by sea with: weatherglass voyage')).toBe('Go by sea.');
  expect(forForm(new InputError('highC is below lowC.', ['pins', 0]))).toBe(
    'Pins › no. 1: “High” is below “Low”.',
  );
});

test("the GM's own words and file names stay as they are", () => {
  const message = 'myTown.csv: no place "old --keep of macLeod".';
  expect(inAppWords(message)).toBe(message);
});
