import { canonicalNumber, ContactListItem } from '@balcao/core';
import { givenShop, newNumber, until } from '../support/given.ts';

const AT_ONCE = { messageInterval: 0, longerIntervalAfter: 0 };

/** A shop that sends campaigns with no interval. */
export const givenCampaigner = async (product, connectionFields = {}) =>
  campaignerOf(await givenShop(product, connectionFields));

export async function campaignerOf(shop) {
  const { admin, companyId } = shop;
  const configure = (settings) => admin.post('/campaign-settings', { settings });
  await configure(AT_ONCE);
  const report = ({ id }) => admin.get(`/campaigns/${id}/report`);

  /** A list whose numbers count as checked, unless one says otherwise. */
  async function listOf(people) {
    const { id: contactListId } = await admin.post('/contact-lists', { name: `Lista ${newNumber()}` });
    await ContactListItem.bulkCreate(
      people.map(({ name, number, isWhatsappValid = true }) => ({
        companyId,
        contactListId,
        name,
        number,
        numberKey: canonicalNumber(number),
        email: '',
        isWhatsappValid,
      })),
    );
    return contactListId;
  }

  const draft = async (people, fields = {}) =>
    admin.post('/campaigns', {
      name: 'Feirão',
      message1: 'Oferta',
      whatsappId: shop.line.id,
      contactListId: await listOf(people),
      ...fields,
    });

  return {
    ...shop,
    configure,
    report,
    listOf,
    draft,
    people: (count: number) => Array.from({ length: count }, (_, n) => shop.customer(`Cliente ${n + 1}`)),
    launch: async (people, fields = {}) => admin.post(`/campaigns/${(await draft(people, fields)).id}/start`),
    reaches: (campaign, status) => until(async () => (await report(campaign)).campaign.status === status),
    outcomes: async ({ id }) =>
      (await admin.get(`/campaigns/${id}/recipients`)).records.map(({ outcome }) => outcome),
  };
}
