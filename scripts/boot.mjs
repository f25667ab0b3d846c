// Every command starts here, on whatever Node the machine has (20 or newer), with nothing installed.
import { commands } from './commands.mjs';
import { Refusal, reportFailure } from './system/report.mjs';
import { onStopRequest } from './system/stopRequest.mjs';
import { interrupt } from './toolchain/run.mjs';

const [name = '', ...args] = process.argv.slice(2);

onStopRequest((signal) => void interrupt(signal).then((code) => process.exit(code)), {
  withParent: 'npm_lifecycle_event' in process.env,
});

try {
  if (process.platform === 'win32') throw new Refusal('On Windows, use WSL or `docker compose up`.');
  const command = commands.get(name);
  if (!command) throw new Refusal(`Usage: node scripts/boot.mjs <${[...commands.keys()].join('|')}>`);
  process.exitCode = await command(args);
} catch (error) {
  reportFailure(error);
}
