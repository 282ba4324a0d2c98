# The threshold system, with the post's own figures for Sydney. See docs/threshold.md.
format: 1
seed: port-jackson
system: threshold
# The post's worked example starts tomorrow, 22 days into autumn. To play its first day:
#   weatherglass advance --dice 2,4,14,5,2,12,2,3,2
today: 2015-03-23

climate:
  like: sydney # for what the post leaves out: the nights, millimetres and storms
  highC:
    midsummer: 40
    startOfAutumn: 33
    midautumn: 24
    startOfWinter: 20
    midwinter: 18
    startOfSpring: 24
    midspring: 29
    startOfSummer: 32
  humidityPct:
    midsummer: 40
    startOfAutumn: 39
    midautumn: 36
    startOfWinter: 26
    midwinter: 24
    startOfSpring: 33
    midspring: 36
    startOfSummer: 37

threshold:
  long: { midsummer: 5.8, startOfAutumn: 5.2, midautumn: 5.2, midwinter: 4.9 }
  short: { midsummer: 1.5, startOfAutumn: 2.5, midautumn: 2.5, midwinter: 2.6 }

home: Sydney
places:
  Sydney: { seaToDeg: E } # the dice winds blow off the land by day, and onto it by night

cycles:
  coconuts:
    unit: cp
    baseline: { midsummer: 20, midwinter: 30 }
    step: 2
    phases: [plenty, shortage]
    surge: 15
    long: 30
    short: 4
    least: 1
