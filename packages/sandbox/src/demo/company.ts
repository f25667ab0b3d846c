import {
  authenticate,
  connectionService,
  createFirstAdministrator,
  Plan,
  queueService,
  signInAs,
  userService,
  type User,
  type UserActor,
} from '@balcao/core';

const PASSWORD = 'Demo1234';

export const DEMO_NUMBER = '5511930001234';
export const DEMO_CONNECTION = 'Loja Centro';

export type DemoCompany = Awaited<ReturnType<typeof createDemoCompany>>;
export type StaffMember = keyof DemoCompany['staff'];
export type QueueName = keyof DemoCompany['queues'];

const actAs = async (user: User): Promise<UserActor> => authenticate((await signInAs(user, 'desktop')).token);

export async function createDemoCompany() {
  const founder = await createFirstAdministrator({
    companyName: 'Duas Rodas Motos',
    name: 'Ester Campos',
    email: 'admin@demo.test',
    password: PASSWORD,
  });
  if (!founder) throw new Error('The demo needs an empty database');
  await Plan.update({ name: 'Completo', users: 50, connections: 50, queues: 50 }, { where: {} });
  const admin = await actAs(founder);

  const addQueue = async (name: string, color: string, orderQueue: number) =>
    (await queueService.create(admin, { name, color, orderQueue })).id;
  const queues = {
    sales: await addQueue('Vendas', '#2aa463', 1),
    workshop: await addQueue('Oficina', '#e57722', 2),
    finance: await addQueue('Financeiro', '#3584e4', 3),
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
  return { companyId: admin.companyId, connectionId, queues, staff };
}
