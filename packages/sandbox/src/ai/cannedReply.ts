import { cannedTask, quotePassage } from './cannedTasks.ts';

export interface ModelReply {
  content?: string;
  /** The name of a tool to call. */
  tool?: string;
  /** Its arguments. A string is sent as it is. */
  input?: object | string;
  /** Other calls in the same turn. */
  moreCalls?: { tool: string; input?: object | string }[];
  isCutShort?: boolean;
  /** In place of the tokens that the fake counts. */
  usage?: object | null;
}

interface Conversation {
  messages: { role: string; content: string }[];
  tools?: { function: { name: string } }[];
}

const WANTS_A_PERSON = /atendente|humano|pessoa|vendedor|human|person|agent/i;

const SMALL_TALK = /tudo (bem|bom)|ajudar?\?/i;

const ASKS_A_PRICE = /pre[cç]o|quanto|valor/i;
const PRICE_TOOL = 'search_motorcycles';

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
  [/endere[cç]o|onde/i, 'Ficamos na Rua das Oficinas, 120.'],
];

/** No model: a line of a passage that it was shown, or else a canned answer about the demo's shop, chosen by a word of the last message. */
export function cannedReply({ messages, tools }: Conversation): ModelReply {
  const last = messages.at(-1)?.content ?? '';
  const customers = last.match(/(?<=^Customer: ).*/gm) ?? [last];
  const instructions = messages[0]?.content ?? '';
  if (instructions.startsWith('Summarise'))
    return {
      content: `Resumo simulado.\nO cliente começou com: “${customers[0]}”\nPor último, disse: “${customers.at(-1)}”`,
    };

  const canned = cannedTask(instructions, last);
  if (canned) return { content: canned };

  const question = customers.at(-1) ?? '';
  if (messages.at(-1)?.role === 'tool') return { content: readOutPrices(last) };
  const offered = (name: string) => tools?.find((one) => one.function.name === name)?.function.name;
  const tool = offered('transfer_to_human');
  if (tool && WANTS_A_PERSON.test(question)) return { content: 'Claro! Já chamo alguém da equipe.', tool };
  const quoted = quotePassage(instructions, question);
  if (quoted) return { content: quoted };
  if (offered(PRICE_TOOL) && ASKS_A_PRICE.test(question)) return { tool: PRICE_TOOL };
  const known = ANSWERS.find(([words]) => words.test(question))?.[1];
  if (!known && offered('cannot_answer') && question.includes('?') && !SMALL_TALK.test(question))
    return {
      tool: 'cannot_answer',
      input: { summary: 'Resumo simulado: a pergunta não está nos documentos.' },
    };
  const otherwise = tool
    ? 'Sou a assistente virtual. Posso falar de preços, financiamento, revisões e horários, ou chamar um atendente.'
    : 'Obrigado por avisar! Vou verificar e já te retorno.';
  return { content: known ?? otherwise };
}

function readOutPrices(found: string): string {
  const { motorcycles } = JSON.parse(found) as { motorcycles: { name: string; price: string }[] };
  return [...motorcycles.map(({ name, price }) => `${name}: ${price}`), 'Qual delas te interessa?'].join(
    '\n',
  );
}
