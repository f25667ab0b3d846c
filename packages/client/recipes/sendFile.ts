import { readFile } from 'node:fs/promises';
import { createClient } from '@balcao/client';

const balcao = createClient({ url: process.env.BALCAO_URL!, token: process.env.BALCAO_KEY! });

const sent = await balcao.external.sendToContact({
  body: { number: '+55 11 97777-0102', body: 'Segue o boleto.' },
  files: [new File([await readFile('boleto.pdf')], 'boleto.pdf', { type: 'application/pdf' })],
});
console.log(sent);
