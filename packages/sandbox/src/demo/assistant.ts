import { promptService, queueService, testQuestionService } from '@balcao/core';
import { replayAssistant } from './assistantHistory.ts';
import type { DemoCompany } from './company.ts';

const INSTRUCTIONS = `Você é a assistente virtual da Duas Rodas Motos. Seja breve e cordial, e chame o cliente de {{firstName}}.

- Abrimos de segunda a sexta, das 8h às 18h, e aos sábados até o meio-dia.
- Financiamos em até 48 vezes, com CNH e comprovantes de residência e de renda.

Não dê descontos. Se o cliente quiser negociar ou falar com alguém, transfira.`;

const TEST_QUESTIONS = [
  { question: 'Em quantas vezes vocês financiam?', facts: ['48 vezes'] },
  { question: 'Quanto custa a assinatura do Clube Duas Rodas?', facts: ['R$ 39,90'] },
  { question: 'Vocês alugam jet ski?', facts: [] },
];

/** A queue in which the sandbox's fake AI answers. Gives its id. */
export async function addAssistantQueue(company: DemoCompany): Promise<number> {
  const { staff, queues, tags } = company;
  const { admin, agent } = staff;
  const prompt = await promptService.create(admin, {
    name: 'Dúvidas da loja',
    prompt: INSTRUCTIONS,
    apiKey: 'sk-sandbox',
    maxTokens: 300,
    queueId: queues.sales,
    fieldKeys: ['email'],
    tagIds: [tags.Interessado, tags.Troca],
    opensDeals: true,
    followUpUserId: agent.userId,
  });
  for (const draft of TEST_QUESTIONS) await testQuestionService.create(admin, draft);
  await replayAssistant(company, prompt);
  const queue = { name: 'Assistente virtual', color: '#9a5fd6', orderQueue: 4, autoStart: true };
  return (await queueService.create(admin, { ...queue, promptId: prompt.id })).id;
}
