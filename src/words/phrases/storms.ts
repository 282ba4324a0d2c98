/** Great storms, sandstorms, and happenings that have no words of their own. */
import type { Course } from '../time.ts';
import type { Phrases } from '../voice.ts';

// prettier-ignore
export const TEMPESTS = {
  light:    ['the edge of a great storm', 'the fringe of a great storm', 'the outer cloud of a great storm'],
  moderate: ['the thick of a great storm', 'the body of a great storm', 'the weight of a great storm'],
  heavy:    ['the full fury of a great storm', 'the worst of a great storm', 'the black heart of a great storm'],
  sand:     ['a sandstorm', 'a brown wall of sand', 'a choking sandstorm', 'a storm of hissing sand'],
  dust:     ['a dust storm', 'a brown wall of dust', 'a choking dust storm', 'a storm of gritty dust'],
};

// prettier-ignore
export const TEMPEST_COURSES: Record<Course, Phrases> = {
  allDay:  ['{tempest} lies over the {land} all day', 'the whole day passes under {tempest}', '{tempest} holds the {land} from morning to night'],
  ends:    ['{tempest} holds the {land} until {end}', 'the day opens under {tempest}, which draws off by {end}', '{tempest} has moved on by {end}'],
  starts:  ['{tempest} arrives {when}', '{when}, {tempest} closes over the {land}', 'from {start}, {tempest} takes the sky'],
  brief:   ['{tempest} passes {when}', '{when}, {tempest} sweeps over and is gone', '{tempest} crosses the {land} {when}'],
  between: ['{tempest} arrives {when} and lasts until {end}', 'from {start} until {end}, {tempest} covers the {land}', '{tempest} closes in {when}, and has passed by {end}'],
};

export const TEMPEST_LEAVES = [
  '{tempest} draws off {when}',
  '{tempest} moves away {when}',
  '{tempest} is gone before morning',
];

export const EYE = [
  '{when} the eye passes over: a sudden calm, and open sky ringed by a wall of cloud',
  'the wind stops dead {when}, and the sky opens; this is only the eye',
  '{when} comes the eye, still and clear, with the storm standing all around',
];

// prettier-ignore
export const BAND_SIGHTS = {
  land: {
    light:    ['the birds have all gone', 'low cloud races overhead, all of it curving the same way', 'the light is yellowish and wrong', 'animals are restless, and will not settle', 'long bands of cloud wheel across the sky'],
    moderate: ['anything loose goes bowling away', 'it is hard to stand in the gusts', 'the noise never stops, and everything that can bend is bending'],
    heavy:    ['the air is full of wreckage', 'nothing can stand in the open', 'whatever is not rooted deep goes by on the wind'],
  },
  sea: {
    light:    ['a long, oily swell rolls out from the storm', 'low cloud races overhead, all of it curving the same way', 'the seabirds have all gone', 'the sea has a sullen, leaden look', 'long bands of cloud wheel across the sky'],
    moderate: ['steep seas break white on every side', 'spray sweeps the deck from end to end', 'the crests topple and blow away in sheets'],
    heavy:    ['sea and sky are one white roar', 'the seas stand higher than the yards', 'the air is so thick with spray that it is hard to breathe'],
  },
};

export const HAPPENINGS = [
  'the day brings {event}',
  'today is marked by {event}',
  'this is a day of {event}',
];
