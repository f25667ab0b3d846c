import { isLessThan, paymentOptionsOf, roundMoney, writeMoney, type Offer } from '@balcao/contracts';
import { z } from 'zod';
import { Queue } from '../../accounts/queues/index.ts';
import { companyToday, readSettings } from '../../accounts/settings/index.ts';
import { lookup, type Preparation } from '../../ai/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { allOf, contains, query, sql, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { AiConfiguration, Motorcycle, plainTextOf } from '../catalogue/index.ts';
import { promotionOn, readOffer } from './readOffer.ts';

// Nothing here selects a minimum price, and no tool takes a price that could be tried against one.

const MOST_LISTED = 30;
/** With no more matches than this, each comes with its descriptions. */
const MOST_DESCRIBED = 3;
const LONGEST_DESCRIPTION = 4000;

const RULE =
  'Take every motorcycle’s price, instalment and promotion from the catalogue tools, and look it up again for each answer: one from earlier in the conversation may have changed. Never work one out, guess one or offer a discount: if the tools cannot tell, say that a seller will. Say that instalments are a simulation, subject to credit approval.';

/** Adds the company's AI configurations and its catalogue to what a prompt knows. */
export async function addCatalogueTools({ actor, prompt, notes, lookups }: Preparation): Promise<void> {
  const { companyId } = actor;
  if ((await readSettings(actor)).dealership !== 'enabled') return;
  const configurations = await AiConfiguration.findAll({
    where: { companyId },
    include: [Queue],
    order: ['id'],
  });
  for (const { queue, titulo, modulo, descricaoPrompt, fileText } of configurations) {
    if (queue && (queue.promptId === prompt.id || queue.id === prompt.queueId))
      notes.push([`## ${titulo} (${modulo})`, descricaoPrompt, fileText].filter(Boolean).join('\n'));
  }
  if ((await Motorcycle.count({ where: { companyId, active: true } })) === 0) return;
  notes.push(RULE);
  lookups.push(...lookupsFor(actor));
}

const lookupsFor = (actor: Actor) => [
  lookup({
    name: 'search_motorcycles',
    description: 'Find motorcycles on sale, with their prices and current promotions.',
    input: z.object({
      words: z.string().max(200).nullish().describe("From the model's name. Leave out to list all."),
    }),
    find: ({ words }) =>
      listMotorcycles(actor, allOf(...(words?.match(/\S+/g) ?? []).map((word) => contains(sql`name`, word)))),
  }),
  lookup({
    name: 'list_promotions',
    description: 'List the motorcycles that have a promotion today.',
    input: z.object({}),
    find: async () => listMotorcycles(actor, sql`${promotionOn(await companyToday(actor))} IS NOT NULL`),
  }),
  lookup({
    name: 'quote_motorcycle',
    description: 'Work out what a motorcycle costs in cash, by card, financed and by consortium.',
    input: z.object({
      motorcycleId: z.int().describe('From search_motorcycles.'),
      downPayment: z.number().min(0).nullish().describe('In reais.'),
    }),
    find: ({ motorcycleId, downPayment }) => simulate(actor, motorcycleId, downPayment ?? 0),
  }),
];

type Listed = Pick<Motorcycle, 'id' | 'name' | 'value' | 'description' | 'fullDescription'> &
  Pick<Offer, 'promotion'> & { count: number };

async function listMotorcycles(actor: Actor, condition: Sql) {
  const found = await query<Listed>(sql`
    SELECT id, name, value, description, full_description, ${promotionOn(await companyToday(actor))} AS promotion, count(*) OVER ()
    FROM motorcycles WHERE company_id = ${actor.companyId} AND active AND ${condition} ORDER BY fold(name), id LIMIT ${MOST_LISTED}`);
  const describe = ({ description, fullDescription }: Listed) =>
    plainTextOf(`${description}<br>${fullDescription}`).slice(0, LONGEST_DESCRIPTION).toWellFormed();
  return {
    matches: found[0]?.count ?? 0,
    motorcycles: found.map((one) => ({
      id: one.id,
      name: one.name,
      price: writeMoney(one.value),
      promotion: promotionOf(one),
      description: found.length <= MOST_DESCRIBED ? describe(one) : undefined,
    })),
  };
}

const promotionOf = ({ promotion }: Pick<Offer, 'promotion'>) =>
  promotion && {
    title: promotion.title,
    terms: promotion.description,
    forCash: promotion.descriptioSight,
    lastDay: promotion.endDate,
  };

async function simulate(actor: Actor, motorcycleId: number, downPayment: number) {
  const offer = await readOffer(actor, motorcycleId);
  const { name, value: price } = offer.motorcycle;
  if (isLessThan(price, downPayment)) throw new AppError('ERR_DOWN_PAYMENT_OVER_PRICE');
  const options = paymentOptionsOf(offer, { price, downPayment: roundMoney(downPayment) });
  return {
    name,
    price: writeMoney(price),
    promotion: promotionOf(offer),
    // A seller sees the warning on a mistyped table. A customer would only see the figure.
    options: options
      .filter(({ isAbsurd }) => !isAbsurd)
      .map((option) => ({
        kind: option.kind,
        name: option.name || undefined,
        downPayment: writeMoney(option.downPayment),
        installments: option.installments,
        installment: writeMoney(option.installment),
        total: writeMoney(option.total),
        letterOfCredit: option.credit && writeMoney(option.credit),
      })),
  };
}
