// What several suites do.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { Drive } from './drive.mjs';

export function temporaryFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), 'duskwheel-'));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

// Hands `play` the native program, on that data folder.
export async function onTheDesktop(folder, play, words = []) {
  const drive = new Drive(['--data-dir', folder, ...words]);
  try {
    await drive.ask({ seed: 1 });
    return await play(drive);
  } finally {
    await drive.close();
  }
}

// From the title screen, as far as the first seconds of play.
export async function startSiege(player) {
  await player.tap('Siege');
  await player.tap((await player.ui()).widgets.find((widget) => widget.focused).text);
  await player.until(
    async () => (await player.page()) !== 'new_game',
    () => player.tap('Start'),
    3,
  );
  await player.wait(90);
}
