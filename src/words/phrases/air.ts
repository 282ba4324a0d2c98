/** The opening sentence: how the day feels, and what the sky is like. */

/** Each word must fit both "a … day" and "the day is …". */
// prettier-ignore
export const FEELS = {
  deadly:   ['murderously cold', 'savagely cold', 'deathly cold', 'brutally cold', 'cruelly cold', 'viciously cold', 'mercilessly cold'],
  bitter:   ['bitter', 'bitingly cold', 'perishing', 'bitterly cold', 'intensely cold', 'fiercely cold'],
  freezing: ['freezing', 'icy', 'very cold', 'wintry', 'freezing cold'],
  raw:      ['raw', 'dank', 'cold', 'bleak'],
  cold:     ['cold', 'sharp', 'nippy', 'chill'],
  cool:     ['cool', 'chilly', 'fresh', 'brisk'],
  mild:     ['mild'],
  warm:     ['warm', 'balmy', 'pleasantly warm', 'comfortably warm'],
  muggy:    ['muggy', 'close', 'humid', 'sticky'],
  hot:      ['hot', 'very warm'],
  sultry:   ['sultry', 'steamy', 'sweltering', 'sticky', 'oppressively hot', 'steaming hot'],
  baking:   ['baking', 'very hot', 'fiercely hot', 'roasting', 'baking hot', 'punishingly hot'],
  searing:  ['searing', 'scorching', 'furnace-hot', 'blistering', 'murderously hot', 'pitilessly hot'],
};

export type Feel = keyof typeof FEELS;

/** Far from what the season should bring. */
// prettier-ignore
export const UNUSUAL = {
  lessCold: ['{feel} but less so than usual', 'less bitter than usual', '{feel} but kinder than the season often is'],
  milder:   ['mild for the season', 'oddly mild', 'milder than it has any right to be', 'unseasonably mild', 'soft for the time of year'],
  warmer:   ['warm for the season', 'unseasonably warm', 'warmer than anyone expects', 'surprisingly warm', 'warm for the time of year'],
  hotter:   ['{feel} even for the season', 'far hotter than usual', 'exceptionally hot', 'hotter than anyone is used to', 'unusually hot'],
  lessHot:  ['hot but less so than usual', 'short of the usual heat', 'less fiercely hot than most days of the season'],
  cooler:   ['cool for the season', 'unseasonably cool', 'cooler than it should be', 'oddly cool', 'fresh for the time of year'],
  colder:   ['unusually cold', 'cold for the time of year', 'far colder than usual', 'unseasonably cold', 'colder than anyone is dressed for'],
  harsher:  ['{feel} even for the season', 'far colder than usual', 'exceptionally cold', 'colder than anyone is used to'],
};

/** `look` is an adjective, and `sky` follows "under". */
// prettier-ignore
export const SKIES = {
  clear: {
    look: ['clear', 'sunny', 'brilliantly clear', 'bright', 'sunlit', 'fine'],
    sky: ['a clear sky', 'a wide blue sky', 'an empty sky', 'an unclouded sun', 'a sky swept clean', 'a high blue sky', 'an all but cloudless sky', 'an open sky', 'a bare blue sky', 'a bright sun', 'deep blue sky'],
  },
  fair: {
    look: ['fair', 'bright', 'mostly sunny', 'fine', 'largely clear'],
    sky: ['scattered cloud', 'a few drifting clouds', 'a mostly blue sky', 'a sky flecked with white', 'sun and stray cloud', 'a lightly clouded sky', 'rags of white cloud', 'a blue sky streaked with cloud', 'wandering clouds', 'a dappled sky', 'islands of cloud'],
  },
  cloudy: {
    look: ['cloudy', 'mostly grey', 'rather dull', 'largely cloudy'],
    sky: ['broken cloud', 'a mostly clouded sky', 'a patchwork sky', 'banks of cloud', 'a sun that comes and goes', 'torn grey cloud', 'a mottled sky', 'a crowded sky', 'a fitful sun', 'heaped cloud', 'cloud and scraps of blue'],
  },
  overcast: {
    look: ['grey', 'overcast', 'dull', 'sunless', 'gloomy', 'leaden', 'drab', 'sombre'],
    sky: ['a lid of grey cloud', 'a low, heavy sky', 'a sky like slate', 'unbroken cloud', 'a flat grey sky', 'a pewter sky', 'solid cloud', 'a sky the colour of old wool', 'thick cloud', 'a blank, shadowless sky', 'a sagging roof of cloud'],
  },
  changeable: {
    look: ['changeable', 'unsettled', 'fickle'],
    sky: ['a changeable sky', 'sun and dark cloud by turns', 'a restless sky', 'a sky that will not settle', 'blue sky and black cloud'],
  },
  starlit: {
    look: ['starlit', 'sunless', 'dark'],
    sky: ['the stars of the long night', 'a clear sky that the sun never reaches', 'stars that never fade into day', 'a dark and open sky', 'a starry sky that brings no sunrise'],
  },
  black: {
    look: ['lightless', 'sunless', 'dark', 'murky'],
    sky: ['cloud that hides no sun', 'the clouded dark of the long night', 'a sunless, clouded sky', 'cloud that deepens the winter dark', 'a dim sky where no sun rises'],
  },
};

export const OPENINGS = [
  '{feel} and {look}',
  'a {feel} day, under {sky}',
  'the day is {look} and {feel}',
  '{feel}, [under|beneath] {sky}',
  'a {look} day, and a {feel} one',
  'it is {feel} today, under {sky}',
  '{look} and {feel}',
  '{feel} weather, under {sky}',
  'a {feel}, {look} day',
  'the day is {feel}, beneath {sky}',
  'today is {feel} and {look}',
  'a {feel} day beneath {sky}',
  'it is {look} and {feel}',
];

export const UNUSUAL_OPENINGS = [
  '{look}, and {felt}',
  'under {sky}, it is {felt}',
  'a {look} day, and {felt}',
  'the day is {look}, and {felt}',
  'it is {felt}, beneath {sky}',
];

export const CLOUDING = [
  'a bright morning clouds over, and the day is {felt}',
  'cloud spreads over a fair sky as the day goes on, and it is {felt}',
  'the sun has the morning and cloud the afternoon; it is {felt}',
  'a fine start gives way to cloud, and it is {felt}',
  'the sky fills with cloud by afternoon, and the day is {felt}',
];

export const CLEARING = [
  'a grey morning brightens, and the day is {felt}',
  'the cloud breaks up as the day goes on, and it is {felt}',
  'a dull start gives way to sun, and it is {felt}',
  'the sun is through by afternoon, and the day is {felt}',
  'morning cloud thins to blue, and it is {felt}',
];

/** Where something else has the sky. */
export const FEEL_ALONE = ['the day is {felt}', 'it is {felt}', 'the weather is {felt}'];

export const FOG_LIFTS = [
  'fog lies thick until {end}, and the day that follows is {felt}',
  'fog [hides|swallows|blots out] the {land} until {end}; after that it is {felt}',
  'the day starts blind with fog, which lifts by {end} and leaves it {felt}',
  'a white fog muffles everything until {end}, and then the day is {felt}',
  'fog [clings to|sits on] the {land}, thinning by {end}, and it is {felt}',
  'until {end} there is nothing to see but fog; the rest of the day is {felt}',
  'early fog [gives way|clears] by {end}, and the day is {felt}',
];

export const FOG_BY_NIGHT = [
  'a night fog is gone by {end}, and the day is {feel} and {look}',
  'fog melts away around {end}, leaving a {feel} day under {sky}',
  'a {feel}, {look} day follows a foggy night',
  'after fog in the night, the day is {feel}, under {sky}',
];

export const FOG_STAYS = [
  'fog lies on the {land} all day, and it is {felt}',
  'the fog never lifts, and the day is {felt}',
  'there is nothing to see all day but fog, and it is {felt}',
];

export const FOG_COMES = [
  'fog closes in {when}, and the day is {felt}',
  'the day is {felt}, with fog over the {land} {when}',
  'fog steals over the {land} {when}, and it is {felt}',
];
