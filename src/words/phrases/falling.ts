/** What falls, and when. `{s}` and `{is}` agree with `{fall}`, which is plural only for showers. */
import type { Course } from '../time.ts';
import type { Phrases } from '../voice.ts';

// prettier-ignore
export const FALLS = {
  drizzle:       ['drizzle', 'a fine drizzle', 'thin drizzle', 'a clinging drizzle', 'a misty drizzle'],
  spits:         ['a little rain', 'a spatter of rain', 'a sprinkle of rain', 'the lightest rain', 'a thin rain'],
  lightRain:     ['light rain', 'a gentle rain', 'soft rain', 'a thin rain', 'a pattering rain'],
  rain:          ['rain', 'steady rain', 'a soaking rain', 'persistent rain'],
  heavyRain:     ['heavy rain', 'drenching rain', 'hard rain', 'a pelting rain', 'drumming rain'],
  downpour:      ['a downpour', 'torrential rain', 'a deluge of rain', 'a roaring downpour', 'blinding rain'],
  shower:        ['a shower', 'a single shower', 'a shower of rain'],
  lightShowers:  ['light showers', 'a few showers', 'scattered showers', 'thin showers', 'passing showers'],
  showers:       ['showers', 'sharp showers', 'bursts of rain', 'hard showers', 'sudden showers'],
  thunder:       ['a thunderstorm', 'thundery rain', 'a storm of thunder and rain', 'a rolling thunderstorm', 'a crashing thunderstorm'],
  thunderHail:   ['a thunderstorm with hail', 'a storm of thunder and hail', 'hail with thunder behind it'],
  thunderSnow:   ['snow with thunder in it', 'a thundery snowstorm', 'thundery snow'],
  hail:          ['hail', 'rattling hail', 'stinging hail'],
  freezingRain:  ['freezing rain', 'rain that freezes where it lands', 'a treacherous freezing rain'],
  sleet:         ['sleet', 'wet sleet', 'a slushy sleet', 'cold sleet', 'a miserable sleet'],
  lightSnow:     ['light snow', 'a little snow', 'fine snow', 'a thin snow', 'a sifting of snow'],
  snow:          ['snow', 'steady snow', 'a fall of snow', 'a curtain of snow', 'soft snow'],
  heavySnow:     ['heavy snow', 'thick snow', 'smothering snow', 'dense snow', 'a great fall of snow'],
  snowShowers:   ['flurries of snow', 'snow showers', 'flurries of fine snow', 'bursts of snow', 'passing snow showers'],
  blizzard:      ['a blizzard', 'blinding snow', 'a howling blizzard', 'a white wall of driven snow'],
};

export type Fall = keyof typeof FALLS;

export const PLURAL_FALLS: readonly Fall[] = ['lightShowers', 'showers', 'snowShowers'];

export const FALLING: Record<Course | 'onAndOff' | 'twice', Phrases> = {
  allDay: [
    '{fall} last{s} all day',
    '{fall} hardly let{s} up from morning to night',
    'there {is} {fall} the whole day through',
    '{fall} keep{s} on all day and into the night',
    'the day is given over to {fall}',
    'all day long there {is} {fall}',
    '{fall} go{es} on hour after hour',
  ],
  onAndOff: [
    'the day brings {fall}, on and off',
    'there {is} {fall} at intervals all day',
    '{fall} return{s} again and again through the day',
    '{fall} come{s} and go{es} from morning to night',
    '{fall} stop{s} and start{s} all day',
  ],
  ends: [
    '{fall} last{s} from the night until {end}',
    'the night brings {fall}, over by {end}',
    '{fall} die{s} away by {end}',
    'there {is} {fall} until {end}',
    '{fall} give{s} out by {end}',
    'the day opens with {fall}, which {is} gone by {end}',
    '{fall} linger{s} until {end}',
  ],
  starts: [
    '{fall} set{s} in {when}',
    '{fall} arrive{s} {when} and last{s} into the night',
    'from {start} there {is} {fall}',
    '{fall} begin{s} {when} and see{s} out the day',
    '{fall} come{s} on {when} and stay{s}',
    'it keeps dry until {start}, then {fall} take{s} over',
    '{when}, {fall} settle{s} in for the night',
  ],
  brief: [
    'there {is} {fall} for a while {when}',
    '{fall} come{s} {when}, but not for long',
    '{when} there {is} {fall}, soon over',
    '{fall} sweep{s} through {when}',
    'it is dry but for {fall} {when}',
    '{fall} cross{es} the {land} {when}',
    '{fall} arrive{s} {when} and soon move{s} on',
  ],
  between: [
    '{fall} set{s} in {when} and last{s} until {end}',
    'there {is} {fall} from {start} until {end}',
    '{fall} arrive{s} {when} and {is} over by {end}',
    'from {start} to {end} there {is} {fall}',
    '{fall} begin{s} {when}, easing off by {end}',
    '{fall} come{s} on {when} and clear{s} by {end}',
    '{when} there {is} {fall}, lasting until {end}',
    '{fall} start{s} {when} and give{s} out by {end}',
    'between {start} and {end} there {is} {fall}',
  ],
  twice: [
    '{fall} come{s} {when}, and again {again}',
    'there {is} {fall} {when}, then a long break, then more {again}',
    '{fall} arrive{s} {when}, clear{s} off, and {is} back {again}',
  ],
};
