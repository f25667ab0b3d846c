import { settingsFrom, writeDay, writeQuote, type Offer } from '@balcao/contracts';
import { Box, Link, Skeleton, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useRef, type KeyboardEvent } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useUser } from '../../../../client/index.ts';
import {
  ErrorState,
  Loading,
  MoneyField,
  Notice,
  phone,
  showMoney,
  touch,
  useTexts,
} from '../../../../ui/index.ts';
import { MotorcycleField } from '../../catalogue/index.ts';
import { QuoteText } from '../QuoteText.tsx';
import { Comparison } from './Comparison.tsx';
import { calculateQuote, offerQuery, type QuoteValues } from './draft.ts';
import { texts } from './texts.ts';

export function QuoteFields() {
  const t = useTexts(texts);
  const { setValue, setFocus } = useFormContext<QuoteValues>();
  const values = useWatch<QuoteValues>() as QuoteValues;
  const { data: offer, error, isFetching, refetch } = useQuery(offerQuery(values.motorcycleId));
  const results = useRef<HTMLDivElement>(null);

  function startOver() {
    setValue('price', '');
    setValue('ticked', []);
    // After the picker has closed, or it would put back the text that was typed.
    setTimeout(() => setFocus('downPayment'));
  }

  /** Only from an option does Enter send. */
  function moveOn(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    results.current?.querySelector('input')?.focus();
  }

  return (
    <>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: '2fr 1fr 1fr',
          gap: 4,
          [phone]: { gridTemplateColumns: '1fr 1fr', '& > :first-of-type': { gridColumn: 'span 2' } },
        }}
      >
        <MotorcycleField name="motorcycleId" autoFocus only={({ active }) => active} onChosen={startOver} />
        <MoneyField name="downPayment" label={t('downPayment')} placeholder="0,00" onKeyDown={moveOn} />
        <MoneyField
          name="price"
          label={t('price')}
          placeholder={showMoney(offer?.motorcycle.value)}
          onKeyDown={moveOn}
        />
      </Box>
      <Box ref={results} sx={{ display: 'grid', alignContent: 'start', gap: 3, minHeight: 320 }}>
        {offer && <Results offer={offer} values={values} />}
        {!offer && isFetching && (
          <Loading>
            <Skeleton variant="rounded" height={240} />
          </Loading>
        )}
        {!offer && !isFetching && error && <ErrorState error={error} onRetry={refetch} />}
        {values.motorcycleId === null && (
          <Typography color="textSecondary" sx={{ mt: 30, textAlign: 'center' }}>
            {t('start')}
          </Typography>
        )}
      </Box>
      <Typography variant="caption" color="textSecondary" sx={{ [touch]: { display: 'none' } }}>
        {t('keys')}
      </Typography>
    </>
  );
}

function Results({ offer, values }: { offer: Offer; values: QuoteValues }) {
  const t = useTexts(texts);
  const { botLanguage } = settingsFrom(useUser().company.settings);
  const { deal, options, chosen } = calculateQuote(offer, values);
  const { promotion } = offer;
  return (
    <>
      {promotion && (
        <Notice tone="info">
          <b>{promotion.title}</b> ({t('until', { day: writeDay(promotion.endDate) })}):{' '}
          {promotion.description} {promotion.descriptioSight}{' '}
          {/* The page's security policy loads no picture from elsewhere. */}
          {/^https?:/i.test(promotion.imageUrl) && (
            <Link href={promotion.imageUrl} target="_blank" rel="noreferrer">
              {t('picture')}
            </Link>
          )}
        </Notice>
      )}
      <Comparison options={options} deal={deal} />
      {chosen.length > 0 && (
        <details>
          <Box component="summary" sx={{ py: 1, mb: 1, cursor: 'pointer', fontWeight: 500 }}>
            {t('preview')}
          </Box>
          <QuoteText body={writeQuote(offer, deal.price, chosen, botLanguage)} />
        </details>
      )}
    </>
  );
}
