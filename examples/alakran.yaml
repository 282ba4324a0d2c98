# The Alakran weather dice, with the figures of the post on Roles, Rules & Rolls. See docs/pips.md.
format: 1
seed: alakran
calendar: alakran
today: 1-1-3 # the eve of the post's example: advance --dice 5,1,1 rolls 4 Nisannu
system: pips
storms: off # the post has no great storms; take this line out to have them

pips:
  blockedWinds: [E] # East Wahattu lies under the Scarp
  seasons:
    - { when: Nisannu, dayC: 22, nightC: 15, cancelling: very-dry }
    - { when: [Iyarru, Simannu], dayC: 22, nightC: 15, cancelling: arid }
    - { when: summer, dayC: 35, nightC: 25, cancelling: arid }
    - { when: autumn, dayC: 25, nightC: 15, cancelling: arid }
    - { when: winter, dayC: 20, nightC: 10, cancelling: wet-season }

# The climate fills in what the dice leave unsaid. Only its temperatures are the post's.
climate:
  name: Alakran
  latitudeDeg: 31
  setting: inland
  highC: { midwinter: 20, midspring: 22, midsummer: 35, midautumn: 25 }
  lowC: { midwinter: 10, midspring: 15, midsummer: 25, midautumn: 15 }
  precipitationMm: { midwinter: 45, midspring: 4, midsummer: 3, midautumn: 4 }
  wetDays: { midwinter: 9, midspring: 1.5, midsummer: 1.5, midautumn: 1.5 }
  humidityPct: { midwinter: 60, midsummer: 25 }
  windFromDeg: 225
