import { promptService, queueService } from '@balcao/core';
import type { DemoCompany } from './company.ts';

const INSTRUCTIONS = `Você é a assistente virtual da Duas Rodas Motos. Seja breve e cordial, e chame o cliente de {{firstName}}.

- Abrimos de segunda a sexta, das 8h às 18h, e aos sábados até o meio-dia.
- Financiamos em até 48 vezes, com CNH e comprovantes de residência e de renda.

Não dê descontos. Se o cliente quiser negociar ou falar com alguém, transfira.`;

/** A queue in which the sandbox's fake AI answers. Gives its id. */
export async function addAssistantQueue({ staff: { admin }, queues }: DemoCompany): Promise<number> {
  const prompt = await promptService.create(admin, {
    name: 'Dúvidas da loja',
    prompt: INSTRUCTIONS,
    apiKey: 'sk-sandbox',
    maxTokens: 300,
    queueId: queues.sales,
  });
  const queue = { name: 'Assistente virtual', color: '#9a5fd6', orderQueue: 4, autoStart: true };
  return (await queueService.create(admin, { ...queue, promptId: prompt.id })).id;
}
