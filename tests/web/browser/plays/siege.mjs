// Siege by touch: a marksman sets up the ballista, starts the night and lives through the first wave.
import assert from 'node:assert/strict';

import { middle } from '../phone.mjs';

const yard = [12, 9];
const outward = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const tilt = 44;

const minus = ([x, y], [across, down]) => [x - across, y - down];
const distance = (one, other) => Math.hypot(...minus(one, other));

export async function play(phone) {
  await phone.tap('Siege');
  await phone.until(() => phone.find('Marksman'), () => phone.wait(5));
  await phone.tap('Marksman');
  await phone.until(() => phone.zone('move'), () => phone.wait(5));

  const left = middle(await phone.zone('move'));
  const right = middle(await phone.zone('aim'));
  const press = async (action) => phone.tapAt(middle(await phone.zone(action)));
  const position = () => phone.state('/heroes/0/body/position');

  // Each step lifts the left thumb, so that the stick starts from the same place.
  async function stepTowards(goal, others = {}) {
    const way = minus(goal, await position());
    const length = Math.hypot(...way);
    if (length < 0.7) return phone.touch(others, 12);
    await phone.touch({ ...others, 0: left });
    const thumb = left.map((at, axis) => at + (way[axis] / length) * tilt);
    await phone.touch({ ...others, 0: thumb }, Math.min(Math.ceil(length * 7), 24));
    return phone.touch(others);
  }
  const walkTo = (goal) => phone.until(async () => distance(await position(), goal) < 0.9, () => stepTowards(goal), 30);

  // Round the fire, and then along the road to just inside tonight's gate.
  const out = outward[await phone.state('/plan/sides/0')];
  const road = (beyond) => out.map((way, axis) => way * (yard[axis] + beyond));
  await walkTo(out[0] === 0 ? [1.8, out[1] * 2] : [out[0] * 2, 1.5]);
  await walkTo(out.map((way) => way * 3));

  // The ballista goes beside the road, wherever there is room.
  await press('build');
  const turrets = () => phone.state('/village/turrets');
  const nudges = [[out[1] * 28, out[0] * 24], [30, 0], [0, 30], [-60, 0], [0, -60], [60, 0]];
  await phone.until(
    async () => (await turrets()).length > 0,
    async () => {
      await phone.drag([right[0], right[1] - 40], nudges.shift());
      await phone.wait(2);
      await press('gather');
    },
    nudges.length,
  );

  await press('ready');
  await phone.until(async () => (await phone.state('/phase')) === 'wave', () => phone.wait(10));

  await walkTo(road(2));
  const attack = { 1: [right[0], right[1] - 40] };
  let shown = false;
  await phone.until(
    async () => (await phone.state('/phase')) !== 'wave',
    async () => {
      const here = await position();
      const foes = (await phone.state('/enemies')).map((enemy) => enemy.body.position);
      const [nearest] = foes.sort((one, other) => distance(one, here) - distance(other, here));
      if (!nearest) return phone.wait(40);
      const range = distance(nearest, here);
      const atWalls = nearest.every((at, axis) => Math.abs(at) < yard[axis] + 5);
      if (range > 9) return atWalls ? stepTowards(nearest) : phone.wait(30);
      await phone.touch(attack, 30);
      if (!shown) await phone.showcase?.();
      shown = true;
      if (range < 5) await press('special');
      if ((await phone.state('/heroes/0/health')) < 40) await press('potion');
    },
    130,
  );

  assert.equal(await phone.state('/wave'), 2);
  assert.ok((await phone.state('/kills')) > 0);
  assert.ok((await phone.state('/heroes/0/health')) > 0);
}
