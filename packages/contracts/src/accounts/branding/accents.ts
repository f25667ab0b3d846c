type Rgb = number[];

const toRgb = (hex: string): Rgb => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
const toHex = (rgb: Rgb) => `#${rgb.map((part) => part.toString(16).padStart(2, '0')).join('')}`;

/** As WCAG defines it. */
function luminanceOf(hex: string): number {
  const [red = 0, green = 0, blue = 0] = toRgb(hex)
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrastOf(one: string, other: string): number {
  const [a, b] = [luminanceOf(one) + 0.05, luminanceOf(other) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

/** The colour, moved no further towards another than it takes to be good enough. */
function mixedUntil(color: string, towards: string, isGood: (mixed: string) => boolean, least = 0): string {
  const [from, to] = [toRgb(color), toRgb(towards)];
  for (let percent = least; percent < 100; percent++) {
    const mixed = toHex(
      from.map((part, index) => Math.round(part + (((to[index] ?? 0) - part) * percent) / 100)),
    );
    if (isGood(mixed)) return mixed;
  }
  return towards;
}

/** The theme's own tints. Of its backgrounds they are the nearest to text, so what reads on them reads on all. */
const [LIGHT_TINT, DARK_TINT] = ['#edeefd', '#252747'];
const READABLE = 4.6;

/** A brand's colour as each theme uses it: `main` for buttons and links, and `tint` behind text. */
export const accentsOf = (color: string) => ({
  light: {
    main: mixedUntil(
      color,
      '#000000',
      (mixed) => luminanceOf(mixed) < 0.5 && contrastOf(mixed, LIGHT_TINT) >= READABLE,
    ),
    tint: mixedUntil(color, '#ffffff', (mixed) => luminanceOf(mixed) >= luminanceOf(LIGHT_TINT), 80),
  },
  dark: {
    main: mixedUntil(color, '#ffffff', (mixed) => contrastOf(mixed, DARK_TINT) >= READABLE + 1),
    tint: mixedUntil(color, '#17181b', (mixed) => luminanceOf(mixed) <= luminanceOf(DARK_TINT), 70),
  },
});
