// The native program, played through `duskwheel drive`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const program =
  process.env.DUSKWHEEL_PROGRAM ?? fileURLToPath(new URL('../../../build/release/duskwheel', import.meta.url));

export class Drive {
  constructor(words) {
    this.child = spawn(program, ['drive', ...words], { stdio: ['pipe', 'pipe', 'inherit'] });
    this.replies = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  async ask(request) {
    this.child.stdin.write(`${JSON.stringify(request)}\n`);
    const reply = JSON.parse((await this.replies.next()).value ?? '{"error": "the program has ended"}');
    if (reply.error) throw new Error(reply.error);
    return reply;
  }

  touch(fingers, ticks) {
    return this.ask({ fingers, ticks });
  }

  shot(file) {
    return this.ask({ shot: file });
  }

  // Quitting saves.
  async close() {
    this.child.stdin.end();
    if (this.child.exitCode === null) await once(this.child, 'exit');
  }
}
