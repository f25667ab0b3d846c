import { locationBody } from '@balcao/contracts';
import { HOURS, type DemoConversation } from '../script.ts';

const location = {
  latitude: -23.5614,
  longitude: -46.6559,
  name: 'Onde a moto parou',
  address: 'Av. Paulista, São Paulo',
};
const order = {
  note: 'Então já levo o meu',
  title: 'Capacete Trilha, 60',
  itemCount: 1,
  total: { amount: 689.9, currency: 'BRL' },
};
const guarantor = { name: 'Otávio Nakamura', numbers: ['5511987651020'] };
const [vitor, celia] = [
  { name: 'Vítor Salles', number: '5511987651021' },
  { name: 'Célia Prates', number: '5511987651022' },
];

export const attended: DemoConversation[] = [
  {
    name: 'Motoclube Serra Azul',
    number: '120363000000000001',
    isGroup: true,
    minutesAgo: 7 * HOURS,
    queue: 'sales',
    agent: 'admin',
    lines: [
      { member: vitor, says: 'O passeio de domingo sai da loja?' },
      '> Sai, sim! O café é por nossa conta, a partir das 7h.',
      { member: celia, says: 'Confirmadíssima' },
    ],
  },
  {
    name: 'Gustavo Leal',
    number: '5511987651006',
    minutesAgo: 5 * HOURS,
    queue: 'finance',
    agent: 'supervisor',
    tags: ['Cliente antigo'],
    lines: [
      'Queria antecipar as três últimas parcelas',
      '> Claro, Gustavo. Vou calcular o desconto e já te retorno.',
      { note: 'Pedi o saldo ao banco. @Ester Campos, respondem até as 17h.' },
    ],
  },
  {
    name: 'Heloísa Fontes',
    number: '5519987651007',
    minutesAgo: 4 * HOURS,
    queue: 'workshop',
    agent: 'agent',
    lines: [
      'Preciso agendar a revisão dos 6.000 km',
      {
        sends: {
          mediaType: 'poll',
          body: 'Que dia é melhor para vocês?',
          details: { poll: { options: ['Terça às 9h', 'Quarta às 14h'] } },
        },
      },
      { changes: { kind: 'vote', options: ['Terça às 9h'] } },
      '> Terça às 9h! Traga o manual para carimbarmos.',
      { changes: { kind: 'react', emoji: '👍' } },
    ],
  },
  {
    name: 'Anderson Mota',
    number: '5511987651008',
    minutesAgo: 3 * HOURS,
    queue: 'sales',
    agent: 'admin',
    tags: ['Proposta enviada', 'Troca'],
    lines: [
      'Aceitam minha moto na troca?',
      '> Aceitamos. Qual é o modelo e o ano?',
      'Uma 150, ano 2012',
      { changes: { kind: 'edit', body: 'Uma 150, ano 2021' } },
      { shows: 'redMotorcycle', caption: 'Está com 32 mil km' },
      { shows: 'video' },
      { agentShows: 'proposal', caption: 'Segue a proposta, com a sua moto como entrada.' },
    ],
  },
  {
    name: 'Luana Bittencourt',
    number: '5541987651009',
    minutesAgo: 130,
    queue: 'sales',
    agent: 'agent',
    tags: ['Interessado'],
    lines: [
      'Como funciona o consórcio?',
      '> Você paga parcelas _sem juros_ e pode ser contemplada de dois jeitos:\n- por sorteio\n- por lance',
      { sends: { mediaType: 'chat', body: 'Quero uma simulação', details: { isChoice: true } } },
      '> Já vou preparar!',
    ],
  },
  {
    name: 'Sérgio Damasceno',
    number: '5511987651010',
    minutesAgo: 95,
    queue: 'workshop',
    agent: 'admin',
    tags: ['Urgente'],
    lines: [
      { sends: { mediaType: 'call_log', body: '', details: { call: { isVideo: false } } } },
      { shows: 'voice' },
      '> Entendi, Sérgio. Onde você está?',
      { sends: { mediaType: 'locationMessage', body: locationBody(location), details: { location } } },
      '> O guincho chega em 25 minutos.',
    ],
  },
  {
    name: 'Beatriz Nakamura',
    number: '5511987651011',
    minutesAgo: 70,
    queue: 'finance',
    agent: 'admin',
    tags: ['Negociando'],
    lines: [
      'Meu financiamento foi aprovado?',
      '> Foi, Beatriz! Faltam o comprovante de residência e o contato do avalista.',
      'Era para outra pessoa, desculpe',
      { changes: { kind: 'revoke' } },
      { shows: 'proofOfAddress' },
      {
        sends: {
          mediaType: 'vcard',
          body: `${guarantor.name} ${guarantor.numbers.join(' ')}`,
          details: { cards: [guarantor] },
        },
      },
    ],
  },
  {
    name: 'Edson Vilela',
    number: '5512987651012',
    minutesAgo: 48,
    queue: 'sales',
    agent: 'supervisor',
    tags: ['Interessado'],
    lines: [
      'Tem a Trilha 300 para test ride?',
      '> Temos. Basta trazer a CNH categoria A e capacete.',
      { sends: { mediaType: 'order', body: `${order.note}\n${order.title}\nR$ 689,90`, details: { order } } },
      '> Separado, Edson!',
    ],
  },
  {
    name: 'Marina Albuquerque',
    number: '5511987651001',
    minutesAgo: 20,
    queue: 'sales',
    agent: 'admin',
    tags: ['Negociando', 'Cliente antigo'],
    lines: [
      'Oi, voltei! Decidi ficar com a Urbana 160',
      { agentShows: 'blueMotorcycle', caption: 'Que bom, Marina! Tenho esta a pronta entrega.' },
      { changes: { kind: 'react', emoji: '😍' } },
      { shows: 'voice' },
      '> Com R$ 5.000 de entrada ficam *36 parcelas de R$ 512*, sujeitas a aprovação de crédito.',
      { answers: 'Gostei! Consigo retirar no sábado?' },
      { note: 'Reservei a azul até sábado. O emplacamento é por nossa conta.' },
    ],
  },
];
