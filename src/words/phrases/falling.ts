/** What falls, and when. `{s}` and `{is}` agree with `{fall}`, which is plural only for showers. */
import type { Course } from '../time.ts';
import type { Phrases } from '../voice.ts';

// prettier-ignore
export const FALLS = {
  drizzle:       ['drizzle', 'fine drizzle', 'thin drizzle', 'misty drizzle'],
  spits:         ['a little rain', 'a spatter of rain', 'a sprinkle of rain', 'very light rain'],
  lightRain:     ['light rain', 'gentle rain', 'soft rain', 'thin rain'],
  blownRain:     ['light rain', 'thin rain'],
  rain:          ['rain', 'steady rain'],
  heavyRain:     ['heavy rain', 'drenching rain', 'hard rain', 'soaking rain', 'pelting rain'],
  downpour:      ['a downpour', 'torrential rain', 'a heavy downpour', 'blinding rain'],
  shower:        ['a shower', 'a lone shower'],
  lightShowers:  ['light showers', 'a few showers', 'scattered showers', 'thin showers'],
  showers:       ['showers', 'sharp showers', 'bursts of rain', 'hard showers', 'sudden showers'],
  thunder:       ['a thunderstorm', 'thundery rain'],
  thunderHail:   ['a thunderstorm with hail', 'hail with thunder'],
  thunderSnow:   ['snow with thunder', 'a thundery snowstorm'],
  hail:          ['hail', 'rattling hail', 'stinging hail'],
  freezingRain:  ['freezing rain'],
  sleet:         ['sleet', 'slushy sleet'],
  lightSnow:     ['light snow', 'a little snow', 'fine snow', 'thin snow'],
  snow:          ['snow', 'steady snow'],
  heavySnow:     ['heavy snow', 'thick snow', 'dense snow'],
  snowShowers:   ['snow flurries', 'snow showers', 'bursts of snow', 'scattered snow showers'],
  blizzard:      ['a blizzard', 'blinding snow', 'a howling blizzard', 'driving snow'],
};

export type Fall = keyof typeof FALLS;

export const PLURAL_FALLS: readonly Fall[] = ['lightShowers', 'showers', 'snowShowers'];

export const FALLING: Record<Course | 'onAndOff' | 'twice', Phrases> = {
  allDay: [
    '{fall} last{s} all day',
    '{fall} hardly let{s} up',
    'there {is} {fall} all day long',
    '{fall} keep{s} on into the night',
    '{fall} from morning to night',
    '{fall} go{es} on hour after hour',
  ],
  onAndOff: [
    '{fall} on and off all day',
    '{fall} keep{s} coming back',
    '{fall} come{s} and go{es} all day',
    '{fall} stop{s} and start{s} all day',
  ],
  ends: [
    '{fall} last{s} until {end}',
    '{fall} clear{s} by {end}',
    '{fall} die{s} away by {end}',
    'there {is} {fall} until {end}',
    '{fall} give{s} out by {end}',
    '{fall} {is} over by {end}',
    '{fall} linger{s} until {end}',
  ],
  starts: [
    '{fall} set{s} in {when}',
    '{fall} arrive{s} {when}',
    'from {start} there {is} {fall}',
    '{fall} begin{s} {when}',
    '{fall} come{s} on {when}',
    'dry until {start}, then {fall}',
    '{fall} move{s} in {when}',
  ],
  brief: [
    'there {is} {fall} {when}',
    '{fall} come{s} {when}, but not for long',
    '{fall} pass{es} {when}',
    '{fall} come{s} and go{es} {when}',
    'it is dry but for {fall} {when}',
    '{fall} cross{es} the {land} {when}',
    '{fall} move{s} over {when}',
  ],
  between: [
    '{fall} last{s} from {start} until {end}',
    'there {is} {fall} from {start} to {end}',
    '{fall} arrive{s} {when} and {is} over by {end}',
    '{fall} from {start} until {end}',
    '{fall} begin{s} {when}, easing by {end}',
    '{fall} come{s} {when} and clear{s} by {end}',
    '{fall} set{s} in {when} and last{s} until {end}',
    '{fall} start{s} {when} and stop{s} by {end}',
    'between {start} and {end} there {is} {fall}',
  ],
  twice: [
    '{fall} come{s} {when}, and again {again}',
    'there {is} {fall} {when}, and more {again}',
    '{fall} pass{es} {when}, and {is} back {again}',
  ],
};

/** A day of two kinds, with the hour at which it `ends` or without. */
export const TURNING = {
  ends: [
    '{fall} {when} turns to {other}, and is over by {end}',
    'from {start} until {end} there is {fall}, turning to {other}',
    '{fall} {when} gives way to {other}, which clears by {end}',
  ],
  open: [
    '{fall} {when} turns to {other} later',
    'there is {fall} {when}, and later {other}',
    '{fall} {when} gives way to {other}',
  ],
};
