// The page with the real desktop program and the real hub, all on loopback.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { temporaryFolder } from './common.mjs';
import { program } from './drive.mjs';
import { middle } from './phone.mjs';
import { launch, notch, openTab, phone, site } from './tab.mjs';

// Under any name but localhost, plain HTTP has no service workers, locks or clipboard.
const chrome = await launch(['--host-resolver-rules=MAP village.test 127.0.0.1']);
after(chrome.close);

const wholeRound = Boolean(process.env.DUSKWHEEL_WHOLE_ROUND);
const picture = (name) => join(site, '..', 'pictures', `${name}.png`);

// It ends with this process, however that ends.
function start(test, words) {
  const env = { ...process.env, XDG_DATA_HOME: temporaryFolder(test) };
  const child = spawn('setpriv', ['--pdeathsig', 'TERM', ...words], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  test.after(() => child.kill());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const line = async () => (await lines.next()).value ?? assert.fail(`${words[1]} has ended`);
  return { child, line, json: async () => JSON.parse(await line()) };
}

const headless = (test, words) => start(test, [program, ...words, '--headless', '--json', '--bot', 'expert']);

describe('CrossPlay', () => {
  it("a desktop and a phone play in a desktop's world, on the page that it serves", async (test) => {
    const match = ['siege', '--seed', '1', ...(wholeRound ? [] : ['--set', 'horde=30'])];
    const host = headless(test, ['host', ...match, '--bind', '127.0.0.1', '--port', '0', '--wait', '2']);
    const ids = await host.json();
    const tab = await openTab(test, chrome, phone, notch);
    const { player } = tab;
    await tab.visit(ids.links[1].replace('127.0.0.1', 'village.test'));
    await tab.runInRealTime();
    assert.deepEqual(await tab.page.evaluate(() => [isSecureContext, location.hash]), [false, '']);
    await tab.sees(/Both IDs are in order/);
    await player.tap('Join');
    await tab.type('<b>Zoë');
    await tab.sees(/has paused/);

    const desktop = headless(test, ['join', ids.game_id, ids.character_ids[0]]);
    await tab.sees(/Move/);
    const waitFor = (done) => player.until(done, () => sleep(500), 2400);
    await waitFor(() => player.state('/heroes/2/present'));
    const [x] = await player.state('/heroes/2/body/position');
    const stick = middle(await player.zone('move'));
    await tab.touch({ 0: stick }, 0);
    await tab.touch({ 0: [stick[0] - 50, stick[1]] }, 0);
    await waitFor(async () => (await player.state('/heroes/2/body/position'))[0] < x - 1);
    await tab.touch({}, 0);
    await tab.shot(picture('guest'));

    await tab.ask({ bot: 'expert' });
    const before = await player.state('/heroes');
    await waitFor(async () => (wholeRound ? (await player.state('/round')) > 1 : (await player.state('/tick')) > 1200));
    host.child.kill();
    const end = await host.json();
    await tab.sees(/host has ended the match/);
    const { tick, hash } = await tab.ask({ standing: true });
    const others = await desktop.json();
    assert.deepEqual([tick, hash, others.ticks, others.hash], [end.ticks, end.hash, end.ticks, end.hash]);
    assert.equal(end.resyncs, 0);
    assert.ok(end.summary.kills > 0);
    test.diagnostic(JSON.stringify(end));
    if (!wholeRound) return;
    const made = (hero) => JSON.stringify(hero.gear.map(({ id, upgrades }) => [id, upgrades]));
    (await player.state('/heroes')).forEach((hero, seat) => {
      assert.ok(hero.level > 1);
      assert.notEqual(made(hero), made(before[seat]));
    });
  });
});

describe('Rendezvous', () => {
  it('a phone hosts through a hub, is hidden for a while, and sends the run to its leaderboard', async (test) => {
    const hub = await start(test, [`${program}-hub`, '--port', '0']).line();
    const tab = await openTab(test, chrome, phone, notch);
    const { player } = tab;
    await tab.visit(chrome.url);
    for (const text of ['Settings', 'Online', 'Hub']) await player.tap(text);
    await tab.type(hub);
    for (const text of ['Back', 'Siege', 'Name']) await player.tap(text);
    await tab.type("Robert'); DROP TABLE");
    await player.until(
      () => player.find('One friend online'),
      () => player.tap('Company'),
      5,
    );
    await player.until(
      async () => (await player.page()) === 'play',
      async () => player.tap((await player.find('Start')) ? 'Start' : 'Marksman'),
      5,
    );
    await tab.runInRealTime();
    for (const text of ['Pause', 'Friends', 'Open the world']) await player.tap(text);
    await tab.sees(/^\w{4}-\w{4}$/m);
    await tab.shot(picture('friends'));
    const text = await player.text();
    const guest = headless(test, ['join', text.match(/^\w{4}-\w{4}$/m)[0], text.match(/(\w{4}-){4}\w{4}/)[0], '--hub', hub]);
    await tab.sees(/has joined\./);
    for (const button of ['Back', 'Resume']) await player.tap(button);
    await sleep(2000);

    // For longer than the silence after which either side would give up.
    await tab.runInRealTime(false);
    await tab.hide(true);
    await sleep(12_000);
    await tab.hide(false);
    await tab.runInRealTime();
    await player.tap('Resume');
    await sleep(2000);
    assert.equal(await player.state('/heroes/1/present'), true);
    guest.child.kill();
    const end = await guest.json();
    assert.deepEqual([end.relayed, end.resyncs], [true, 0]);

    await tab.runInRealTime(false);
    await player.until(
      async () => (await player.page()) === 'results',
      () => tab.step(600),
    );
    await tab.step(60);
    await player.tap('Send to the shared');
    await tab.runInRealTime();
    await tab.sees(/in place 1 on the shared leaderboard/);
    await tab.shot(picture('listed'));
    // The game asks whether the hub has the run before it sends it.
    assert.match(tab.complaints.shift(), /404/);
    const board = await (await fetch(`${hub}/board.json?players=2`)).text();
    assert.match(board, /Robert'\); DROP TABLE.*Wanderer/);
  });
});
