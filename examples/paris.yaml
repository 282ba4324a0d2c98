# The OED weather events, on the table that the post made from Paris summers. See docs/events.md.
format: 1
seed: paris
today: 1415-07-01
climate: paris
system: events
storms: off # the post has no great storms; take this line out to have them

events:
  table: d6 # the post's own; also d8, 2d6, clustered, or climate for a table that follows the seasons
  closedWinter: true
