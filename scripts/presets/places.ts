/**
 * The places that become presets. Descriptions and tags are model-written. The first tags say where the sea is
 * (`coast` or `island`, else inland); `windy`, `summit` and `sheltered` change the wind.
 *
 * A row is: id, or id and name | the station's name in the normals | country | description | tags
 */
export const PLACES = `
bergen|BERGEN_FLORIDA|Norway|rain-soaked northern port|coast fjord viking
oslo|OSLO_BLINDERN|Norway|snowy town at the head of a fjord|fjord viking
tromso Tromsø|TROMSO|Norway|polar night over an ice-free harbour|coast fjord arctic
stockholm|Stockholm_Observatoriekullen|Sweden|bright summers, frozen harbours|coast baltic viking copenhagen
helsinki|HelsinkiKaisaniemi|Finland|granite shore, icebound in winter|coast baltic
reykjavik Reykjavík|Reykjavik|Iceland|raw, gusty volcanic shore|coast windy viking
faroes|Torshavn|Faroe Islands|green cliffs in endless drizzle|island windy viking
nuuk|Nuuk|Greenland|bare rock between ice and sea|coast fjord arctic
station-nord|StationNord|Greenland|the last land before the pole|coast arctic
london|Heathrow|England|grey, mild river city|river
lerwick|Lerwick|Scotland|treeless isles of winter gales|island windy
stornoway|StornowayAirport|Scotland|peat and machair in a wet west wind|island moor
edinburgh|Leuchars|Scotland|cold, bright east coast|coast
eskdalemuir|Eskdalemuir|Scotland|sodden border hills|moor hills windy
dublin|DublinAirport|Ireland|soft days and green fields|coast
valentia|ValentiaObservatory|Ireland|first landfall of every ocean storm|coast windy
paris|PARIS_MONTSOURIS|France|mild river city among wheatfields|river farmland
brest|BREST_GUIPAVAS|France|blustery naval headland|coast
marseille|MARIGNANE|France|sunny port scoured by the mistral|coast windy
amsterdam|DeBiltAws|Netherlands|flat, damp fen under big skies|coast marsh
berlin|Berlin-Dahlem-FU|Germany|pine woods and lakes on a sandy plain|forest farmland
zugspitze|Zugspitze|Germany|a peak with snow in every month|mountain summit alpine
davos|Davos|Switzerland|high valley, long under snow|mountain alpine
innsbruck|Innsbruck_Flugplatz|Austria|valley town below the passes|mountain alpine sheltered
vienna|Wien_Hohe_Warte|Austria|vineyards on a great river|river
prague|PrahaRuzyne|Czechia|frosty city of spires|hills
warsaw|WarszawaOkecie|Poland|open plain with grey winters|farmland
transylvania|Sibiu|Romania|misty uplands ringed by mountains|hills forest gothic
kyiv|Kyiv|Ukraine|black earth where forest meets steppe|river farmland
moscow|Moskva|Russia|birch woods, long snow, spring mud|forest
st-petersburg|StPetersburg|Russia|marsh city of white nights|coast marsh baltic
archangel|ArhangelSk|Russia|timber port, frozen half the year|coast forest
astrakhan|Astrahan|Russia|salt steppe by an inland sea|river
irkutsk|Irkutsk|Russia|Siberian town near a deep lake|forest lake
yakutsk|Jakutsk|Russia|hot summers over frozen ground|forest siberia sheltered
oymyakon|Ojmjakon|Russia|the coldest village in the world|siberia extreme sheltered
vladivostok|Vladivostok|Russia|foggy summers, dry icy winters|coast
kamchatka|PetropavKamchatskij|Russia|volcanoes under deep snow|coast
vize-island|OstrovVize|Russia|a speck of gravel in the pack ice|island arctic svalbard
madrid|MADRIDRETIRO|Spain|high, dry tableland|plateau
seville|SEVILLASANPABLO|Spain|orange groves in fierce heat|river lisbon portugal
barcelona|BARCELONAAEROPUERTO|Spain|warm port with autumn cloudbursts|coast
teide|IZANA|Canary Islands|a volcano above the clouds|mountain summit
rome|Roma_Fiumicino|Italy|hot summers among pines and ruins|coast
florence|Firenze_Peretola|Italy|olive hills and a sultry valley|hills sheltered
venice|Treviso_Sant_Angelo|Italy|lagoon shore of winter fog|coast marsh sheltered
sicily|Messina|Italy|lemon coast on a narrow strait|coast malta naples
cyprus|PafosAirport|Cyprus|parched isle in a wine-dark sea|coast greek
istanbul|Florya|Türkiye|breezy city between two seas|coast constantinople
izmir İzmir|Izmir_Bolge|Türkiye|Aegean harbour with rainless summers|coast greek greece athens troy
hakkari|Hakkari|Türkiye|crags of deep snow and rainless summers|mountain
tbilisi|Tbilisi|Georgia|wine valley under great mountains|hills
jerusalem|JERUSALEM|Levant|stony hills with rain only in winter|hills
damascus|DamaskusIntAirport|Syria|orchards at the desert's edge|oasis
baghdad|BAGHDAD|Iraq|furnace plain between two rivers|river babylon
riyadh|RiyadhNew|Saudi Arabia|heart of the sands|oasis arabian
dubai|DubaiIntlAirport|Emirates|steaming pearl coast without rain|coast arabian
isfahan|Esfahan|Iran|garden city on a dry plateau|oasis plateau persian
samarkand|Samarkand|Uzbekistan|caravan city with spring rains|silk-road
almaty|ALMATYOGMS|Kazakhstan|apple woods between steppe and peaks|silk-road hills
mongolia|XILIN_HOT|Inner Mongolia|horse country with killing winters|steppe plateau
kashgar|KASHI|China|oasis at the foot of the passes|oasis silk-road
turpan|TURPAN|China|sunken basin that never sees rain|oasis silk-road extreme
lhasa|LHASA|Tibet|thin air and hard sunlight|mountain plateau
nagqu|NAGQU|Tibet|yak pasture on the roof of the world|mountain plateau windy himalaya
beijing|BEIJING|China|dusty springs and drenching summers|
harbin|HARBIN|China|city of river ice|river
shanghai|SHANGHAI__BAOSHAN|China|muggy delta with plum rains|coast river
kunming|KUNMING|China|highland of eternal spring|plateau
hong-kong|HongKongObservatory|China|steep harbour in the typhoons' path|coast
seoul|Seoul|Korea|crisp winters, summer floods|hills
tokyo|Tokyo|Japan|cherry springs and sultry summers|coast kyoto
sapporo|Sapporo|Japan|northern isle buried in snow|coast forest
okinawa|Naha|Japan|coral isle of typhoons|island
kathmandu|Kathmandu|Nepal|terraced valley under the Himalaya|mountain sheltered
delhi|NEW_DELHI_PALAM|India|scorching plain that waits for rain|river
jaisalmer|JAISALMER|India|golden fort among the dunes|
mumbai|MUMBAI_SANTACRUZ|India|eight dry months, then the deluge|coast
cherrapunji|CHERRAPUNJEE|India|the wettest hills in the world|hills jungle extreme
colombo|Colombo|Sri Lanka|spice port with two monsoons|coast jungle
maldives|Hulhule|Maldives|atolls a yard above the sea|island
yangon|Kabaaye|Myanmar|rice delta under a mighty monsoon|coast river
bangkok|BangkokMetropolis|Thailand|hot city of canals|river marsh
singapore|ChangiAirport|Singapore|steamy strait, thunder most afternoons|coast jungle sheltered
kuching|Kuching|Borneo|river town in dripping forest|coast jungle sheltered
jakarta|StasiunMeteorologiKemayoran|Indonesia|sweltering spice-trade port|coast
manila|PortAreaManila|Philippines|galleon bay, lashed by typhoons|coast
cairo|CairoAP|Egypt|great river city where rain is news|river nile
alexandria|AlexandriaNouzha|Egypt|sea breezes and winter squalls|coast nile
luxor|Luxor|Egypt|tombs under a cloudless sky|river nile
khartoum|Khartoum|Sudan|dust storms where two rivers meet|river nile
tunis|TunisCarthage|Tunisia|corsair coast of wheat and olives|coast carthage
marrakesh|MARRAKECH|Morocco|red city below snowy peaks|oasis
in-salah|InSalah|Algeria|deep desert of dunes and wells|oasis sahara
tamanrasset|Tamanrasset|Algeria|black crags above the sands|mountain sahara
mopti|Mopti|Mali|salt-caravan port on the desert's shore|river sahel timbuktu
bamako|BamakoSenou|Mali|baobab country with one wet season|river
dakar|Dakar|Senegal|dry cape cooled by the trades|coast sahel
cape-verde|SAL|Cape Verde|barren isles in the trade winds|island
lagos|LagosRoof|Nigeria|lagoons and mangroves|coast marsh jungle
kigali|KIGALI_AERO|Rwanda|green hills on the equator|hills
kilimanjaro|KILIMANJARO|Tanzania|lion plains below the mountain|plateau safari nairobi serengeti
zanzibar|ZANZIBAR|Tanzania|clove island of the dhows|island
kalahari|UpingtonWO|South Africa|red sand and thorn scrub|
cape-town|CapeTown|South Africa|the cape of storms|coast windy
antananarivo|ANTANANARIVO|Madagascar|rice terraces on red highlands|plateau
mauritius|Plaisance|Mauritius|sugar isle in cyclone waters|island
new-york|NEW_YORK_JFK_INTL_AP|USA|sticky summers, winter nor'easters|coast
boston|BOSTON_LOGAN_INTL_AP|USA|changeable whalers' coast|coast
mount-washington|MT_WASHINGTON|USA|rime ice and murderous wind|mountain summit extreme
chicago|CHICAGO_MIDWAY_AP|USA|lake shore of sudden changes|lake windy toronto
minneapolis|MINNEAPOLIS_ST_PAUL_AP|USA|lakes and prairie, hot then arctic|lake
dodge-city|DODGE_CITY|USA|wide prairie of hail and twisters|plains windy western
denver|DENVER-STAPLETON|USA|high plains: sun one day, snow the next|plains plateau western
new-orleans|NEW_ORLEANS_INTL_AP|USA|bayous and hurricanes|coast marsh swamp
miami|MIAMI_INTL_AP|USA|sawgrass and summer thunder|coast marsh swamp
phoenix|PHOENIX_SKY_HARBOR_INTL_AP|USA|cactus desert with summer storms|western
death-valley|STOVEPIPE_WELLS_1_SW|USA|the hottest place in the world|extreme western
los-angeles|LOS_ANGELES_INTL_AP|USA|mild sunshine after morning cloud|coast
san-francisco|SAN_FRANCISCO_INTL_AP|USA|cool bay of summer fog|coast
seattle|SEATTLE_TACOMA_INTL_AP|USA|tall firs in winter drizzle|coast forest sheltered vancouver
spokane|SPOKANE_INTL_AP|USA|dry pine country with snowy winters|forest
anchorage|ANCHORAGE_INTL_AP|Alaska|mudflats below snowy ranges|coast sheltered
juneau|JUNEAU_INTL_AP|Alaska|glaciers and cold rainforest|coast fjord forest
fairbanks|FAIRBANKS_INTL_AP|Alaska|gold country, still and deadly cold|forest sheltered
utqiagvik Utqiaġvik|BARROW_POST_ROGERS_AP|Alaska|whaling camp on a frozen sea|coast arctic
honolulu|HONOLULU_INTL_AP|Hawaii|the sunny side of paradise|island
hilo|HILO_INTL_AP|Hawaii|windward slope of daily showers|island jungle sheltered
newfoundland|Gander_Airport_Cs|Canada|fog, cod and icebergs|coast windy
edmonton|Edmonton_International_Cs|Canada|northern prairie and aspen|plains
fort-smith|Fort_Smith_Climate|Canada|trappers' spruce and muskeg|forest
cambridge-bay|Cambridge_Bay_Gsn|Canada|wind-packed snow on the barrens|coast arctic windy
resolute|Resolute_Cs|Canada|where ships are lost in the ice|coast arctic
mexico-city|Tacubaya|Mexico|high valley with summer downpours|plateau aztec
veracruz|Veracruz|Mexico|fever coast of the treasure fleets|coast
bermuda|BermudaWeatherService|Bermuda|lone reef in mid-ocean|island
nassau|LyndenPindlingIntlAirport|Bahamas|pirate haven among the shoals|island caribbean havana tortuga
port-royal|KingstonNormanManley|Jamaica|hot, dry buccaneers' harbour|island caribbean pirate
san-juan|SAN_JUAN_L_M_MARIN_AP|Puerto Rico|fortress port in the trade winds|island caribbean pirate
bogota Bogotá|El_Dorado_Catam__AUT_|Colombia|cool, cloudy city in the Andes|mountain plateau
quibdo Quibdó|Aeropuerto_El_Carano|Colombia|jungle where it rains most nights|jungle extreme
manaus|MANAUS|Brazil|heart of the Amazon|jungle river sheltered
salvador|SALVADOR_ONDINA|Brazil|palm coast with winter rains|coast
altiplano|LA_QUIACA_OBSERVATORIO|Argentina|llama country, freezing by night|mountain plateau andes
cusco|GranjaKcayra|Peru|sunny terraces of the Incas|mountain andes
atacama|Chacallutaaeropuertoarica|Chile|grey coast where it never rains|coast extreme lima
santiago|Quintanormalsantiago|Chile|vineyards under the Andes|sheltered
buenos-aires|BUENOS_AIRES_OBSERVATORIO|Argentina|humid port of the pampas|coast plains
patagonia|RIO_GALLEGOS_AERO|Argentina|cold scrub in a ceaseless wind|coast windy
punta-arenas|Carlosibanezaeropuertopuntaare|Chile|last port before Cape Horn|coast windy
easter-island|Isladepascuaad|Chile|grassy speck in an empty ocean|island
antarctic-peninsula|Eduardofreimontalvaantartica|Antarctica|penguins, sleet and bergs|island windy
sydney|SydneyObservatoryHill|Australia|sunny harbour with sudden southerlies|coast
melbourne|MelbourneAirport|Australia|four seasons in one day|coast
perth|PerthAirport|Australia|baking summers, eased by a sea breeze|coast
darwin|DarwinAirport|Australia|crocodile coast of the Wet and the Dry|coast
cairns|CairnsAero|Australia|rainforest beside the reef|coast jungle
alice-springs|AliceSpringsAirport|Australia|the red centre|outback
hobart|Hobart|Australia|cool port in the roaring forties|coast
macquarie-island|MacquarieIsland|Australia|seal rocks in the furious fifties|island windy
auckland|Auckland_Aero_AWS|New Zealand|mild, showery land of ferns|coast
wellington|Wellington_Aero_AWS|New Zealand|gale-funnelling strait|coast windy
hokitika|Hokitika_Aero_AWS|New Zealand|mossy forest under wet mountains|coast forest
tahiti|FAAA|Polynesia|high green isle in a blue lagoon|island sheltered
fiji|NadiAirport|Fiji|reefs, cane fields and cyclones|island
tuvalu|FUNAFUTI_AERO|Tuvalu|squally ring of coral|island atoll
wake-island|WAKE_ISLAND|Pacific|castaway's atoll|island atoll
`;
