/**
 * What a coastline alone does not show. These are model-drawn sketches, good to about a degree, and not survey data.
 * A line is latitudes and longitudes in turn.
 */

/** Half the width in degrees, then the crest. */
type Band = readonly [halfWidthDeg: number, ...line: number[]];

// prettier-ignore
export const MOUNTAINS: Record<string, Band> = {
  Alps:            [0.7, 44.3, 7, 45.9, 7, 46.6, 10, 47.2, 14],
  Pyrenees:        [0.35, 42.9, -1, 42.5, 2.2],
  Atlas:           [0.6, 30.8, -8.5, 32.5, -4.5, 33.5, -3.5],
  'Sierra Nevada': [0.25, 37, -3.5, 37.1, -2.8],
  Pindus:          [0.35, 42.6, 19.8, 39.5, 21.2],
  Taurus:          [0.45, 36.9, 30, 37.1, 33, 38, 36.5, 39.5, 42],
  Lebanon:         [0.2, 33.6, 35.8, 34.3, 36.2],
  Caucasus:        [0.5, 43.7, 40, 41.3, 48],
  Zagros:          [1.2, 37.5, 44, 33, 49, 29.5, 54],
  Himalaya:        [1.5, 35, 68, 36, 75, 30.5, 81, 28.5, 87, 29, 96, 27, 100],
  Tibet:           [3.5, 34, 82, 33, 98],
  'Tian Shan':     [1.2, 39, 71, 42, 79, 43, 87],
  Altai:           [1.2, 50.5, 86, 46, 95],
  Ethiopia:        [1.7, 13, 38.5, 7.5, 38.5],
  Drakensberg:     [0.9, -30.5, 28, -28.8, 29.2],
  Rockies:         [1.6, 62, -130, 53, -119, 45, -111, 38, -106.5],
  Cascades:        [0.7, 62, -150, 60.5, -139, 51, -124, 47, -121.3, 41.5, -121.8, 36.5, -118.3],
  'Sierra Madre':  [1.1, 29.5, -108, 23, -104, 19.5, -99, 17.3, -97],
  Guatemala:       [0.4, 15.6, -92, 14.8, -90.5],
  Talamanca:       [0.25, 10, -84, 8.8, -82.4],
  Hispaniola:      [0.25, 19.1, -71.1, 18.8, -70.6],
  Merida:          [0.35, 7.5, -72.5, 9.2, -70.4],
  Andes:           [0.9, 6.5, -74.5, -1, -78.3, -9, -77.3, -16, -70, -24, -67.5, -33, -70, -38, -70.8],
  Kinabalu:        [0.3, 6, 116.5, 4, 115.7],
  Luzon:           [0.3, 17.6, 121, 16.5, 120.9],
  Sulawesi:        [0.35, -1.3, 120.2, -3.2, 120],
  Aceh:            [0.35, 4.6, 96.7, 3.5, 97.6],
  'New Guinea':    [0.6, -3.9, 136.3, -4.8, 141, -6.2, 145.5],
  Honshu:          [0.4, 35.6, 137.8, 36.8, 138],
  'Southern Alps': [0.4, -42.5, 172, -44.8, 168.3],
};

// prettier-ignore
export const HILLS: Record<string, Band> = {
  Meseta:       [1.6, 41.5, -5.5, 40.5, -2.5, 38.5, -3.5],
  Auvergne:     [0.7, 45.4, 2.9, 44.5, 3.6],
  Apennines:    [0.4, 44.5, 9.5, 42.3, 13.6, 40.2, 15.9, 38.4, 16.1],
  Corsica:      [0.25, 42.4, 9, 40, 9.2],
  Sicily:       [0.25, 37.7, 13.8, 37.8, 14.9],
  Dinarides:    [0.7, 45.3, 15, 43, 19, 42, 24.5],
  Greece:       [0.4, 39, 21.8, 37.3, 22.3],
  Anatolia:     [1.6, 39, 29.8, 39.3, 40],
  Tell:         [0.8, 34.6, -4.5, 35.3, 3, 35.8, 8.5],
  Carpathians:  [0.7, 49.3, 19.5, 48, 24.8, 45.6, 26, 45.3, 23],
  Scandes:      [1.2, 59.5, 7.3, 63, 11, 68.5, 19],
  Highlands:    [0.6, 56.6, -4.8, 57.8, -4.6],
  Urals:        [1, 53, 58, 61, 59.3, 67, 65],
  Asir:         [0.9, 23, 40, 14.5, 44.3],
  Ghats:        [0.5, 20, 73.8, 9.5, 77.2],
  Shan:         [2.2, 25, 101, 20, 99.5, 20, 103],
  Annam:        [0.5, 19, 104.3, 15, 107.7, 12, 108.2],
  Malaya:       [0.4, 5.6, 101.4, 3.6, 101.8],
  Barisan:      [0.45, 3, 98.3, -1.5, 101.1, -5, 104.2],
  Java:         [0.3, -7, 106.8, -7.4, 110, -8, 113.8],
  Borneo:       [0.8, 3.5, 115.5, 1, 114, -0.7, 112.3],
  Mindanao:     [0.5, 8.1, 124.8, 6.8, 125.2],
  Appalachians: [0.9, 34.8, -84, 39, -79.5, 44.5, -71.5],
  Honduras:     [0.8, 14.6, -88.5, 13.6, -85.7],
  Guiana:       [1.8, 5, -65.5, 4.5, -60.5],
  Brazil:       [2.2, -13, -43, -20, -44.5, -26, -50.5],
  Patagonia:    [0.8, -39, -71.5, -51, -73],
  Rift:         [3, 1, 34, -9, 32, -16, 28, -26, 28],
  Dividing:     [0.9, -17, 145, -29, 151.6, -37, 147.5],
};

// prettier-ignore
export const DESERTS: Record<string, Band> = {
  Sahara:      [6.5, 23.5, -11, 26.5, 3, 24.3, 18, 25, 31],
  Arabia:      [4.5, 30, 40.5, 22, 47, 22, 54],
  Persia:      [3, 33, 55, 29, 63, 27.5, 70],
  Turkestan:   [3.2, 41, 56, 42.5, 64],
  Gobi:        [2.8, 39.3, 80, 41, 95, 43, 109],
  Horn:        [2.5, 11, 43, 8, 48],
  Kalahari:    [3.3, -21, 14.5, -27, 19.5],
  Outback:     [5, -25, 118, -26, 138],
  Sonora:      [2.7, 38.5, -116, 31, -113.5, 30, -105],
  Atacama:     [1.3, -6, -80.5, -15, -75.5, -19, -70.3, -28, -70.3],
  Patagonia:   [1.8, -39, -68, -49, -69.5],
  Guajira:     [0.5, 11.9, -72, 11.6, -70],
};

/** Kept open however large the hexes are. */
// prettier-ignore
export const STRAITS: Record<string, readonly number[]> = {
  Gibraltar:   [35.9, -6.8, 36, -4.4],
  Messina:     [38.7, 15.6, 37.7, 15.6],
  Dardanelles: [39.8, 25.7, 40.7, 27.7, 40.9, 28.9, 41.7, 29.3],
  Dover:       [50.4, 0.6, 51.5, 2.2],
  Sound:       [56.6, 12, 55.2, 12.9],
  Mandeb:      [13.6, 42.8, 12.1, 43.8],
  Hormuz:      [26.1, 55.3, 26.6, 56.5, 25.5, 57.1],
  Malacca:     [3.5, 100.2, 1.1, 103.4, 1.3, 104.9],
  Sunda:       [-5.3, 106.3, -6.5, 104.9],
};

/** Kept closed. */
// prettier-ignore
export const ISTHMUSES: Record<string, readonly number[]> = {
  Panama: [10.3, -84, 8.5, -82, 8.4, -80.7, 9.25, -79.5, 8.9, -78.2, 7.3, -77.2],
  Kra:    [13, 99.3, 10.2, 98.8, 8.3, 99.2, 6, 101],
  Suez:   [30.5, 31.5, 30.5, 33.5],
};

/** Harbours of the age of sail, under their usual English names. */
// prettier-ignore
export const PORTS: Record<string, readonly [latitudeDeg: number, longitudeDeg: number]> = {
  Lisbon: [38.7, -9.1], Cadiz: [36.5, -6.3], Barcelona: [41.4, 2.2], Marseille: [43.3, 5.4], Genoa: [44.4, 8.9],
  Naples: [40.8, 14.3], Syracuse: [37.1, 15.3], Venice: [45.4, 12.3], Ragusa: [42.6, 18.1], Athens: [37.9, 23.6],
  Constantinople: [41, 28.9], Rhodes: [36.4, 28.2], Candia: [35.3, 25.1], Tyre: [33.3, 35.2], Tripoli: [32.9, 13.2],
  Alexandria: [31.2, 29.9], Tunis: [36.8, 10.3], Algiers: [36.8, 3.1], Valletta: [35.9, 14.5], Palma: [39.6, 2.6],

  Havana: [23.1, -82.4], 'Port Royal': [17.9, -76.8], Nassau: [25.1, -77.3], Tortuga: [20, -72.8],
  'Santo Domingo': [18.5, -69.9], 'San Juan': [18.5, -66.1], Bridgetown: [13.1, -59.6], Cartagena: [10.4, -75.5],
  Portobelo: [9.6, -79.7], Veracruz: [19.2, -96.1], Campeche: [19.8, -90.5], 'New Orleans': [29.9, -90.1],
  'St Augustine': [29.9, -81.3], Willemstad: [12.1, -68.9], 'English Harbour': [17, -61.8],

  Malacca: [2.2, 102.3], Aceh: [5.6, 95.3], Batavia: [-6.1, 106.8], Surabaya: [-7.2, 112.7], Makassar: [-5.1, 119.4],
  Brunei: [4.9, 114.9], Manila: [14.6, 121], Cebu: [10.3, 123.9], Ternate: [0.8, 127.4], Ambon: [-3.7, 128.2],
  'Hoi An': [15.9, 108.3], Bangkok: [13.6, 100.6], Kupang: [-10.2, 123.6],

  Plymouth: [50.4, -4.1], Dublin: [53.3, -6.2], Leith: [56, -3.2], Amsterdam: [52.4, 4.9], Bergen: [60.4, 5.3],
  Copenhagen: [55.7, 12.6], Stockholm: [59.3, 18.1], Riga: [57, 24.1], Reykjavik: [64.1, -21.9], Brest: [48.4, -4.5],
  Boston: [42.4, -71], Charleston: [32.8, -79.9], 'San Francisco': [37.8, -122.4], Acapulco: [16.9, -99.9],
  Callao: [-12.1, -77.1], Valparaiso: [-33, -71.6], 'Rio de Janeiro': [-22.9, -43.2], 'Cape Town': [-33.9, 18.4],
  Dakar: [14.7, -17.4], Zanzibar: [-6.2, 39.2], Aden: [12.8, 45], Muscat: [23.6, 58.6], Bombay: [18.9, 72.8],
  Colombo: [6.9, 79.9], Macau: [22.2, 113.5], Nagasaki: [32.7, 129.9], Edo: [35.6, 139.8], Honolulu: [21.3, -157.9],
  Sydney: [-33.9, 151.2], Fremantle: [-32.1, 115.7], Auckland: [-36.8, 174.8],
};
