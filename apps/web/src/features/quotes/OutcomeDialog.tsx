import { api, quoteStatuses, type Quote } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useFormContext } from 'react-hook-form';
import { call } from '../../client/index.ts';
import {
  FieldRow,
  FormDialog,
  optionsOf,
  RetryNotice,
  SelectField,
  toast,
  useDates,
  useTexts,
} from '../../ui/index.ts';
import { QuoteText } from './QuoteText.tsx';
import { texts } from './texts.ts';

interface Props {
  quote: Quote;
  onSaved: () => Promise<unknown>;
  onClose: () => void;
}

export function OutcomeDialog({ quote, onSaved, onClose }: Props) {
  const t = useTexts(texts);
  const dates = useDates();
  const { id, status, seller, store, origin } = quote;
  return (
    <FormDialog
      title={quote.motorcycleName}
      schema={api.quotes.decide.body}
      initial={{ status, sellerId: seller?.id ?? null, storeId: store?.id ?? null }}
      width={560}
      onSubmit={async (body) => {
        await call(api.quotes.decide, { params: { id }, body });
        await onSaved();
        toast(t('saved'));
      }}
      onClose={onClose}
    >
      <OutcomeFields quote={quote} />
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
  const { setValue } = useFormContext();
  const query = useQuery({ queryKey: ['salesTeam'], queryFn: readTeam });
  const stores = choosable(query.data?.stores, quote.store);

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
      <RetryNotice query={query} />
    </>
  );
}
