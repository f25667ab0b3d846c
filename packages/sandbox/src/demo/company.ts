import {
  authenticate,
  closingReasonService,
  connectionService,
  createFirstAdministrator,
  queueService,
  quickMessageService,
  signInAs,
  tagService,
  userService,
  type User,
  type UserActor,
} from '@balcao/core';
import { seedBilling } from './billing.ts';
import { seedPlatform } from './platform.ts';

export const PASSWORD = 'Demo1234';

const QUICK_MESSAGES = {
  ola: '{{ms}}, {{firstName}}! Como posso ajudar?',
  horario: 'Abrimos de segunda a sexta, das 8h às 18h, e aos sábados até o meio-dia.',
  documentos:
    'Para o financiamento, precisamos de:\n- CNH ou RG\n- comprovante de residência\n- comprovante de renda',
  protocolo: 'O protocolo deste atendimento é {{protocol}}.',
};

export const DEMO_NUMBER = '5511930001234';
export const DEMO_CONNECTION = 'Loja Centro';

export type DemoCompany = Awaited<ReturnType<typeof createDemoCompany>>;
export type StaffMember = keyof DemoCompany['staff'];
export type QueueName = keyof DemoCompany['queues'];
export type TagName = keyof DemoCompany['tags'];

const actAs = async (user: User): Promise<UserActor> => authenticate((await signInAs(user, {})).token);

export async function createDemoCompany() {
  const founder = await createFirstAdministrator({
    companyName: 'Duas Rodas Motos',
    name: 'Ester Campos',
    email: 'admin@demo.test',
    password: PASSWORD,
  });
  if (!founder) throw new Error('The demo needs an empty database');
  const admin = await actAs(founder);
  await seedPlatform(admin);
  await seedBilling(admin, PASSWORD);

  const addQueue = async (name: string, color: string, orderQueue: number, replyTarget: number) =>
    (
      await queueService.create(admin, {
        name,
        color,
        orderQueue,
        replyTarget,
        nextReplyTarget: 2 * replyTarget,
      })
    ).id;
  const queues = {
    sales: await addQueue('Vendas', '#2aa463', 1, 20),
    workshop: await addQueue('Oficina', '#e57722', 2, 30),
    finance: await addQueue('Financeiro', '#3584e4', 3, 120),
  };

  async function hire(name: string, email: string, profile: 'user' | 'supervisor', queueIds: number[]) {
    const { id } = await userService.create(admin, { name, email, password: PASSWORD, profile, queueIds });
    return actAs(await userService.find(admin, id));
  }
  const staff = {
    admin,
    supervisor: await hire('Denise Rocha', 'supervisor@demo.test', 'supervisor', Object.values(queues)),
    agent: await hire('Rui Tavares', 'agent@demo.test', 'user', [queues.sales, queues.workshop]),
  };

  const { id: connectionId } = await connectionService.create(admin, {
    name: DEMO_CONNECTION,
    queueIds: [queues.sales],
    greetingMessage: '{{ms}}, {{firstName}}! Aqui é da Duas Rodas Motos. Já vamos te atender.',
  });
  return {
    companyId: admin.companyId,
    connectionId,
    queues,
    staff,
    ...(await seedInboxLists(admin)),
  };
}

async function seedInboxLists(admin: UserActor) {
  for (const [shortcode, message] of Object.entries(QUICK_MESSAGES)) {
    await quickMessageService.create(admin, { shortcode, message, geral: true });
  }
  const addTag = async (name: string, color: string, kanban: 0 | 1) =>
    (await tagService.create(admin, { name, color, kanban })).id;
  const addReason = async (name: string) => (await closingReasonService.create(admin, { name })).id;
  return {
    tags: {
      Interessado: await addTag('Interessado', '#5ea0ee', 1),
      'Proposta enviada': await addTag('Proposta enviada', '#d9b02c', 1),
      Negociando: await addTag('Negociando', '#4fbd7f', 1),
      'Cliente antigo': await addTag('Cliente antigo', '#8a88f0', 0),
      Troca: await addTag('Troca', '#3db9bd', 0),
      Urgente: await addTag('Urgente', '#e04b4b', 0),
    },
    reasons: {
      'Venda feita': await addReason('Venda feita'),
      'Dúvida respondida': await addReason('Dúvida respondida'),
      'Serviço agendado': await addReason('Serviço agendado'),
    },
  };
}
