import { DAYS, HOURS, type DemoConversation } from '../script.ts';

export const resolved: DemoConversation[] = [
  {
    name: 'Marina Albuquerque',
    number: '5511987651001',
    minutesAgo: 12 * DAYS,
    queue: 'sales',
    agent: 'agent',
    resolvedAs: 'Dúvida respondida',
    lines: [
      'Oi! Vocês trabalham com scooter?',
      '> Oi, Marina! Trabalhamos, sim. É para usar na cidade?',
      'Isso, uns 20 km por dia',
      '> Então a *Urbana 160* cai bem: faz perto de 40 km por litro.',
      'Vou pensar e volto a falar com vocês',
    ],
  },
  {
    name: 'Joaquim Serra',
    number: '5511987651002',
    minutesAgo: 6 * DAYS,
    queue: 'workshop',
    agent: 'agent',
    resolvedAs: 'Serviço agendado',
    lines: [
      'Quanto fica a troca do kit relação?',
      '> Fica R$ 389 com a mão de obra, e entregamos no mesmo dia.',
      'Fechado, levo na quinta',
    ],
  },
  {
    name: 'Tereza Quintana',
    number: '5521987651003',
    minutesAgo: 4 * DAYS,
    queue: 'finance',
    agent: 'supervisor',
    resolvedAs: 'Dúvida respondida',
    lines: [
      'Não recebi o boleto deste mês',
      '> Desculpe, Tereza. Acabei de reenviar para o seu e-mail.',
      'Chegou, obrigada!',
    ],
  },
  {
    name: 'Wagner Pimentel',
    number: '5531987651004',
    minutesAgo: 2 * DAYS,
    queue: 'sales',
    agent: 'admin',
    resolvedAs: 'Venda feita',
    lines: ['Posso buscar a moto no sábado?', '> Pode! Abrimos das 8h às 12h.', { shows: 'sticker' }],
  },
  {
    name: 'Priscila Antunes',
    number: '5511987651005',
    minutesAgo: 26 * HOURS,
    queue: 'workshop',
    agent: 'supervisor',
    resolvedAs: 'Dúvida respondida',
    lines: ['A moto já ficou pronta?', '> Ficou! Pode retirar até as 18h.', 'Passo aí depois do almoço'],
  },
];
