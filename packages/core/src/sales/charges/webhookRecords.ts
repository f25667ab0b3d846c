import { customerCharge, deal as dealContract, type DealView } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { dealColumns } from '../deals/index.ts';
import { CustomerCharge } from './CustomerCharge.ts';

type Ids = Partial<Record<'dealId' | 'chargeId', number | null>>;

export async function salesInWebhook({ actor, ids: { dealId, chargeId } }: { actor: Actor; ids: Ids }) {
  const [deal] = dealId
    ? await query<DealView>(sql`SELECT ${await dealColumns(actor)} FROM deals WHERE id = ${dealId}`)
    : [];
  const charge = chargeId ? await CustomerCharge.findByPk(chargeId) : null;
  return {
    ...(dealId !== undefined && { deal: deal ? dealContract.parse(deal) : null }),
    ...(chargeId !== undefined && { charge: charge && customerCharge.parse(charge) }),
  };
}
