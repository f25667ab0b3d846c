/**
 * Calls `stop` once, however many signals come: npm passes on the one that the whole group got too.
 * @param {(signal: NodeJS.Signals) => void} stop
 * @param {{ withParent: boolean }} options `withParent` also stops us when the parent process is killed.
 */
export function onStopRequest(stop, { withParent }) {
  let asked = false;
  const ask = (/** @type {NodeJS.Signals} */ signal) => {
    if (!asked) stop(signal);
    asked = true;
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, ask);
  // A closed terminal or pipe must not end us half-way through stopping.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

  const parent = process.ppid;
  if (withParent) setInterval(() => process.ppid === parent || ask('SIGTERM'), 500).unref();
}
