import { centavosOf, fromCentavos } from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { Charge } from './Charge.ts';
import { Invoice } from './Invoice.ts';
import { publishInvoicesChanged } from './issueInvoices.ts';
import { payInvoice, refundInvoice } from './payInvoice.ts';
import type { Movements } from './providers/provider.ts';

/** In centavos. */
export const balanceOf = ({ received, refunded }: Charge): number =>
  centavosOf(received) - centavosOf(refunded);

/** Totals only grow, so an answer that is late or empty undoes nothing. */
const totalOf = (amounts: string[], known: string) =>
  fromCentavos(
    Math.max(
      amounts.reduce((sum, amount) => sum + centavosOf(amount), 0),
      centavosOf(known),
    ),
  );

/** Brings the charge, its invoice and the due date in line with what the provider says. */
export const settleCharge = (charge: Charge, { received, refunded }: Movements): Promise<void> =>
  withCompanyLock(systemOf(charge), async () => {
    await charge.reload();
    charge.set({
      received: totalOf(received, charge.received),
      refunded: totalOf(refunded, charge.refunded),
    });
    if (!charge.changed()) return;
    const isTakenBack = charge.isApplied && balanceOf(charge) <= 0;
    if (isTakenBack) charge.isApplied = false;
    await charge.save();
    publishInvoicesChanged(charge.companyId);

    const invoice = await Invoice.findByPk(charge.invoiceId, { rejectOnEmpty: true });
    if (invoice.status === 'paid' && !isTakenBack) return;
    // Of an invoice paid twice, either payment may be the one that was given back.
    const all = await Charge.findAll({ where: { invoiceId: invoice.id }, order: ['id'] });
    const enough = all.find((one) => balanceOf(one) >= centavosOf(one.value));
    if (isTakenBack) await refundInvoice(invoice, { isQuiet: enough !== undefined });
    if (enough) await payInvoice(invoice, await enough.update({ isApplied: true }));
  });
