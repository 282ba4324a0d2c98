/**
 * A note's text, and how to bring one up to date without losing a word of the GM's. Ours are the properties that its
 * opening mark lists, and the text between its two marks. The mark carries their checksum, which shows any edit.
 */
import { parseDocument } from 'yaml';
import { keyOf } from '../../core/hash.ts';
import { plainText } from '../escape.ts';

type Property = string | number | boolean | readonly string[];

export interface Note {
  /** A file's name, with no folder in it. */
  readonly name: string;
  readonly properties: Readonly<Record<string, Property>>;
  readonly body: string;
}

const CLOSING_MARK = '<!-- /weatherglass: write your own notes below -->';
const FRONT_MATTER = /^(?<start>\ufeff?--- *\n)(?<front>.*?\n)(?<rest>--- *\n.*)/s;
const MARKED =
  /^(?<above>.*?\n)<!-- weatherglass (?<checksum>\w+): (?<keys>[\w ]+) --> *(?<body>\n.*?\n)<!-- \/weatherglass[^\n>]*-->(?<below>.*)/s;
/** Where each property starts: at the margin, and not as an item of a list. */
const PROPERTY_START = /^(?![\s-])/m;

/** JSON is YAML too, and its quotes keep any name text. */
const written = (value: unknown): string =>
  JSON.stringify(value ?? [], (_, each: unknown) => (typeof each === 'string' ? plainText(each) : each));

/** It goes by values and words, since Obsidian and its plug-ins restyle the front matter and the spacing. */
const checksumOf = (values: readonly unknown[], body: string): string =>
  (keyOf(values.map(written).join() + body.trim().replace(/\s+/g, ' ')) >>> 0).toString(36);

const propertyLines = ({ properties }: Note): string =>
  Object.entries(properties)
    .map(([key, value]) => `${key}: ${written(value)}\n`)
    .join('');

function marked({ properties, body }: Note): string {
  const checksum = checksumOf(Object.values(properties), body);
  return `<!-- weatherglass ${checksum}: ${Object.keys(properties).join(' ')} -->\n\n${body}\n\n${CLOSING_MARK}`;
}

export const noteText = (note: Note): string =>
  `---\n${propertyLines(note)}tags: [weather]\n---\n${marked(note)}\n`;

/** The new text for a file that is already there, or why it must be left as it is. */
export function updatedNote(note: Note, saved: string): { text: string } | { kept: string } {
  const {
    start = '',
    front = '',
    rest = '',
  } = FRONT_MATTER.exec(saved.replaceAll('\r\n', '\n'))?.groups ?? {};
  if (!saved.includes('<!-- weatherglass ')) return { kept: 'Weatherglass did not write it' };
  const parts = MARKED.exec(rest)?.groups;
  if (!parts) return { kept: 'its front matter, marks or line ends have been changed' };
  const { above = '', checksum, keys = '', body = '', below = '' } = parts;
  const document = parseDocument(front);
  if (document.errors.length > 0) return { kept: 'its front matter cannot be read' };

  const ours = keys.split(' ');
  const values = ours.map((key) => document.get(key));
  if (checksumOf(values, body) !== checksum) return { kept: 'its weather has been edited' };
  if (written(document.get('place')) !== written(note.properties.place))
    return { kept: 'it is about another place' };
  if (Object.keys(note.properties).some((key) => document.has(key) && !ours.includes(key)))
    return { kept: 'a property of yours has the name of one of ours' };
  if (checksum === checksumOf(Object.values(note.properties), note.body)) return { text: saved };

  const entries = front.split(PROPERTY_START);
  const isOurs = (entry: string) => ours.includes(/^["']?(\w+)["']?\s*:/.exec(entry)?.[1] ?? '');
  if (entries.some((entry) => isOurs(entry) && /\s#/.test(entry.replace(/"(\\.|[^"\\])*"|'[^']*'/g, ''))))
    return { kept: 'its weather has a comment in it' };
  const theirs = entries.filter((entry) => !isOurs(entry)).join('');
  const text = start + propertyLines(note) + theirs + above + marked(note) + below;
  return { text: saved.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text };
}
