// Solves the Porch, the first room of the first dungeon: both heroes, two tools, a rune and a fight.
import assert from 'node:assert/strict';

import { middle, Phone } from '../phone.mjs';

// A cell of the room's grid in content/quest/rules/dungeons/barrow.toml, in metres.
const cell = (column, row) => [(35 + column + 0.5) * 2, (79 + row + 0.5) * 2];
const angleOf = ([x, z]) => Math.atan2(z, x);
const between = (from, to) => [to[0] - from[0], to[1] - from[1]];
const distance = (from, to) => Math.hypot(...between(from, to));

export async function makeSave(drive) {
  const desktop = new Phone(drive);
  const click = async (text) => {
    await drive.ask({ mouse: middle((await desktop.find(text)).rect), hold: ['mouse:left'] });
    await drive.ask({ ticks: 2 });
  };
  await click('Quest');
  await click('Set out');
  // The bot would soon solve the room, so it is watched closely once the way in is open.
  const watch = async () => drive.ask({ bot: 'expert', ticks: (await has(desktop, 'barrow_dug')) ? 10 : 120 });
  await desktop.until(async () => (await desktop.state('/heroes/0/map')) === 'barrow', watch, 3000);
  await drive.ask({ hold: ['Escape'] });
  await click('Save and quit');
}

async function has(phone, flag) {
  return (await phone.state('/flags/names')).includes(flag);
}

class Party {
  // The camera is not in the state. This is the turn from the stick to the world, as last seen.
  turn = 0;

  constructor(phone) {
    this.phone = phone;
  }

  async hero() {
    return this.phone.state(`/heroes/${this.lead === 'freya' ? 0 : 1}`);
  }

  async press(action, ticks = 2) {
    const { phone } = this;
    await phone.until(() => phone.zone(action), () => phone.wait(6), 20);
    await phone.tapAt(middle(await phone.zone(action)));
    await phone.wait(ticks);
  }

  async readOn() {
    while (await this.phone.find('Skip')) await this.phone.tap('Skip');
  }

  async become(who) {
    if ((await this.phone.state('/lead')) !== who) await this.press('switch', 45);
    this.lead = await this.phone.state('/lead');
    assert.equal(this.lead, who);
  }

  async carrierOf(tool) {
    return (await this.phone.state('/belongings')).find((owned) => owned.tool === tool).hero;
  }

  async takeUp(tool) {
    await this.become(await this.carrierOf(tool));
    await this.phone.until(async () => (await this.hero()).tool === tool, () => this.press('next_tool'), 4);
  }

  // A hero faces the way that the stick leads, which shows how the camera has turned.
  async walkTo(goal, near = 0.7) {
    const { phone } = this;
    const base = middle(await phone.zone('move'));
    await phone.touch({ 0: base });
    let { body, task } = await this.hero();
    for (let steps = 0; distance(body.at, goal) > near; ++steps) {
      assert.ok(steps < 60, `stuck at ${body.at} on the way to ${goal}`);
      const push = angleOf(between(body.at, goal)) - this.turn;
      const ticks = steps === 0 ? 1 : Math.min(12, Math.ceil(distance(body.at, goal) * 4));
      await phone.touch({ 0: [base[0] + 40 * Math.cos(push), base[1] + 40 * Math.sin(push)] }, ticks);
      ({ body, task } = await this.hero());
      if (task.doing === 'free') this.turn = angleOf(body.facing) - push;
    }
    await phone.wait(4);
  }

  // Only the strike button is pressed, so each blow has to find its own way.
  async beatOff() {
    const isClear = async () => {
      const { body } = await this.hero();
      return (await this.phone.state('/sites/0/monsters')).every((foe) => distance(foe.body.at, body.at) > 4);
    };
    await this.phone.wait(30);
    await this.phone.until(isClear, () => this.press('strike', 14), 40);
  }
}

async function handTheBowToBenjamin(phone, party) {
  if ((await party.carrierOf('bow')) === 'benjamin') return;
  await party.press('satchel', 12);
  await phone.tap('Bow');
  await phone.tap((await phone.find('Hand it')) ? 'Hand it' : 'Swap it');
  await phone.tap('Close');
}

export async function play(phone) {
  const party = new Party(phone);
  await phone.tap('Continue');
  await phone.wait(30);
  await party.readOn();
  assert.ok(!(await has(phone, 'barrow_porch')));
  await handTheBowToBenjamin(phone, party);

  await party.takeUp('lantern');
  await party.walkTo(cell(7, 11));
  await party.press('use', 50);
  for (const [who, place] of [['benjamin', cell(6, 7.4)], ['freya', cell(4.7, 8)]]) {
    await party.become(who);
    for (const stop of [cell(7, 11), cell(7, 8.6), place]) await party.walkTo(stop);
  }
  await party.walkTo(cell(4, 8), 1.6);
  await party.press('act', 20);

  // The eye is off to one side, and the bow finds it.
  await party.takeUp('bow');
  await party.walkTo(cell(6, 7), 0.4);
  await phone.showcase?.();
  await phone.until(() => has(phone, 'porch_eye'), () => party.press('use', 50), 5);
  await phone.wait(60);

  for (const stop of [cell(7, 7.4), cell(7, 5), cell(7, 2.6)]) await party.walkTo(stop);
  await party.beatOff();

  await party.takeUp('lantern');
  if (party.lead === 'freya') for (const stop of [cell(7, 7.6), cell(7, 5), cell(7, 2.6)]) await party.walkTo(stop);
  const light = async () => {
    await party.beatOff();
    await party.walkTo(cell(9.2, 2.2));
    await party.press('use', 50);
  };
  await phone.until(() => has(phone, 'porch_fire'), light, 4);
  assert.ok(await has(phone, 'barrow_porch'));
}
