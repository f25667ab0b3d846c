export interface Turn {
  content?: string;
  /** The name of a tool to call. */
  tool?: string;
  isCutShort?: boolean;
}

interface Conversation {
  messages: { content: string }[];
  tools?: { function: { name: string } }[];
}

const WANTS_A_PERSON = /atendente|humano|pessoa|vendedor|human|person|agent/i;

const ANSWERS: [RegExp, string][] = [
  [
    /hor[aá]rio|abre|fecha|s[aá]bado/i,
    'Abrimos de segunda a sexta, das 8h às 18h, e aos sábados até o meio-dia.',
  ],
  [
    /financ|parcel|entrada/i,
    'Financiamos em até 48 vezes. Basta trazer CNH, comprovante de residência e de renda.',
  ],
  [/revis[aã]o|oficina|[oó]leo/i, 'A revisão leva cerca de duas horas. Qual dia fica melhor para você?'],
  [
    /pre[cç]o|quanto|valor/i,
    'A Urbana 125 sai por R$ 14.500, e a Trilha 160 por R$ 19.900. Qual delas te interessa?',
  ],
  [/endere[cç]o|onde/i, 'Ficamos na Rua das Oficinas, 120.'],
];

/** No model: canned answers about the demo's shop, chosen by a word of the last message. */
export function improvise({ messages, tools }: Conversation): Turn {
  const last = messages.at(-1)?.content ?? '';
  const customers = last.match(/(?<=^Customer: ).*/gm) ?? [last];
  if (messages[0]?.content.startsWith('Summarise'))
    return {
      content: `Resumo simulado.\nO cliente começou com: “${customers[0]}”\nPor último, disse: “${customers.at(-1)}”`,
    };

  const question = customers.at(-1) ?? '';
  const tool = tools?.[0]?.function.name;
  if (tool && WANTS_A_PERSON.test(question)) return { content: 'Claro! Já chamo alguém da equipe.', tool };
  const otherwise = tool
    ? 'Sou a assistente virtual. Posso falar de preços, financiamento, revisões e horários, ou chamar um atendente.'
    : 'Obrigado por avisar! Vou verificar e já te retorno.';
  return { content: ANSWERS.find(([words]) => words.test(question))?.[1] ?? otherwise };
}
