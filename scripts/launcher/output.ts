import { styleText } from 'node:util';

const levelNames: Record<string, string> = {
  10: 'trace',
  20: 'debug',
  30: 'info',
  40: 'warn',
  50: 'error',
  60: 'fatal',
};
const levelColours: Record<string, 'yellow' | 'red'> = { warn: 'yellow', error: 'red', fatal: 'red' };
const omitted = new Set(['pid', 'hostname', 'name']);

interface LogEntry {
  level?: string | number;
  time?: string | number;
  msg?: string;
  err?: { stack?: string };
}

function parseEntry(line: string): LogEntry | undefined {
  try {
    return line.startsWith('{') ? (JSON.parse(line) as LogEntry) : undefined;
  } catch {
    return undefined;
  }
}

/** Customers' text reaches the logs, and must not drive the terminal. */
const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, '�');

/** A line of a process's output as a person would like to read it. */
function readable(source: string, line: string): string {
  const entry = parseEntry(line);
  if (!entry) return /https?:\/\//.test(line) && source === 'api' ? `\n${styleText('bold', line)}\n` : line;

  const { level = 'info', time = Date.now(), msg = '', err, ...rest } = entry;
  const levelName = levelNames[level] ?? String(level);
  const fields = Object.entries(err && !err.stack ? { ...rest, err } : rest)
    .filter(([name]) => !omitted.has(name))
    .map(([name, value]) => ` ${name}=${JSON.stringify(value)}`);
  return [
    styleText('dim', `${new Date(time).toTimeString().slice(0, 8)} ${source.padEnd(7)} `),
    styleText(levelColours[levelName] ?? 'dim', levelName.padEnd(6)),
    printable(msg),
    styleText('dim', printable(fields.join(''))),
    err?.stack ? `\n${printable(err.stack)}` : '',
  ].join('');
}

/** Away from a terminal the lines stay JSON, for whatever collects them. */
export const showOutputOf = (source: string) => (line: string) =>
  console.log(process.stdout.isTTY ? readable(source, line) : line);
