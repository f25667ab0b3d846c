import { createClient } from '@balcao/client';

const balcao = createClient({ url: process.env.BALCAO_URL!, token: process.env.BALCAO_KEY! });

let page = await balcao.contacts.list({ query: { updatedSince: '2025-01-01T00:00:00Z' } });
console.log(page.contacts, page.deletedIds);
while (page.nextCursor) {
  page = await balcao.contacts.list({ query: { cursor: page.nextCursor } });
  console.log(page.contacts, page.deletedIds);
}
console.log('updatedSince:', page.nextUpdatedSince);
