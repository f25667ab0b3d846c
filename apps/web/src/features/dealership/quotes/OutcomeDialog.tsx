import { api, quoteStatuses, type Quote } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { ApiError, call } from '../../../client/index.ts';
import {
  changedFields,
  FieldRow,
  FormDialog,
  Notice,
  optionsOf,
  RetryNotice,
  SelectField,
  toast,
  useDates,
  useTexts,
} from '../../../ui/index.ts';
import { QuoteText } from './QuoteText.tsx';
import { texts } from './texts.ts';

interface Props {
  quote: Quote;
  reread: () => Promise<Quote | undefined>;
  onClose: () => void;
}

const draftOf = ({ status, seller, store }: Quote) => ({
  status,
  sellerId: seller?.id ?? null,
  storeId: store?.id ?? null,
});

export function OutcomeDialog({ quote, reread, onClose }: Props) {
  const t = useTexts(texts);
  const dates = useDates();
  const { id, origin } = quote;
  // `quote` follows live events, which the fields do not.
  const [seen, setSeen] = useState(quote);

  async function showConflict(error: unknown): Promise<never> {
    const latest = error instanceof ApiError && error.code === 'ERR_QUOTE_CHANGED' && (await reread());
    if (!latest) throw error;
    setSeen(latest);
    throw new Error(t('changed', { outcome: t(latest.status) }));
  }

  return (
    <FormDialog
      title={quote.motorcycleName}
      schema={api.quotes.decide.body}
      initial={draftOf(seen)}
      width={560}
      onSubmit={async (values) => {
        const body = { ...values, revision: seen.revision };
        await call(api.quotes.decide, { params: { id }, body }).catch(showConflict);
        await reread();
        toast(t('saved'));
      }}
      onClose={onClose}
    >
      <OutcomeFields quote={seen} />
      <Typography color="textSecondary">
        {t('sentOn', { date: dates.dateTime(quote.createdAt) })}
        {origin !== 'direct' && ` · ${t(origin, { name: quote.originName })}`}
      </Typography>
      <QuoteText body={quote.body} />
    </FormDialog>
  );
}

async function readTeam() {
  const [{ sellers }, { stores }] = await Promise.all([
    call(api.sellers.list, { query: {} }),
    call(api.stores.list, { query: {} }),
  ]);
  return { sellers, stores };
}

/** Those that are active, and the one that the quote already has. */
const choosable = (
  rows: { id: number; name: string; isActive: boolean }[] = [],
  current: Quote['seller'],
) => [...(current ? [current] : []), ...rows.filter(({ id, isActive }) => isActive && id !== current?.id)];

function OutcomeFields({ quote }: { quote: Quote }) {
  const t = useTexts(texts);
  const { getValues, setValue } = useFormContext();
  const isVoid = useWatch<Quote, 'status'>({ name: 'status' }) === 'void';
  const query = useQuery({ queryKey: ['salesTeam'], queryFn: readTeam });
  const stores = choosable(query.data?.stores, quote.store);

  // After a conflict, what was left untouched here takes the colleague's value.
  const former = useRef(quote);
  useEffect(() => {
    const mine = changedFields(getValues(), draftOf(former.current));
    for (const [name, value] of Object.entries(draftOf(quote))) if (!(name in mine)) setValue(name, value);
    former.current = quote;
  }, [quote, getValues, setValue]);

  function followSeller(sellerId: unknown) {
    const storeId = query.data?.sellers.find(({ id }) => id === sellerId)?.storeId;
    if (stores.some(({ id }) => id === storeId)) setValue('storeId', storeId);
  }

  return (
    <>
      <FieldRow>
        <SelectField
          name="status"
          label={t('outcome')}
          autoFocus
          options={quoteStatuses.map((value) => ({ value, label: t(value) }))}
        />
        <SelectField
          name="sellerId"
          label={t('seller')}
          options={optionsOf(choosable(query.data?.sellers, quote.seller), t('none'))}
          onChosen={followSeller}
        />
        <SelectField name="storeId" label={t('store')} options={optionsOf(stores, t('none'))} />
      </FieldRow>
      {isVoid && <Notice tone="info">{t('voidHint')}</Notice>}
      <RetryNotice query={query} />
    </>
  );
}
