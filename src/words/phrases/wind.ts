/** The wind. `{quarter}` is where it blows from. */

/** By Beaufort force. */
// prettier-ignore
export const WINDS = [
  ['a breath of air'],
  ['a breath of air', 'the faintest air'],
  ['a light breeze', 'a faint breeze', 'a slight breeze', 'a little wind', 'a soft breeze', 'a breath of wind', 'a very light wind'],
  ['a gentle breeze', 'a light wind', 'a breeze', 'a gentle wind'],
  ['a moderate breeze', 'a lively breeze', 'a moderate wind', 'a good breeze', 'a brisk breeze'],
  ['a fresh wind', 'a stiff breeze', 'a blustery wind', 'a gusty wind', 'a stiff wind', 'a brisk wind'],
  ['a strong wind', 'a hard wind', 'a buffeting wind', 'a high wind'],
  ['a near gale', 'half a gale', 'a fierce wind', 'a roaring wind'],
  ['a gale', 'a full gale', 'a howling gale'],
  ['a strong gale', 'a savage gale', 'a tearing gale'],
  ['a tremendous gale', 'a screaming gale', 'a violent gale'],
  ['a wind of near hurricane strength', 'a monstrous wind', 'a shrieking wind'],
  ['a hurricane', 'a full hurricane'],
];

export const CALM = [
  'the air is still',
  'there is hardly a breath of wind',
  'nothing stirs the air',
  'smoke rises straight up',
  'it is all but windless',
  'it is dead calm',
  'the air barely moves',
  'there is no wind at all',
  'the stillness carries every sound',
  'the air hangs motionless',
  'there is no wind to speak of',
];

export const BLOWS = [
  '{wind} blows from the {quarter}',
  'there is {wind} out of the {quarter}',
  '{wind} comes from the {quarter}',
  '{wind} from the {quarter}',
  '{wind} keeps up from the {quarter}',
];

/** What the wind does, from the force that heads each list. */
// prettier-ignore
export const WIND_DOES = {
  land: [
    [2, ['just touches the face', 'barely stirs a cloak', 'comes and goes', 'bends the smoke', 'hardly troubles a flame']],
    [3, ['plucks at sleeves', 'stirs cloaks', 'carries off the smoke', 'flutters loose cloth', 'lifts a pennant', 'brings far-off sounds']],
    [4, ['sets cloaks flapping', 'ruffles hair', 'rattles loose gear', 'makes a fire hard to light', 'snaps at pennants', 'tugs at hoods']],
    [5, ['snatches at hats', 'makes canvas crack', 'flattens the smoke', 'makes the eyes water', 'pushes at anyone in the open']],
    [6, ['whistles round every edge', 'tears the words from your mouth', 'shoves at every step', 'hauls at every rope and strap']],
    [8, ['makes it hard to keep your feet', 'carries off anything not tied down', 'drowns every shout', 'knocks walkers sideways']],
  ],
  sea: [
    [2, ['barely fills a sail', 'just wrinkles the water', 'leaves the canvas slack', 'draws cat’s-paws on the water', 'hardly lifts the pennant']],
    [3, ['just fills the sails', 'ruffles the water', 'lifts the pennant', 'sets the canvas drawing', 'raises an occasional white crest']],
    [4, ['fills the sails', 'scatters white crests about', 'sets the halyards swaying', 'keeps the canvas taut', 'streams the pennant']],
    [5, ['throws a little spray', 'whips the halyards', 'raises white horses', 'heels a ship over', 'hums in the stays']],
    [6, ['moans in the rigging', 'flings spray across the deck', 'whitens the sea', 'draws every sheet taut']],
    [8, ['screams in the rigging', 'tears the crests off the waves', 'streaks the sea with foam', 'bends the masts']],
  ],
} as const;

export const BLOWS_AND_DOES = ['{wind} from the {quarter} {does}', '{wind} out of the {quarter} {does}'];

export const RISES = [
  '{wind} gets up from the {quarter} {when}',
  '{when}, {wind} rises out of the {quarter}',
  'by {start} there is {wind} from the {quarter}',
  '{wind} springs up {when}, from the {quarter}',
  '{wind} builds from the {quarter} by {start}',
];

export const DROPS = [
  '{wind} from the {quarter} eases {when}',
  '{wind} blows from the {quarter}, but slackens by {start}',
  '{wind} from the {quarter} falls away {when}',
  '{wind} out of the {quarter} drops {when}',
  'there is {wind} from the {quarter} until {start}',
];

export const SHIFTS = [
  '{wind} from the {quarter} swings round to the {later}',
  '{wind} starts in the {quarter} and works round to the {later}',
  '{wind} from the {quarter} turns to the {later} later',
  '{wind} shifts from {quarter} to {later}',
];

/** Added to the sentence on rain or snow, from the force that heads each list. */
// prettier-ignore
export const CARRIED = [
  [0, [', in still air', ', with hardly a breath of wind', ', with no wind to speak of']],
  [2, [', with {wind} from the {quarter}', ', with {wind} out of the {quarter}']],
  [4, [', on {wind} from the {quarter}', ', with {wind} from the {quarter}', ', on {wind} out of the {quarter}']],
  [6, [', driven by {wind} from the {quarter}', ', on {wind} from the {quarter}', ', with {wind} out of the {quarter}']],
] as const;
