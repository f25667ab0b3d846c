import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { afterClose } from './afterClose.ts';

const paired = (code) => ({ code, isPaired: true, showedQrCode: false });

it('backs off from a second to fifteen', () => {
  expect([1, 2, 3, 4, 5, 50].map((failures) => afterClose(paired(428), failures).retryIn)).toEqual([
    1000, 2000, 4000, 8000, 15_000, 15_000,
  ]);
});

it('gives up a paired number only when WhatsApp has unlinked, locked or banned it', async () => {
  const keepsTrying = fc.property(
    fc.option(
      fc.integer({ min: 400, max: 520 }).filter((code) => code !== 402),
      { nil: undefined },
    ),
    fc.nat(),
    (code, failures) => {
      expect(afterClose(paired(code), failures).retryIn === undefined).toBe(
        [401, 403, 406, 411].includes(code),
      );
    },
  );
  await fc.assert(keepsTrying, { seed: 1, numRuns: 1000 });
});

it('stops when the QR codes run out, or WhatsApp cannot be reached to get one', () => {
  const unpaired = (showedQrCode, failures) =>
    afterClose({ code: 408, isPaired: false, showedQrCode }, failures);
  expect(unpaired(true, 1)).toEqual({ state: { status: 'DISCONNECTED', downReason: 'qrExpired' } });
  expect(unpaired(false, 1)).toEqual({ state: { status: 'OPENING' }, retryIn: 1000 });
  expect(unpaired(false, 4)).toEqual({ state: { status: 'DISCONNECTED', downReason: 'unreachable' } });
});
