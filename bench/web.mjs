// The size of the download, the heap once every game has been played, and a Siege tick against the native one.
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

import { Tab, computer, launch, site } from '../tests/web/browser/tab.mjs';

const build = join(site, '..', '..');
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

function report(name, figure, target, met) {
  console.log(`${name.padEnd(36)}${figure.padEnd(36)}${target}${met ? '' : '  MISSED'}`);
  if (!met) process.exitCode = 1;
}

function measureDownload() {
  const files = readdirSync(site, { recursive: true }).map((name) => statSync(join(site, name)));
  const bytes = files.filter((file) => file.isFile()).reduce((sum, file) => sum + file.size, 0);
  report('Download', megabytes(bytes), 'under 6 MB', bytes < 6e6);
}

// The heap never shrinks, and a game stays loaded, so one tab plays them all.
async function measureHeap() {
  const minutes = 10;
  const chrome = await launch();
  const tab = await Tab.open(await chrome.browser.newContext(computer));
  await tab.visit(chrome.url);
  await tab.ask({ bot: 'expert' });
  const pressUntil = (key, done) => tab.player.until(done, () => tab.press(key));
  const hasFocus = (text) => async () =>
    (await tab.player.ui()).widgets.some((widget) => widget.focused && text.test(widget.text));
  const inMatch = () => tab.player.state('').then(Boolean, () => false);

  for (const game of ['Siege', 'Party', 'Dash', 'Trails', 'Quest']) {
    await pressUntil('ArrowDown', hasFocus(new RegExp(`^${game}`)));
    await pressUntil('Enter', inMatch);
    for (let quarter = 0; quarter < 4 * minutes; ++quarter) await tab.step(900);
    const bytes = await tab.page.evaluate(() => duskwheel.heapBytes());
    report(`Heap after ${minutes} minutes of ${game}`, megabytes(bytes), 'under 256 MB', bytes < 256e6);
    await tab.press('Pause');
    await pressUntil('ArrowDown', hasFocus(/title/i));
    await tab.press('Enter');
  }
  await chrome.close();
}

// The processor time of this process's ended children, which Linux counts in hundredths of a second.
function childrenMilliseconds() {
  const [user, system] = readFileSync('/proc/self/stat', 'utf8').split(') ').at(-1).split(' ').slice(13, 15);
  return 10 * (Number(user) + Number(system));
}

// The difference between a short and a long run leaves out starting up, and warming the compiler.
function tickMicroseconds(command, enemies) {
  const fastest = (ticks) => {
    const words = [...command.slice(1), 'sim', 'siege', '--set', `horde=${enemies}`, '--ticks', String(ticks)];
    const once = () => {
      const start = childrenMilliseconds();
      execFileSync(command[0], words);
      return childrenMilliseconds() - start;
    };
    return Math.min(once(), once(), once());
  };
  const ticks = 18_000;
  return (1000 * (fastest(1200 + ticks) - fastest(1200))) / ticks;
}

function measureTick(enemies) {
  const native = tickMicroseconds([join(build, 'release', 'duskwheel-sim')], enemies);
  const web = tickMicroseconds([process.execPath, join(build, 'web', 'duskwheel-sim.js')], enemies);
  const figure = `${web.toFixed(0)} µs against ${native.toFixed(0)}: ${(web / native).toFixed(2)} times`;
  report(`Siege tick with ${enemies} enemies`, figure, 'at most 2 times', web <= 2 * native);
}

measureDownload();
measureTick(240);
measureTick(1000);
await measureHeap();
