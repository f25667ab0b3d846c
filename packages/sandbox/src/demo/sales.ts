import { addDays, defaultSettings, todayIn } from '@balcao/contracts';
import {
  changePaymentAccount,
  config,
  Connection,
  Contact,
  createDeal,
  DAY,
  Deal,
  firstStageOf,
  MINUTE,
  now,
  paymentAccountChanged,
  pipelineService,
  productService,
  query,
  saveDeal,
  sql,
  trackedLinkService,
} from '@balcao/core';
import { DEMO_CONNECTION, PASSWORD, type DemoCompany } from './company.ts';
import { demoClock } from './demoClock.ts';
import { COMPANY_CLIENT, EFI_CLIENT } from '../payments/fakeEfi.ts';

const PRODUCTS: [name: string, price: string][] = [
  ['Capacete fechado', '389.90'],
  ['Revisão completa', '350.00'],
  ['Baú de 45 litros', '429.00'],
  ['Jogo de pneus', '780.00'],
  ['Rastreador com instalação', '590.00'],
];
const LINKS: [name: string, text: string][] = [
  ['Bio do Instagram', 'Olá! Vim pelo Instagram.'],
  ['Panfleto do feirão', 'Olá! Vi o panfleto do feirão.'],
];
const LOSS_REASONS = ['Preço', 'Crédito recusado', 'Preço', 'Comprou em outra loja', 'Parou de responder'];
const NEXT_STEPS = ['Ligar para o cliente', 'Enviar a simulação', 'Agendar o test ride'];
const SERVICE_DEALS = 36;

/** Call it after the quotes, whose deals it spreads over the funnel. */
export async function seedSales(company: DemoCompany): Promise<void> {
  const { companyId, staff } = company;
  const { admin } = staff;
  await changePaymentAccount(admin, {
    provider: 'efi',
    pixKey: 'loja@demo.test',
    clientId: COMPANY_CLIENT,
    clientSecret: EFI_CLIENT.secret,
    certificate: config().EFI_CERTIFICATE,
    currentPassword: PASSWORD,
  });
  await query(
    sql`DELETE FROM alerts WHERE company_id = ${companyId} AND kind = ${paymentAccountChanged.name}`,
  );
  await query(sql`DELETE FROM jobs WHERE name = 'deliverMail' AND payload::text LIKE '%loja@demo.test%'`);
  for (const [name, price] of PRODUCTS) await productService.create(admin, { name, price });
  const { id: whatsappId } = await Connection.findOne({
    where: { companyId, name: DEMO_CONNECTION },
    rejectOnEmpty: true,
  });
  const links = [];
  for (const [name, text] of LINKS)
    links.push(await trackedLinkService.create(admin, { name, text, whatsappId }));

  const { pipelineId } = await firstStageOf(admin);
  await spreadOver(company, (await pipelineService.show(admin, pipelineId)).stages);
  const stages = ['Pedido', 'Orçado', 'Agendado'].map((name) => ({ name }));
  const workshop = await pipelineService.create(admin, { name: 'Oficina e acessórios', stages });

  const contacts = await Contact.findAll({
    where: { companyId, isGroup: false },
    order: [['id', 'DESC']],
    limit: SERVICE_DEALS,
  });
  for (const [n, { id: contactId }] of contacts.entries()) {
    const [name, price] = PRODUCTS[n % PRODUCTS.length] as [string, string];
    const minutesAgo = (n * DAY * 0.7) / MINUTE + 90;
    demoClock.goTo(minutesAgo);
    const stageId = workshop.stages[n % stages.length]?.id;
    const deal = await createDeal(n % 3 ? staff.agent : staff.supervisor, {
      contactId,
      stageId,
      title: name,
      items: [{ name, price, quantity: 1 }],
    });
    const link = links[n % 5];
    if (link) await deal.update({ origin: 'link', originId: String(link.id), originName: link.name });
    demoClock.goTo(minutesAgo * 0.8);
    if (n % 7 === 6) await saveDeal(admin, deal, { status: 'lost', lostReason: 'Preço' });
    else if (n % 2 === 1) {
      await saveDeal(admin, deal, { status: 'won' });
      await query(
        sql`INSERT INTO deal_payments (company_id, deal_id, amount, created_at) VALUES (${companyId}, ${deal.id}, ${price}, ${now()})`,
      );
    }
  }
  demoClock.goTo(0);
}

async function spreadOver({ companyId }: DemoCompany, stages: { id: number }[]): Promise<void> {
  const today = todayIn(defaultSettings.timeZone, now());
  for (const [n, deal] of (await Deal.findAll({ where: { companyId }, order: ['id'] })).entries()) {
    const visitedStageIds = stages.slice(0, 1 + (((n * 5) % 7) % stages.length)).map(({ id }) => id);
    const hasStep = deal.status === 'open' && n % 4 !== 0;
    await deal.update({
      visitedStageIds,
      stageId: visitedStageIds.at(-1),
      lostReason: deal.status === 'lost' ? LOSS_REASONS[n % LOSS_REASONS.length] : '',
      nextStep: hasStep ? NEXT_STEPS[n % NEXT_STEPS.length] : '',
      nextStepOn: hasStep ? addDays(today, (n % 9) - 2) : null,
    });
  }
  // Sales take from a few hours to a few weeks.
  await query(
    sql`UPDATE deals SET created_at = created_at - (id * id % 23) * interval '20 hours' WHERE company_id = ${companyId} AND status <> 'open'`,
  );
}
