/** The opening sentence: how the day feels, and what the sky is like. */

/** Each word must fit both "a … day" and "the day is …". */
// prettier-ignore
export const FEELS = {
  deadly:   ['deadly cold', 'savagely cold', 'brutally cold', 'cruelly cold', 'viciously cold'],
  bitter:   ['bitter', 'bitingly cold', 'piercingly cold', 'bitterly cold', 'fiercely cold'],
  freezing: ['freezing', 'icy', 'very cold', 'wintry', 'freezing cold'],
  raw:      ['raw', 'dank', 'cold', 'bleak'],
  cold:     ['cold', 'nippy', 'chilly'],
  chilly:   ['cool', 'chilly'],
  cool:     ['cool'],
  mild:     ['mild'],
  warm:     ['warm'],
  balmy:    ['warm', 'pleasantly warm', 'balmy'],
  muggy:    ['muggy', 'humid', 'sticky'],
  veryWarm: ['hot', 'very warm'],
  hot:      ['hot'],
  sultry:   ['sultry', 'steamy', 'sweltering', 'sticky', 'stifling'],
  baking:   ['baking', 'very hot', 'fiercely hot', 'roasting', 'baking hot'],
  searing:  ['searing', 'scorching', 'blistering', 'blazing hot', 'murderously hot'],
};

export type Feel = keyof typeof FEELS;

/** Far from what the season should bring. */
// prettier-ignore
export const UNUSUAL = {
  lessCold: ['less cold than usual', 'less bitter than usual'],
  milder:   ['mild for the season', 'oddly mild', 'unseasonably mild', 'mild for the time of year'],
  warmer:   ['warm for the season', 'unseasonably warm', 'surprisingly warm', 'warm for the time of year'],
  hot:      ['hot for the season', 'unseasonably hot', 'surprisingly hot', 'hot for the time of year'],
  hotter:   ['hot even for the season', 'far hotter than usual', 'exceptionally hot', 'unusually hot'],
  lessHot:  ['not as hot as usual', 'less hot than usual', 'hot, though less so than usual'],
  cooler:   ['cool for the season', 'unseasonably cool', 'cooler than it should be', 'oddly cool', 'fresh for the time of year'],
  colder:   ['unusually cold', 'cold for the time of year', 'far colder than usual', 'unseasonably cold'],
  harsher:  ['cold even for the season', 'far colder than usual', 'exceptionally cold'],
};

/** `look` is an adjective, and `sky` follows "under" or "with". */
// prettier-ignore
export const SKIES = {
  clear: {
    look: ['clear', 'sunny', 'bright', 'fine', 'brilliantly clear'],
    sky: ['a clear sky', 'a wide blue sky', 'an empty sky', 'unbroken sunshine', 'a spotless sky', 'a high blue sky', 'an open sky', 'clear skies', 'a bright sun', 'a deep blue sky'],
  },
  fair: {
    look: ['fair', 'bright', 'mostly sunny', 'fine', 'mostly clear'],
    sky: ['scattered cloud', 'a few drifting clouds', 'a mostly blue sky', 'a sky flecked with white', 'a little cloud', 'light cloud', 'rags of white cloud', 'streaks of high cloud', 'small white clouds', 'a dappled sky'],
  },
  broken: {
    look: ['cloudy', 'partly cloudy', 'fairly cloudy'],
    sky: ['broken cloud', 'patchy cloud', 'a sun that comes and goes', 'a mottled sky', 'a fitful sun', 'heaped cloud', 'sun and cloud by turns'],
  },
  cloudy: {
    look: ['cloudy', 'mostly grey', 'rather dull', 'mostly cloudy'],
    sky: ['a mostly grey sky', 'banks of cloud', 'torn grey cloud', 'more cloud than sun', 'cloud and scraps of blue', 'ragged cloud'],
  },
  overcast: {
    look: ['grey', 'overcast', 'dull', 'sunless', 'gloomy', 'leaden', 'drab'],
    sky: ['a lid of grey cloud', 'a low, heavy sky', 'a sky like slate', 'unbroken cloud', 'a flat grey sky', 'a pewter sky', 'solid cloud', 'grey skies', 'thick cloud', 'low cloud', 'heavy cloud'],
  },
  changeable: {
    look: ['changeable', 'unsettled', 'fickle'],
    sky: ['a changeable sky', 'sun and dark cloud by turns', 'a restless sky', 'a sky that will not settle', 'blue sky and black cloud'],
  },
  starlit: {
    look: ['starlit', 'sunless', 'dark'],
    sky: ['the stars of the long night', 'a clear, dark sky', 'a sky full of stars', 'a starry sky'],
  },
  dim: {
    look: ['sunless', 'dark'],
    sky: ['cloud and a few stars', 'a dark, broken sky', 'stars that come and go'],
  },
  black: {
    look: ['sunless', 'dark', 'murky'],
    sky: ['a dark, clouded sky', 'a starless sky', 'cloud and winter dark', 'a black sky'],
  },
};

export const OPENINGS = [
  '{feel} and {look}',
  'a {feel} day, under {sky}',
  'the day is {look} and {feel}',
  '{feel}, with {sky}',
  '{look} and {feel}',
  'it is {feel}, under {sky}',
  'a {feel}, {look} day',
  '{feel}, under {sky}',
  '{look} and {feel} today',
  'a {feel} day, with {sky}',
  'it is {look} and {feel}',
];

export const UNUSUAL_OPENINGS = [
  '{look}, and {felt}',
  '{felt}, with {sky}',
  'a {look} day, and {felt}',
  'it is {look}, and {felt}',
  '{felt}, under {sky}',
];

export const CLOUDING = [
  '{felt}; a bright morning clouds over',
  '{felt}, with cloud building as the day goes on',
  'sun in the morning, cloud later, and {felt}',
  '{felt}; a fine start turns cloudy',
  '{felt}, and clouding over by afternoon',
];

export const CLEARING = [
  '{felt}; a grey morning brightens',
  '{felt}, with the cloud breaking up later',
  'dull at first, then sunny, and {felt}',
  '{felt}, with the sun through by afternoon',
  '{felt}; the morning cloud thins to blue',
];

/** Where something else has the sky. */
export const FEEL_ALONE = ['the day is {felt}', 'it is {felt}', 'the weather is {felt}'];

export const FOG_LIFTS = [
  'thick fog until {end}, then {felt}',
  'fog [hides|swallows|blots out] the {land} until {end}; then it is {felt}',
  '{felt}, with fog that lifts by {end}',
  'white fog muffles everything until {end}; then it is {felt}',
  '{felt}; fog [clings to|sits on] the {land} until {end}',
  'nothing but fog until {end}, and {felt} after',
  'the fog clears by {end}, leaving it {felt}',
];

export const FOG_BY_NIGHT = [
  '{feel} and {look}, once the night fog has gone',
  'fog melts away by {end}, leaving a {feel}, {look} day',
  'a {feel}, {look} day after a foggy night',
  'after a night of fog, {look} and {feel}',
];

export const FOG_STAYS = [
  '{felt}, with fog on the {land} all day',
  '{felt}, and the fog never lifts',
  'nothing but fog all day, and {felt}',
];

export const FOG_COMES = [
  '{felt}; fog closes in {when}',
  '{felt}, with fog over the {land} {when}',
  '{felt}; fog creeps over the {land} {when}',
];
