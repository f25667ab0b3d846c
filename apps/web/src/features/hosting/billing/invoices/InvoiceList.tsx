import { writeDay, writeMoney, type hostedInvoices, type Invoice, type invoices } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { Receipt } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { RowOf } from '../../../../client/index.ts';
import {
  ResourceList,
  rowTints,
  SearchBox,
  useDelayed,
  useTexts,
  type Column,
  type Page,
} from '../../../../ui/index.ts';
import { texts } from '../texts.ts';

const TYPING_PAUSE_MS = 250;

type InvoiceListing = typeof invoices | typeof hostedInvoices;

interface Props<L extends InvoiceListing> {
  listing: L;
  frame: typeof Page;
  description: string;
  /** Comes after the invoice's number. */
  owner?: Column<RowOf<L>>;
  /** The button of an open invoice. */
  action: (invoice: RowOf<L>) => ReactNode;
}

export function InvoiceList<L extends InvoiceListing>({
  listing,
  frame: Frame,
  description,
  owner,
  action,
}: Props<L>) {
  const t = useTexts(texts);
  const [typed, setTyped] = useState('');
  const search = useDelayed(typed.trim(), TYPING_PAUSE_MS);
  return (
    <Frame
      title={t('invoices')}
      description={description}
      tools={<SearchBox value={typed} onChange={setTyped} />}
    >
      <ResourceList
        resource={listing}
        label={t('invoices')}
        columns={[
          { header: t('id'), cell: ({ id }) => id, width: 72, wideOnly: true },
          ...(owner ? [owner] : []),
          { header: t('detail'), cell: ({ detail, recurrence }) => `${detail} · ${t(recurrence)}` },
          { header: t('value'), cell: ({ value }) => writeMoney(value), width: 128 },
          { header: t('dueDate'), cell: ({ dueDate }) => writeDay(dueDate), width: 120 },
          { header: t('status'), cell: (invoice) => <Status invoice={invoice} />, width: 176 },
        ]}
        tintOf={({ isOverdue }) => (isOverdue ? rowTints.red : undefined)}
        actions={(invoice) => invoice.status === 'open' && action(invoice)}
        empty={{ icon: <Receipt />, text: t('empty') }}
        search={search}
        onClearSearch={() => setTyped('')}
      />
    </Frame>
  );
}

const colors = {
  paid: 'success',
  overdue: 'error',
  open: 'textPrimary',
  refunded: 'textSecondary',
  withdrawn: 'textSecondary',
} as const;

function Status({ invoice: { status, isOverdue, strayValue, refundedValue } }: { invoice: Invoice }) {
  const t = useTexts(texts);
  const shown = isOverdue ? 'overdue' : status;
  return (
    <>
      <Typography color={colors[shown]} sx={{ fontWeight: 500 }}>
        {t(shown)}
      </Typography>
      {refundedValue > 0 && (
        <Typography variant="caption" component="p" color="textSecondary">
          {t('partlyRefunded', { value: writeMoney(refundedValue) })}
        </Typography>
      )}
      {strayValue > 0 && (
        <Typography variant="caption" color="warning">
          {t('stray', { value: writeMoney(strayValue) })}
        </Typography>
      )}
    </>
  );
}
