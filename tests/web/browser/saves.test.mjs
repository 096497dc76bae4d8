import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';

import { onTheDesktop, startSiege, temporaryFolder } from './common.mjs';
import { Phone } from './phone.mjs';
import { Tab, launch, openTab, phone } from './tab.mjs';

const chrome = await launch();
after(chrome.close);

async function inSiege(test, prepare) {
  const tab = await openTab(test, chrome, phone);
  if (prepare) await tab.page.addInitScript(prepare);
  await tab.visit(chrome.url);
  await startSiege(tab.player);
  return tab;
}

// Returns the state at which the save opens.
async function continued(player) {
  const { rect } = await player.find('Continue');
  await player.touch({ 0: [rect[0] + 20, rect[1] + 20] });
  await player.touch({}, 0);
  return player.state('');
}

async function openSlots(player) {
  await player.tap('Siege');
  await player.tap('Saved');
}

async function pick(tab, file) {
  const [chooser] = await Promise.all([tab.page.waitForEvent('filechooser'), tab.player.tap('Import')]);
  await chooser.setFiles(file);
}

describe('WebSaves', () => {
  it('a run and the settings survive a reload', async (test) => {
    const tab = await inSiege(test);
    const volume = async () => {
      await tab.player.tap('Pause');
      await tab.player.tap('Settings');
      return (await tab.player.text()).match(/\d+%/)[0];
    };
    const usual = await volume();
    const [x, y, width] = (await tab.player.ui()).widgets.find((widget) => widget.focused).rect;
    await tab.player.drag([x + width * 0.8, y + 20], [-width * 0.2, 0]);
    const chosen = (await tab.player.text()).match(/\d+%/)[0];
    assert.notEqual(chosen, usual);
    const left = await tab.player.state('');

    await tab.page.reload();
    await tab.started();
    assert.deepEqual(await continued(tab.player), left);
    assert.equal(await volume(), chosen);
  });

  it('a tab that is closed in the middle of play loses nothing, and a second tab waits for it', async (test) => {
    const tab = await inSiege(test);
    const left = await tab.player.state('');
    const second = await Tab.open(tab.page.context());
    await second.page.goto(chrome.url);
    await second.page.locator('#other-tab').waitFor();
    await tab.page.close({ runBeforeUnload: true });
    await second.started();
    assert.deepEqual(await continued(second.player), left);
    assert.deepEqual(second.complaints, []);
  });

  it('the player is told when the browser will store nothing', async (test) => {
    const tab = await inSiege(test, () => {
      indexedDB.open = () => {
        throw new DOMException('denied', 'SecurityError');
      };
    });
    assert.match(await tab.player.text(), /will not keep your saves \(SecurityError\)/);
    assert.ok((await tab.player.state('/tick')) > 0);
  });

  it('the player is told when the browser runs out of room', async (test) => {
    const tab = await openTab(test, chrome, phone);
    await tab.devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(chrome.url).origin, quotaSize: 1 });
    await tab.visit(chrome.url);
    await startSiege(tab.player);
    await tab.sees(/will not keep your saves \(QuotaExceededError\)/);
  });

  it('an exported save opens on the desktop, and the reverse', async (test) => {
    const folder = temporaryFolder(test);
    const tab = await inSiege(test);
    await tab.player.tap('Pause');
    const left = await tab.player.state('');
    await tab.player.tap('Save and quit');
    await openSlots(tab.player);
    const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.player.tap('Export')]);
    const file = join(folder, download.suggestedFilename());
    await download.saveAs(file);

    const playOn = async (drive) => {
      const player = new Phone(drive);
      await drive.ask({ file, ticks: 2 });
      assert.deepEqual(await continued(player), left);
      await drive.ask({ bot: 'expert', ticks: 600 });
      await player.tap('Pause');
      const state = await player.state('');
      await player.tap('Save and quit');
      await openSlots(player);
      await player.tap('Export');
      return state;
    };
    const later = await onTheDesktop(folder, playOn, ['--touch', '--size', '844x390']);

    await pick(tab, join(folder, 'exported', download.suggestedFilename()));
    await tab.sees(/imported/i);
    await tab.page.reload();
    await tab.started();
    assert.deepEqual(await continued(tab.player), later);
  });

  it('a file that is not a save says so and replaces nothing', async (test) => {
    const tab = await inSiege(test);
    await tab.player.tap('Pause');
    const left = await tab.player.state('');
    await tab.player.tap('Save and quit');
    await openSlots(tab.player);
    await pick(tab, { name: 'shopping.save', mimeType: 'text/plain', buffer: Buffer.from('eggs, flour, lamp oil') });
    await tab.sees(/shopping.save.*not a.* save/);
    await tab.page.reload();
    await tab.started();
    assert.deepEqual(await continued(tab.player), left);
  });
});
