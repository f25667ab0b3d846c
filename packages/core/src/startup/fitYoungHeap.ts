/** V8 keeps three spaces of this size for new objects. Together they get a quarter of the cap. */
const SHARE = 1 / 12;
/** The most that V8 takes by itself, in megabytes. */
const USUAL = 64;

/**
 * V8 sizes the space for new objects by the machine's memory, even when the heap is capped. Once that space is larger than
 * what is left under the cap, V8 collects the whole heap without pause, and busy work takes eight times the processor.
 * Only a flag at the start sets its size, so the process starts over with one, under the same id.
 */
export function fitYoungHeap(): void {
  const { execPath, execArgv, argv, env, platform } = process;
  const flags = [env.NODE_OPTIONS, ...execArgv].join(' ').replaceAll('_', '-');
  const cap = [...flags.matchAll(/--max-old-space-size=(\d+)/g)].at(-1)?.[1];
  const size = Math.ceil(Number(cap) * SHARE);
  if (!(size > 0 && size < USUAL) || flags.includes('semi-space-size') || platform === 'win32') return;
  process.execve?.(execPath, [execPath, `--max-semi-space-size=${size}`, ...execArgv, ...argv.slice(1)], env);
}
