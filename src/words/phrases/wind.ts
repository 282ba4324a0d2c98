/** The wind. `{quarter}` is where it blows from. */

/** By Beaufort force. */
// prettier-ignore
export const WINDS = [
  ['a breath of air'],
  ['a breath of air', 'the faintest air'],
  ['a light breeze', 'a faint breeze', 'a slight breeze', 'a whisper of wind', 'a lazy breeze'],
  ['a gentle breeze', 'an easy breeze', 'a light wind', 'a modest breeze', 'a breeze'],
  ['a steady breeze', 'a lively breeze', 'a moderate wind', 'a good breeze'],
  ['a fresh wind', 'a stiff breeze', 'a blustery wind', 'a gusty wind'],
  ['a strong wind', 'a hard wind', 'a buffeting wind', 'a bullying wind'],
  ['a near gale', 'half a gale', 'a fierce wind', 'a roaring wind'],
  ['a gale', 'a full gale', 'a howling gale'],
  ['a strong gale', 'a savage gale', 'a tearing gale'],
  ['a tremendous gale', 'a screaming gale', 'a wrecking gale'],
  ['a wind of near hurricane strength', 'a monstrous wind', 'a shrieking wind'],
  ['a hurricane', 'a wind beyond all reason', 'a full hurricane'],
];

export const CALM = [
  'the air is still',
  'there is hardly a breath of wind',
  'nothing stirs the air',
  'smoke rises straight up',
  'it is all but windless',
  'a flag would hang limp',
  'the air barely moves',
  'a candle would burn steadily in the open',
  'the stillness carries every sound',
  'the air hangs motionless',
  'there is no wind to speak of',
];

export const BLOWS = [
  '{wind} blows from the {quarter}',
  'there is {wind} out of the {quarter}',
  '{wind} comes from the {quarter}',
  'from the {quarter} comes {wind}',
  '{wind} keeps up from the {quarter}',
];

/** What the wind does, from the force that heads each list. */
// prettier-ignore
export const WIND_DOES = {
  land: [
    [2, ['can just be felt on the face', 'barely stirs a cloak', 'comes and goes', 'bends the smoke of a fire', 'lifts stray hairs', 'would hardly trouble a candle']],
    [3, ['plucks at sleeves', 'stirs cloaks', 'carries off the smoke of a fire', 'flutters loose cloth', 'sets a pennant fluttering', 'brings sounds from far off']],
    [4, ['sets cloaks flapping', 'ruffles hair', 'worries at loose straps', 'makes a fire hard to light', 'snaps at pennants', 'tugs at hoods']],
    [5, ['snatches at hats', 'makes canvas crack', 'flattens the smoke of a fire', 'makes the eyes water', 'pushes at anyone in the open']],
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

export const BLOWS_AND_DOES = [
  '{wind} from the {quarter} {does}',
  '{wind} out of the {quarter} {does}',
  'from the {quarter}, {wind} {does}',
];

export const RISES = [
  '{wind} gets up from the {quarter} {when}',
  '{when}, {wind} rises out of the {quarter}',
  'by {start} there is {wind} from the {quarter}',
  '{wind} springs up {when}, from the {quarter}',
  'the air is quieter until {start}, when {wind} comes out of the {quarter}',
];

export const DROPS = [
  '{wind} from the {quarter} eases {when}',
  '{wind} blows from the {quarter}, but slackens by {start}',
  'the day starts with {wind} from the {quarter}, which falls away {when}',
  '{wind} out of the {quarter} loses its strength {when}',
  'there is {wind} from the {quarter} at first, and less by {start}',
];

export const SHIFTS = [
  '{wind} from the {quarter} swings round to the {later}',
  '{wind} starts in the {quarter} and works round to the {later}',
  'the morning has {wind} from the {quarter}; later it comes from the {later}',
  '{wind} shifts from {quarter} to {later} as the day goes on',
  'there is {wind}, first from the {quarter} and then from the {later}',
];

/** Added to the sentence on rain or snow, from the force that heads each list. */
// prettier-ignore
export const CARRIED = [
  [0, [', in still air', ', with hardly a breath of wind', ', with no wind to speak of']],
  [2, [', with {wind} from the {quarter}', ', with {wind} out of the {quarter}']],
  [4, [', on {wind} from the {quarter}', ', blown in on {wind} from the {quarter}', ', on {wind} out of the {quarter}']],
  [6, [', driven by {wind} from the {quarter}', ', on {wind} from the {quarter}', ', flung along by {wind} out of the {quarter}']],
] as const;
