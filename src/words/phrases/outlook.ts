/** What a weather-wise character says of a day to come. */

/** From the days ahead that head each list. */
// prettier-ignore
export const HEDGES = [
  [1, ['all the signs point to {guess}', 'expect {guess}', 'you would bet good money on {guess}', 'the sky promises {guess}', 'count on {guess}']],
  [2, ['most likely {guess}', 'the odds favour {guess}', 'it looks like {guess}', 'probably {guess}', 'the signs lean towards {guess}']],
  [4, ['perhaps {guess}', 'it could mean {guess}', 'there is some chance of {guess}', 'you half expect {guess}', 'possibly {guess}']],
  [6, ['hard to say, but maybe {guess}', 'at a guess, {guess}', 'too far off to be sure: maybe {guess}', 'little more than a hunch: {guess}']],
] as const;

/** Past any sign, all that is left is what the season usually brings. */
export const SEASONAL = [
  'too far off to read, but days at this season are usually {usual}, and {wetness}',
  'nobody can say; at this time of year it is mostly {usual}, and {wetness}',
  'there are no signs so far ahead, though the season is generally {usual}, and {wetness}',
];

/** From the share of wet days that heads each. `{wet}` is "snowy" in a frost. */
export const WETNESS = [
  [0, 'almost always dry'],
  [0.05, 'seldom {wet}'],
  [0.2, '{wet} now and then'],
  [0.4, 'often {wet}'],
  [0.6, '{wet} more often than not'],
] as const;

// prettier-ignore
export const PLAIN_FEELS = {
  deadly: 'deathly cold', bitter: 'bitter', freezing: 'freezing', raw: 'raw', cold: 'cold', chilly: 'cool', cool: 'cool',
  mild: 'mild', warm: 'warm', muggy: 'muggy', veryWarm: 'hot', hot: 'hot', sultry: 'sultry', baking: 'very hot', searing: 'searing',
};

export const DRY_GUESS = ['a {feel}, {look} day', '{feel}, {look} weather', 'a dry day, {feel} and {look}'];

export const WET_GUESS = ['a {feel} day with {fall}', '{fall} on a {feel} day', '{feel} weather with {fall}'];

export const LOOKS = { clear: 'clear', fair: 'fair', cloudy: 'cloudy', overcast: 'grey' };

export const WIND_GUESS = {
  calm: ['little wind', 'hardly any wind', 'still air'],
  near: [
    '{wind} from the {quarter}',
    'look for {wind} from the {quarter}',
    'there should be {wind} out of the {quarter}',
  ],
  far: ['it could blow hard', 'there may be a lot of wind', 'watch for a strong wind'],
};
