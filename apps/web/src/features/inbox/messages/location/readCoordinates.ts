import { place, type Place } from '@balcao/contracts';

const DEGREES = String.raw`(-?\d{1,3}(?:\.\d+)?)`;

/** A link may hold both a pin and the centre of the view, so the pins come first. */
const PATTERNS = [
  `!3d${DEGREES}!4d${DEGREES}`,
  `mlat=${DEGREES}&mlon=${DEGREES}`,
  String.raw`(?:[?&](?:q|query|ll|destination|coordinate)=|geo:|/place/|/search/)${DEGREES},[+\s]*${DEGREES}`,
  `@${DEGREES},${DEGREES}`,
  String.raw`#map=\d+/${DEGREES}/${DEGREES}`,
  String.raw`^\(?${DEGREES}(?:\s*[,;]\s*|\s+)${DEGREES}\)?$`,
].map((pattern) => new RegExp(pattern));

/** Coordinates as people paste them: two numbers, or a link from Google, Apple, Waze or OpenStreetMap. */
export function readCoordinates(pasted: string): Place | undefined {
  const text = pasted
    .trim()
    .replace(/%2C/gi, ',')
    .replaceAll('%20', ' ')
    .replace(/^(-?\d+),(\d+)[,;]?\s+(-?\d+),(\d+)$/, '$1.$2 $3.$4');
  // One number with a decimal comma is not a pair.
  if (/^-?\d+,\d+$/.test(text)) return undefined;
  const [, latitude, longitude] = PATTERNS.map((pattern) => pattern.exec(text)).find(Boolean) ?? [];
  return place.safeParse({ latitude: Number(latitude), longitude: Number(longitude) }).data;
}
