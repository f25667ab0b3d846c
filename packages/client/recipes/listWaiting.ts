import { createClient } from '@balcao/client';

const balcao = createClient({ url: process.env.BALCAO_URL!, token: process.env.BALCAO_KEY! });

const { tickets } = await balcao.tickets.list({ query: { status: 'pending', sort: 'longestWait' } });
for (const { contact, waitingSince, lastMessage } of tickets)
  console.log(contact.name, waitingSince, lastMessage);
