import { createClient } from '@balcao/client';

const balcao = createClient({ url: process.env.BALCAO_URL!, token: process.env.BALCAO_KEY! });

const contact = await balcao.contacts.upsert({
  body: {
    externalId: 'cliente-1042',
    name: 'Ana Lima',
    number: '+55 11 97777-0102',
    email: 'ana@example.com',
  },
});
console.log(contact);
