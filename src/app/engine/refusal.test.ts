import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { unknownName } from '../../core/names.ts';
import { read } from './read.ts';
import { forForm, inAppWords } from './refusal.ts';

/** Every string in some code, with an x for each value that is put in. */
function textsIn(code) {
  const within = (node) => {
    if (ts.isStringLiteralLike(node)) return [node.text];
    if (!ts.isTemplateExpression(node)) return node.getChildren().flatMap(within);
    return [[node.head, ...node.templateSpans.map((span) => span.literal)].map(({ text }) => text).join('x')];
  };
  return /--|weatherglass/.test(code)
    ? within(ts.createSourceFile('', code, ts.ScriptTarget.Latest, true))
    : [];
}

test('a key becomes the label of its box, and a flag or a command is left out', () => {
  expect(inAppWords('Choose a station (--station).')).toBe('Choose a station.');
  expect(inAppWords('Go by sea with: weatherglass voyage')).toBe('Go by sea.');
  expect(forForm(new InputError('highC is below lowC.', ['pins', 0]))).toBe(
    'Pins › no. 1: “High” (°C) is below “Low” (°C).',
  );
});

test("the GM's own words and file names stay as they are", () => {
  const message = 'myTown.csv: no place "old (--keep) of macLeod".';
  expect(inAppWords(message)).toBe(message);
});

test('no flag or command in the library survives the rewording', () => {
  const spoken = /(?<= \(?)--[a-z]|weatherglass [a-z]/;
  // These are comments in the files that they write, and hints that only the command prints.
  const elsewhere = /^(cli|app)\/|\.test\.ts$|campaign\/new|travellers\/news|fit\/climate-file/;
  const messages = readdirSync('src', { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.ts') && !elsewhere.test(path))
    .flatMap((path) => textsIn(readFileSync(`src/${path}`, 'utf8')))
    .map((text) => (text.startsWith('weatherglass ') ? unknownName('thing', 'x', [], text) : text))
    .filter((text) => spoken.test(` ${text}`) && !/[{<]/.test(text));
  expect(messages.length).toBeGreaterThan(20);
  expect(messages.map(inAppWords).filter((text) => spoken.test(` ${text}`))).toEqual([]);
});

test("a mistake in the GM's file keeps its line and keys, and loses its command", () => {
  expect(() => read('climate: bergan\n', 'mine.yaml')).toThrow(/^mine\.yaml:1: .*"bergen"\?$/);
  expect(() => read('pins: { date: 1-1-1, highC: hot }\n', 'mine.yaml')).toThrow('mine.yaml:1: highC: ');
});
