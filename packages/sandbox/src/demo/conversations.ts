import type { QueueName, StaffMember } from './company.ts';

/** An invented conversation. A line that starts with `>` is the agent's; the others are the customer's. */
export interface DemoConversation {
  name: string;
  number: string;
  minutesAgo: number;
  queue: QueueName;
  /** Without one, the customer is still waiting. */
  agent?: StaffMember;
  isResolved?: boolean;
  lines: string[];
}

const HOURS = 60;
const DAYS = 24 * HOURS;

const resolved: DemoConversation[] = [
  {
    name: 'Marina Albuquerque',
    number: '5511987651001',
    minutesAgo: 12 * DAYS,
    queue: 'sales',
    agent: 'agent',
    lines: [
      'Oi! Vocês trabalham com scooter?',
      '> Oi, Marina! Trabalhamos, sim. É para usar na cidade?',
      'Isso, uns 20 km por dia',
      '> Então a Urbana 160 cai bem: faz perto de 40 km por litro.',
      'Vou pensar e volto a falar com vocês',
    ],
  },
  {
    name: 'Joaquim Serra',
    number: '5511987651002',
    minutesAgo: 6 * DAYS,
    queue: 'workshop',
    agent: 'agent',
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
    lines: ['Abrem no sábado?', '> Abrimos, das 8h às 12h.', 'Valeu 👍'],
  },
  {
    name: 'Priscila Antunes',
    number: '5511987651005',
    minutesAgo: 26 * HOURS,
    queue: 'workshop',
    agent: 'supervisor',
    lines: ['A moto já ficou pronta?', '> Ficou! Pode retirar até as 18h.', 'Passo aí depois do almoço'],
  },
].map((conversation) => ({ ...conversation, isResolved: true }) as DemoConversation);

const attended: DemoConversation[] = [
  {
    name: 'Gustavo Leal',
    number: '5511987651006',
    minutesAgo: 5 * HOURS,
    queue: 'finance',
    agent: 'supervisor',
    lines: [
      'Queria antecipar as três últimas parcelas',
      '> Claro, Gustavo. Vou calcular o desconto e já te retorno.',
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
      '> Tenho terça às 9h ou quarta às 14h. Qual prefere?',
      'Terça às 9h',
      '> Agendado! Traga o manual para carimbarmos.',
    ],
  },
  {
    name: 'Anderson Mota',
    number: '5511987651008',
    minutesAgo: 3 * HOURS,
    queue: 'sales',
    agent: 'admin',
    lines: [
      'Aceitam minha moto na troca?',
      '> Aceitamos. Qual é o modelo e o ano?',
      'Uma 150, ano 2021, com 32 mil km',
      '> Ótimo. Consegue trazer aqui para avaliarmos?',
    ],
  },
  {
    name: 'Luana Bittencourt',
    number: '5541987651009',
    minutesAgo: 130,
    queue: 'sales',
    agent: 'agent',
    lines: [
      'Como funciona o consórcio?',
      '> Você paga parcelas sem juros e pode ser contemplada por sorteio ou lance.',
      'E qual é a menor parcela?',
    ],
  },
  {
    name: 'Sérgio Damasceno',
    number: '5511987651010',
    minutesAgo: 95,
    queue: 'workshop',
    agent: 'admin',
    lines: [
      'A luz da injeção acendeu hoje cedo',
      '> A moto está falhando ou só acendeu a luz?',
      'Só a luz, por enquanto',
      '> Pode trazer sem agendar. O diagnóstico leva 20 minutos.',
    ],
  },
  {
    name: 'Beatriz Nakamura',
    number: '5511987651011',
    minutesAgo: 70,
    queue: 'finance',
    agent: 'admin',
    lines: [
      'Meu financiamento foi aprovado?',
      '> Foi, Beatriz! Só falta o comprovante de residência.',
      'Que notícia boa!',
      'Mando ainda hoje',
    ],
  },
  {
    name: 'Edson Vilela',
    number: '5512987651012',
    minutesAgo: 48,
    queue: 'sales',
    agent: 'supervisor',
    lines: ['Tem a Trilha 300 para test ride?', '> Temos. Basta trazer a CNH categoria A e capacete.'],
  },
  {
    name: 'Marina Albuquerque',
    number: '5511987651001',
    minutesAgo: 24,
    queue: 'sales',
    agent: 'admin',
    lines: [
      'Oi, voltei! Decidi ficar com a Urbana 160',
      '> Que bom, Marina! Tenho azul, preta e pérola a pronta entrega.',
      'A azul 💙',
      'Dando R$ 5.000 de entrada, como ficam as parcelas?',
      '> Com essa entrada ficam 36 parcelas de R$ 512, sujeitas a aprovação de crédito.',
      '> O emplacamento é por nossa conta até o fim do mês.',
      'Gostei. Consigo retirar no sábado?',
      '> Consegue, sim. Já deixo a azul reservada no seu nome.',
      'Perfeito! O que preciso levar?',
    ],
  },
];

const waiting: DemoConversation[] = [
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
    lines: ['Olá, vi o anúncio da Urbana 160', 'Ainda está com aquele preço?'],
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

/** Oldest first. */
export const conversations = [...resolved, ...attended, ...waiting];
