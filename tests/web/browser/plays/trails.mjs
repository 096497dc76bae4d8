// Trails by touch: the opening tale, the map, and the first stage along its proof.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { middle } from '../phone.mjs';

const stage = new URL('../../../../content/trails/rules/stages/1_forest/01_first_light.toml', import.meta.url);
const steering = { l: 'move_left', r: 'move_right', d: 'move_down' };

// A route is a letter for the steering, in capitals while the jump is held, and then a number of ticks.
async function follow(phone, route) {
  const places = {};
  for (const { action, rect } of (await phone.ui()).zones) places[action] ??= middle(rect);
  const steps = [...route.matchAll(/([a-z])(\d+)/gi)];
  for (const [index, [, letter, ticks]] of steps.entries()) {
    const fingers = {};
    const steer = steering[letter.toLowerCase()];
    if (steer) fingers[0] = places[steer];
    if (letter !== letter.toLowerCase()) fingers[1] = places.jump;
    await phone.touch(fingers, Number(ticks));
    if (index === 9) await phone.showcase?.();
  }
}

export async function play(phone) {
  const reach = (page, step = () => phone.wait(10)) => phone.until(async () => (await phone.page()) === page, step, 30);
  const tap = async (text) => {
    await phone.wait(20);
    await phone.tap(text);
  };

  await tap('Trails');
  await tap('Set out');
  await reach('tale');
  await reach('map', () => tap('Next'));
  await tap('Play');
  await reach('stage');

  await follow(phone, readFileSync(stage, 'utf8').match(/^clear = "(\w+)"/m)[1]);
  await reach('tally');
  await phone.wait(200);
  await tap('Continue');
  await reach('map');

  const { records } = await phone.state('/progress');
  assert.equal(records.length, 1);
  assert.equal(records[0].stage, 'first_light');
  assert.ok(records[0].stars.unharmed);
}
