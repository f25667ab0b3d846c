/** A subscription for `useSyncExternalStore`, for what changes only because time passes. */
export function everySecond(tick: () => void): () => void {
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}
