import { withoutMarks } from '@balcao/contracts';
import type { Driver } from '../conformance/driver.ts';
import { givenStaff, newNumber } from '../support/given.ts';
import { asMedia } from '../support/media.ts';

const driverOf = (name: string, kind: object): Driver => ({
  name,
  async connect(product, admin, fields) {
    const { whatsapp } = product;
    const line = await givenStaff(product, admin).connection({ ...fields, ...kind });
    function customer(name: string) {
      const number = newNumber();
      const write = async (content) =>
        (await whatsapp.send({ from: number, to: line.number, name, ...content })).id;
      const received = () => whatsapp.received(number);
      return {
        send: (text, { file, again } = {}) =>
          write({
            text,
            id: again,
            ...(file && asMedia('document', file.bytes, file.type, { fileName: file.name })),
          }),
        inbox: () => received().flatMap(({ text }) => (text ? [withoutMarks(text)] : [])),
        files: () =>
          Promise.all(
            received()
              .filter(({ media }) => media)
              .map(async ({ id }) => (await whatsapp.media({ number, with: line.number, id })).bytes),
          ),
      };
    }
    return { line, customer };
  },
});

export const baileys = driverOf('Baileys', {});
export const cloudApi = driverOf('the Cloud API', { isOfficial: true });
