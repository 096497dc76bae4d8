import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';

import { middle } from './phone.mjs';
import { computer, launch, openTab, site } from './tab.mjs';

const chrome = await launch();
after(chrome.close);

const focused = async (tab) => (await tab.player.ui()).widgets.find((widget) => widget.focused).text;

describe('WebBuild', () => {
  it('is served on localhost by what ./play --web runs', async (test) => {
    const server = spawn(process.execPath, [join(site, '../../../web/tools/serve.mjs'), site, '0']);
    test.after(() => server.kill());
    const url = String(await once(server.stdout, 'data')).match(/http:\/\/localhost:\d+\//)[0];
    assert.match(await (await fetch(url)).text(), /<title>Duskwheel/);
    assert.equal((await fetch(`${url}%2e%2e/CMakeCache.txt`)).status, 404);
  });

  it('shows the download on a progress bar', async (test) => {
    const tab = await openTab(test, chrome, computer);
    const slow = { offline: false, latency: 0, downloadThroughput: 2e6, uploadThroughput: -1 };
    await tab.devtools.send('Network.enable');
    await tab.devtools.send('Network.emulateNetworkConditions', slow);
    await tab.page.addInitScript(() => {
      globalThis.shares = [];
      const note = ([change]) => change.target.checkVisibility() && globalThis.shares.push(change.target.value);
      new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ['value'] });
    });
    await tab.visit(chrome.url);
    const shares = await tab.page.evaluate(() => globalThis.shares);
    assert.ok(shares.some((share) => share > 0 && share < 1));
    assert.equal(shares.at(-1), 1);
    assert.equal(await tab.curtain(), '');
  });

  it('says so when the download fails', async (test) => {
    const tab = await openTab(test, chrome, computer);
    await tab.page.route('**/content-*', (route) => route.fulfill({ body: 'not what was asked for' }));
    await tab.page.goto(chrome.url);
    await tab.page.locator('#no-download').waitFor();
    assert.match(await tab.curtain(), /did not finish/);
  });

  it('tells a browser without WebGL 2 what it lacks', async (test) => {
    const plain = await launch(['--disable-webgl2', '--disable-3d-apis']);
    const tab = await openTab(test, plain, computer);
    test.after(plain.close);
    await tab.page.goto(plain.url);
    await tab.page.locator('#no-webgl').waitFor();
    assert.match(await tab.curtain(), /needs WebGL 2/);
  });

  it('plays by keyboard and mouse, in its own time', async (test) => {
    const tab = await openTab(test, chrome, computer);
    await tab.visit(chrome.url);
    const reaches = (check) => tab.page.waitForFunction(check, null, { polling: 100 });
    assert.doesNotMatch(await tab.player.text(), /Quit/);
    await tab.page.mouse.click(...middle((await tab.player.find('Siege')).rect));
    await reaches(() => duskwheel.ask({ ui: true }).screen === 'new_game');
    await tab.page.keyboard.press('Enter');
    await reaches(() => duskwheel.ask({ ui: true }).screen !== 'new_game' && duskwheel.ask({ state: '/tick' }).state > 30);

    const [x] = await tab.player.state('/heroes/0/body/position');
    await tab.press('KeyD', 20);
    assert.ok((await tab.player.state('/heroes/0/body/position'))[0] > x + 0.5);
  });

  it('plays by pad, and pauses when it is unplugged', async (test) => {
    const tab = await openTab(test, chrome, computer);
    await tab.page.addInitScript(() => {
      globalThis.pad = { connected: true, axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ value: 0 })) };
      navigator.getGamepads = () => [null, globalThis.pad];
    });
    await tab.visit(chrome.url);
    const nudge = async (change) => {
      for (const value of [1, 0]) await tab.page.evaluate(change, value).then(() => tab.step(2));
    };
    await nudge((value) => (globalThis.pad.axes[1] = value));
    assert.equal(await focused(tab), 'Party');
    await nudge((value) => (globalThis.pad.buttons[12].value = value));
    assert.equal(await focused(tab), 'Siege');
    for (let press = 0; press < 2; ++press) await nudge((value) => (globalThis.pad.buttons[0].value = value));
    assert.ok((await tab.player.state('/tick')) > 0);
    await tab.page.evaluate(() => (globalThis.pad.connected = false));
    await tab.step(1);
    assert.match(await tab.player.text(), /pad was disconnected/);
  });

  it('can be installed, and then starts with no network', async (test) => {
    const own = await launch();
    const tab = await openTab(test, own, { ...computer, serviceWorkers: 'allow' });
    test.after(own.close);
    await tab.visit(own.url);
    await tab.step(1);
    const { errors, data } = await tab.devtools.send('Page.getAppManifest');
    assert.deepEqual(errors, []);
    for (const icon of JSON.parse(data).icons) assert.ok((await fetch(own.url + icon.src)).ok, icon.src);
    await tab.page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });

    own.server.closeAllConnections();
    own.server.close();
    await tab.devtools.send('Network.clearBrowserCache');
    await tab.page.reload();
    await tab.started();
    await tab.press('Enter');
    assert.equal(await tab.player.page(), 'new_game');
  });
});
