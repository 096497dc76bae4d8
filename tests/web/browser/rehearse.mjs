// Runs one of plays/ against the native program, which is quicker than a browser while writing it:
//   node tests/web/browser/rehearse.mjs siege
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { Drive } from './drive.mjs';
import { Phone } from './phone.mjs';

const { play, makeSave } = await import(`./plays/${process.argv[2]}.mjs`);
const data = mkdtempSync(join(tmpdir(), 'duskwheel-'));
if (makeSave) {
  const desktop = new Drive(['--data-dir', data]);
  await desktop.ask({ seed: 1 });
  await makeSave(desktop).finally(() => desktop.close());
}
const drive = new Drive(['--touch', '--size', '750x369', '--data-dir', data]);
try {
  await drive.ask({ seed: 1 });
  await play(new Phone(drive));
} finally {
  await drive.close();
  rmSync(data, { recursive: true });
}
