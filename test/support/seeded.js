/** A sample of seeded output from every part of the library. It is plain JavaScript, so that a browser can run it too. */
export function seededSample({ createWorld, parseCampaign, planVoyage }, campaignText) {
  const sampleOf = (system) => {
    const world = createWorld({ ...parseCampaign(campaignText), system });
    const days = ['1492-03-04', '1492-09-10', '-40-01-01', '1000000-07-01'].flatMap((date) =>
      ['Westhaven', 'High Tarn', '1010'].flatMap((place) => world.days(date, 10, place)),
    );
    const trip = planVoyage(world, { at: 'Westhaven', to: 'Eastport', date: '1492-09-01' });
    return {
      days: days.map((day) => ({ ...day.toJSON(), hours: day.hours })),
      storms: world.storms.between(world.site(), world.today, world.today + 730),
      voyage: trip.log(),
      odds: trip.odds(5),
    };
  };
  return JSON.stringify(
    Object.fromEntries(['natural', 'threshold', 'pips', 'events'].map((id) => [id, sampleOf(id)])),
  );
}
