// The story's first stage: its scene, its run by swipes, its duel by taps, and the way to the camp.
import assert from 'node:assert/strict';

import { middle } from '../phone.mjs';

const swipes = { left: [-50, 0], right: [50, 0], up: [0, -50], down: [0, 50] };
const ways = { hurdle: 'up', pit: 'up', roller: 'up', riser: 'up', mire: 'up', beam: 'down', tunnel: 'down', saw: 'down' };
const lengths = { wagon: 9, tunnel: 6, mire: 4, pit: 3 };

// A variant is an object with one key.
const held = (variant) => Object.values(variant)[0];

// The swipe that the track calls for, if any, and how many ticks may pass before the next look.
function steer({ runner, track }) {
  const seconds = (thing) => (thing.at - runner.at) / 1000 / Math.max(runner.speed, 10);
  const isAhead = (thing) => !thing.spent && thing.at + 1000 * (lengths[thing.obstacle] ?? 1.5) > runner.at;
  const next = (lane) => track.things.find((thing) => thing.obstacle && thing.lane === lane && isAhead(thing));
  const clearFor = (lane) => (next(lane) ? seconds(next(lane)) : Infinity);
  const danger = next(runner.lane);
  if (!danger || seconds(danger) > 1.2) return { ticks: 20 };

  const way = ways[danger.obstacle];
  if (way) return seconds(danger) < 0.32 ? { way, ticks: 14 } : { ticks: 5 };
  const step = (lane) => runner.lane + Math.sign(lane - runner.lane);
  const [best] = [-1, 0, 1]
    .filter((lane) => clearFor(step(lane)) > 0.3 && clearFor(lane) > seconds(danger))
    .sort((one, other) => Math.abs(one - runner.lane) - Math.abs(other - runner.lane));
  return best === undefined ? { ticks: 4 } : { way: best < runner.lane ? 'left' : 'right', ticks: 8 };
}

async function run(phone) {
  const area = await phone.zone('swipes');
  assert.ok(area, 'the run takes swipes');
  let shown = false;
  for (;;) {
    const { section } = held(await phone.state('/activity'));
    const now = section && held(section);
    if (!now?.runner) return;
    const { way, ticks } = steer(now);
    if (way) await phone.drag(middle(area), swipes[way]);
    await phone.wait(ticks);
    if (!shown && now.runner.at > 70_000) {
      shown = true;
      await phone.showcase?.();
    }
  }
}

export async function play(phone) {
  await phone.tap('Dash & Duel');
  await phone.until(() => phone.find('Begin the story'), () => phone.wait(10), 10);
  await phone.tap('Begin the story');

  const pages = {
    scene: () => phone.tap('Skip'),
    play: () => run(phone),
    duel: async () => {
      const hurry = await phone.zone('hurry');
      await phone.touch(hurry ? { 0: middle(hurry) } : {}, 20);
    },
    duel_orders: () => phone.tap('Attack'),
    duel_target: () => phone.tap('Play'),
    reckoning: async () => phone.tap((await phone.find('Continue')) ? 'Continue' : 'Try again'),
    card_freed: () => phone.tap('Continue'),
  };
  await phone.until(
    async () => (await phone.page()) === 'map',
    async () => {
      await pages[await phone.page()]?.();
      await phone.wait(12);
    },
    80,
  );

  const progress = await phone.state('/progress');
  assert.equal(progress.cleared[0].stage, 'under_the_wheel');
  assert.equal(progress.duels_won, 1);
  assert.ok(progress.distance >= 400, 'the track was run to its end');
}
