import { mapLinkOf } from '@balcao/contracts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readCoordinates } from './readCoordinates.ts';

it.each([
  '-19.9321, -43.938',
  ' -19,9321; -43,938 ',
  'geo:-19.9321,-43.938',
  'https://www.google.com/maps/place/Loja/@-19.5,-43.5,17z/data=!3m1!3d-19.9321!4d-43.938',
  'https://www.google.com/maps/@-19.9321,-43.938,15z',
  'https://waze.com/ul?ll=-19.9321%2C-43.938&navigate=yes',
  'https://www.openstreetmap.org/#map=17/-19.9321/-43.938',
])('reads %s', (text) => {
  expect(readCoordinates(text)).toEqual({ latitude: -19.9321, longitude: -43.938 });
});

it.each(['', 'Rua 7, 12', '-19,93', '91.5, 10.2', 'https://maps.app.goo.gl/abc'])('refuses %j', (text) => {
  expect(readCoordinates(text)).toBeUndefined();
});

it('reads back our own links', async () => {
  const degrees = (most) => fc.integer({ min: -most * 1e5, max: most * 1e5 }).map((value) => value / 1e5);
  await fc.assert(
    fc.property(degrees(90), degrees(180), (latitude, longitude) => {
      expect(readCoordinates(mapLinkOf({ latitude, longitude }))).toEqual({ latitude, longitude });
    }),
    { seed: 3 },
  );
});
