// One person against three CPUs: the opening roll, the person's whole go, and the minigame that ends the turn.
import assert from 'node:assert/strict';

import { middle } from '../phone.mjs';

// Does what the screen asks for, and otherwise hurries.
async function carryOn(phone, done) {
  const { screen, widgets, zones } = await phone.ui();
  const zone = (action) => zones.find((each) => each.action === action)?.rect;
  const answers = widgets.filter((widget) => widget.interactive && widget.enabled && widget.text !== 'Pause');
  done.add(screen);
  if (answers.length > 0) {
    await phone.wait(20);
    if (screen === 'turn') await phone.showcase?.();
    // The last answer to any other question declines.
    await phone.tap(screen === 'turn' ? 'Roll' : screen === 'path' ? 'Go' : answers.at(-1).text);
    await phone.wait(4);
  } else if (screen === 'minigame' && !zone('hurry')) {
    const button = zone('act') ?? zone('move_up');
    if (button) await phone.touch({ 0: middle(button) }, 20);
    await phone.wait(50);
  } else if (zone('act')) {
    await phone.tapAt(middle(zone('act')));
    await phone.wait(10);
  } else if (zone('hurry')) {
    await phone.touch({ 0: middle(zone('hurry')) }, 20);
    await phone.wait(1);
  } else {
    await phone.wait(30);
  }
}

export async function play(phone) {
  await phone.tap('Party');
  await phone.until(async () => (await phone.page()) === 'new_game', () => phone.wait(10));
  await phone.wait(20);
  await phone.tap('Start');
  await phone.wait(20);
  const before = await phone.state('/players');
  assert.deepEqual(before.map((player) => player.person), [true, false, false, false]);

  const seen = new Set();
  await phone.until(async () => (await phone.state('/turn')) === 2, () => carryOn(phone, seen), 250);
  for (const page of ['turn', 'rules_card', 'minigame']) assert.ok(seen.has(page), `${page} never appeared`);
  assert.notEqual(await phone.state('/players/0/place'), before[0].place);
}
