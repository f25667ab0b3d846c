const UNITS = [
  [86_400, 'd'],
  [3600, 'h'],
  [60, 'min'],
  [1, 's'],
] as const;

/**
 * How long something took or has waited, the same on every screen and in every language: `45 s`, `12 min`, `2 h 5 min`, `3 d 4 h`.
 * Seconds are left out from a minute on, but where `isExact` they show up to an hour.
 */
export function writeDuration(seconds: number, { isExact = false } = {}): string {
  const whole = Math.max(0, Math.round(seconds));
  const first = UNITS.findIndex(([size]) => whole >= size);
  const [large, small] = first === -1 ? [] : UNITS.slice(first);
  if (!large || !small) return `${whole} s`;
  const rest = small[1] === 's' && !isExact ? 0 : Math.floor((whole % large[0]) / small[0]);
  return `${Math.floor(whole / large[0])} ${large[1]}${rest > 0 ? ` ${rest} ${small[1]}` : ''}`;
}
