import { ruleService, sequenceService } from '@balcao/core';
import type { DemoCompany } from './company.ts';

const HOURS = 3600;
const DAYS = 24 * HOURS;

/** The rules that write to customers are off, to be rehearsed on the demo's last week. */
export async function seedRules({ staff: { admin }, tags }: DemoCompany): Promise<void> {
  const { id: sequenceId } = await sequenceService.create(admin, {
    name: 'Depois da proposta',
    isOn: true,
    steps: [
      {
        afterSeconds: DAYS,
        text: '{{ms}}, {{firstName}}! Conseguiu ver a proposta? Posso tirar alguma dúvida.',
      },
      { afterSeconds: 2 * DAYS, text: 'Que tal um test ride esta semana? É só me dizer o melhor dia.' },
      {
        afterSeconds: 4 * DAYS,
        text: 'Vou deixar sua proposta guardada, {{firstName}}. Quando quiser, é só chamar.',
      },
    ],
  });
  await ruleService.create(admin, {
    name: 'Quem quer dar a moto na troca',
    isOn: true,
    trigger: { type: 'event', event: 'message.received', afterSeconds: 0 },
    filter: { all: [{ field: 'message.text', op: 'contains', value: 'moto troca' }] },
    actions: [{ action: 'contact.tag', input: { tagId: tags.Troca } }],
  });
  await ruleService.create(admin, {
    name: 'Retomar quem sumiu',
    trigger: { type: 'customerSilent', afterSeconds: HOURS },
    actions: [
      { action: 'message.send', input: { text: 'Oi, {{firstName}}! Ainda posso ajudar?' } },
      { action: 'sequence.start', input: { sequenceId } },
    ],
  });
  await ruleService.create(admin, {
    name: 'Negócio parado',
    trigger: { type: 'inStage', stageId: null, afterSeconds: 3 * DAYS },
    filter: { all: [{ field: 'deal.value', op: 'atLeast', value: 10_000 }] },
    actions: [{ action: 'ticket.note', input: { text: 'Este negócio está há três dias na mesma etapa.' } }],
  });
}
