import { callTerms } from '@balcao/contracts';
import {
  changeSetting,
  createApiKey,
  integrationService,
  panelService,
  queueService,
  ruleService,
} from '@balcao/core';
import { COMPANY_ASAAS_KEY } from '../payments/asaasBills.ts';
import type { DemoCompany } from './company.ts';

/** Two queues that answer by themselves, and a flow in n8n that nothing uses yet. */
export async function seedIntegrations({ staff: { admin } }: DemoCompany, sandboxUrl: string) {
  await integrationService.create(admin, {
    type: 'n8n',
    name: 'Leads para o CRM',
    urlN8N: `${sandboxUrl}/n8n/webhook/leads`,
  });
  const { id: integrationId } = await integrationService.create(admin, {
    type: 'typebot',
    name: 'Agendamento de revisão',
    urlN8N: `${sandboxUrl}/typebot`,
    typebotSlug: 'revisao',
    typebotExpires: 30,
    typebotKeywordFinish: 'encerrar',
    typebotKeywordRestart: 'recomeçar',
    typebotUnknownMessage: 'Não entendi. Escolha uma das opções.',
  });
  await changeSetting(admin, 'asaas', COMPANY_ASAAS_KEY);
  await seedOtherSystems(admin);
  await panelService.create(admin, { name: 'Pedidos', url: `${sandboxUrl}/orders`, height: 200 });

  const booking = {
    name: 'Agenda da oficina',
    color: '#8a88f0',
    orderQueue: 8,
    integrationId,
    autoStart: true,
  };
  const bills = { name: '2ª via de boleto', color: '#3db9bd', orderQueue: 9, sendsBillCopy: true };
  return [(await queueService.create(admin, booking)).id, (await queueService.create(admin, bills)).id];
}

/** Nobody is shown the keys' tokens: rotate one to try it. */
async function seedOtherSystems(admin: DemoCompany['staff']['admin']): Promise<void> {
  await createApiKey(admin, {
    name: 'ERP',
    permissions: ['contacts.read', 'contacts.manage', 'deals.manage'],
  });
  await createApiKey(admin, { name: 'Loja virtual', permissions: ['messages.send'], callsPerMinute: 600 });
  await ruleService.create(admin, {
    name: 'Formulário do site',
    trigger: { type: 'webhook', afterSeconds: 0, ...callTerms.parse({}) },
    actions: [
      { action: 'ticket.return', input: {} },
      { action: 'ticket.note', input: { text: 'Pelo site: {{data.mensagem|sem mensagem}}' } },
      {
        action: 'message.send',
        input: { text: 'Oi, {{firstName}}! Recebemos seu contato e já vamos te atender.' },
      },
    ],
  });
}
