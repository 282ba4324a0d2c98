/** `at` says when something happens; `point` follows "from", "by" or "until". */
// prettier-ignore
export const TIMES = {
  smallHours:     { at: ['in the small hours', 'in the dead of night'], point: ['the small hours'] },
  lightNight:     { at: ['in the small hours'], point: ['the small hours'] },
  beforeDawn:     { at: ['before dawn', 'before daybreak'], point: ['the hour before dawn'] },
  dawn:           { at: ['at dawn', 'around daybreak', 'at first light'],               point: ['dawn', 'daybreak', 'first light'] },
  earlyMorning:   { at: ['early in the morning', 'around breakfast'],       point: ['breakfast', 'early morning'] },
  midMorning:     { at: ['in mid-morning', 'during the morning', 'before noon'],        point: ['mid-morning'] },
  noon:           { at: ['around noon', 'about midday', 'at midday'],    point: ['noon', 'midday'] },
  earlyAfternoon: { at: ['after noon', 'early in the afternoon', 'soon after midday'],  point: ['early afternoon'] },
  lateAfternoon:  { at: ['late in the afternoon', 'in the afternoon'], point: ['late afternoon'] },
  dusk:           { at: ['at dusk', 'as the light goes', 'around nightfall'],           point: ['dusk', 'nightfall'] },
  evening:        { at: ['in the evening', 'around suppertime', 'during the evening'],      point: ['evening', 'suppertime'] },
  night:          { at: ['late at night', 'towards midnight'],                          point: ['late evening'] },
};

export type TimeOfDay = keyof typeof TIMES;
