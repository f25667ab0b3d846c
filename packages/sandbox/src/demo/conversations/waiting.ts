import type { DemoConversation } from '../script.ts';

const ad = { id: 'urbana-160', title: 'Urbana 160 sem entrada', text: 'Só até o fim do mês.', url: '' };

export const waiting: DemoConversation[] = [
  {
    name: 'Cláudio Ferraz',
    number: '5511987651013',
    minutesAgo: 34,
    queue: 'workshop',
    lines: ['Vocês têm pneu traseiro 100/90-18?'],
  },
  {
    name: 'Yasmin Carvalho',
    number: '5511987651014',
    minutesAgo: 17,
    queue: 'sales',
    tags: ['Interessado'],
    lines: [
      { sends: { mediaType: 'chat', body: 'Olá, vi o anúncio', details: { ad } } },
      'Ainda está com aquele preço?',
    ],
  },
  {
    name: 'Norberto Siqueira',
    number: '5513987651015',
    minutesAgo: 9,
    queue: 'finance',
    lines: ['Preciso da segunda via do boleto'],
  },
  {
    name: 'Talita Moreira',
    number: '5511987651016',
    minutesAgo: 3,
    queue: 'sales',
    lines: ['Financiam sem entrada?'],
  },
];
