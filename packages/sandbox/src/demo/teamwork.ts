import { ME } from '@balcao/contracts';
import {
  changeBranding,
  changeSignInPolicy,
  Contact,
  createTask,
  HOUR,
  invite,
  macroService,
  now,
  savedViewService,
} from '@balcao/core';
import { OIDC_CLIENT } from '../identity/index.ts';
import type { DemoCompany } from './company.ts';

/** Call it after the history is replayed, which makes the contacts that the tasks are about. */
export async function seedTeamwork(company: DemoCompany, sandboxUrl: string): Promise<void> {
  const { admin } = company.staff;
  await seedMacros(company);
  await seedViews(company);
  await seedTasks(company);
  await invite(admin, { uses: 3, queueIds: [company.queues.sales] });
  await changeBranding(company.companyId, { name: 'Duas Rodas' });
  await changeSignInPolicy(admin, { issuer: `${sandboxUrl}/oidc`, ...OIDC_CLIENT });
}

async function seedMacros({ staff: { admin }, queues, tags, reasons }: DemoCompany): Promise<void> {
  await macroService.create(admin, {
    name: 'Passar para a oficina',
    steps: [
      { action: 'message.send', input: { text: '{{firstName}}, vou te passar para a nossa oficina.' } },
      { action: 'ticket.assign', input: { queueId: queues.workshop, userId: undefined } },
    ],
  });
  await macroService.create(admin, {
    name: 'Venda feita',
    steps: [
      { action: 'message.send', input: { text: 'Parabéns pela moto nova, {{firstName}}!' } },
      { action: 'ticket.tag', input: { tagId: tags['Cliente antigo'] } },
      { action: 'ticket.resolve', input: { closingReasonId: reasons['Venda feita'] } },
    ],
  });
}

async function seedViews({ staff: { admin }, tags }: DemoCompany): Promise<void> {
  await savedViewService.create(admin, {
    name: 'Fora da meta',
    filter: { all: [{ field: 'target', op: 'is', value: ['missed'] }] },
    sort: 'longestWait',
    isShared: true,
  });
  await savedViewService.create(admin, {
    name: 'Minhas negociações',
    filter: {
      all: [
        { field: 'user', op: 'is', value: [ME] },
        { field: 'tag', op: 'is', value: [tags.Negociando, tags['Proposta enviada']] },
      ],
    },
    isShared: true,
  });
}

async function seedTasks({ companyId, staff: { admin, supervisor, agent } }: DemoCompany): Promise<void> {
  const inHours = (hours: number) => new Date(now().getTime() + hours * HOUR).toISOString();
  const customer = await Contact.findOne({ where: { companyId, name: 'Marina Albuquerque' } });
  await createTask(admin, {
    title: 'Confirmar a retirada de sábado',
    dueAt: inHours(26),
    contactId: customer?.id,
  });
  await createTask(supervisor, { title: 'Aprovar a escala do mês', dueAt: inHours(3), userId: admin.userId });
  await createTask(admin, { title: 'Fotografar as motos que chegaram', userId: agent.userId });
}
