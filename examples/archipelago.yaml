# A sea of islands where the trade winds meet the westerlies, and cyclones come in late summer. Try:
#   weatherglass map --campaign examples/archipelago.yaml --out chart.svg
#   weatherglass forecast --campaign examples/archipelago.yaml --at Eastport
#   weatherglass voyage --campaign examples/archipelago.yaml --ship merchantman --from Westhaven --to Eastport
format: 1
name: The Saffron Sea
seed: archipelago
system: natural
today: 1492-05-01
home: Westhaven

# A hex is its column, then its row. Each takes its climate from the map, so the
# desert lies in the lee of the western range, and High Tarn is cold.
places:
  Westhaven: { hex: 0609, port: true }
  Eastport: { hex: 2309, port: true } # 1,020 nautical miles east of Westhaven
  Gullholm: { hex: 1505, port: true }
  Northwatch: { hex: 2603, port: true }
  Port Saffron: { hex: 1116, port: true }
  Coral Quay: { hex: 2317, port: true }
  Cinder Isle: { hex: 1613, port: true, follow: false }
  High Tarn: { hex: 0406, follow: false }

map:
  name: The Saffron Sea
  hexNmi: 60
  tops: pointy
  latitudeDeg: 27 # of the middle row
  edges: { north: sea, east: sea, south: sea, west: land }
  # ~ sea   * reef   l lake   . plains   , farmland   f forest   j jungle
  # s swamp   d desert   h hills   ^ mountains   v volcano
  terrain: |
    . h ^ h f f f . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
     . h ^ h f f . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ f . ~ ~ ~ ~
    d . h ^ h f f , ~ ~ ~ ~ ~ . f ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ f h ~ ~ ~ ~ ~
     d d ^ ^ h f , , . ~ ~ ~ f h f . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    d d h ^ h f , ~ ~ ~ ~ ~ ~ f f ~ ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
     d d h ^ l , ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ * ~ ~ ~ ~ ~ ~ f f . ~ ~ ~ ~
    d d h ^ f , ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . h h f f ~ ~ ~
     d d . h , , ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ , . ^ ^ h f ~ ~ ~
    d d . h , , ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ , , . h ^ h f f ~ ~
     d . h . , ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ , . ^ ^ h f ~ ~ ~
    d . . , ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . h ^ f ~ ~ ~ ~
     . . s s ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . h f ~ ~ ~ ~
    . s ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ v ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~ ~
     . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ * ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    f . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
     f j . ~ ~ ~ ~ ~ . j j ~ ~ ~ ~ ~ ~ ~ ~ * . ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~
    j j j . ~ ~ ~ . h h j j ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ j j ~ ~ ~ ~ * ~ ~ ~
     j h j j ~ ~ ~ . ^ ^ h j j j ~ ~ ~ ~ ~ ~ ~ . v j j ~ ~ ~ ~ ~ ~ ~
    j h j ~ ~ ~ ~ ~ . . h j s ~ ~ . j ~ ~ ~ ~ ~ . j ~ ~ ~ ~ ~ ~ ~ ~
     j j s ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ * . ~ ~ ~ ~ ~
    j j ~ ~ ~ ~ * ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
     j ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
