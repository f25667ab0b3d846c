import { api, totalOfItems, writeMoney, type Product } from '@balcao/contracts';
import { Autocomplete, Box, OutlinedInput, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useState } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { call } from '../../../client/index.ts';
import { ActionIcon, MoneyField, phone, TextField, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';
import type { DealValues } from './useDeals.ts';

type Values = Required<Pick<DealValues, 'items'>>;

const row = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) 70px 140px auto',
  alignItems: 'start',
  gap: 2,
  [phone]: {
    gridTemplateColumns: '70px minmax(0, 1fr) auto',
    '& > div:first-of-type': { gridColumn: '1 / -1' },
  },
};

/** A deal's value, typed or summed from its items. */
export function DealItems() {
  const t = useTexts(texts);
  const { fields, append, remove } = useFieldArray<Values>({ name: 'items' });
  const items = useWatch<Values, 'items'>({ name: 'items' });
  const [typed, setTyped] = useState('');
  const { data: found } = useQuery({
    queryKey: ['productsOffered', typed],
    queryFn: () => call(api.products.list, { query: { searchParam: typed } }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });

  function add(chosen: Product | string | null) {
    if (chosen)
      append(
        {
          quantity: 1,
          ...(typeof chosen === 'string'
            ? { name: chosen, price: '' }
            : { name: chosen.name, price: chosen.price }),
        },
        { shouldFocus: false },
      );
    setTyped('');
  }

  return (
    <>
      {fields.length === 0 && <MoneyField name="value" label={t('value')} />}
      {fields.map(({ id }, place) => (
        <Box key={id} sx={row}>
          <TextField name={`items.${place}.name`} label={t('product')} />
          <TextField
            name={`items.${place}.quantity`}
            label={t('quantity')}
            mask={(text) => text.replace(/\D/g, '')}
          />
          <MoneyField name={`items.${place}.price`} label={t('price')} />
          <ActionIcon
            label={t('removeItem', { n: place + 1 })}
            icon={X}
            onClick={() => remove(place)}
            sx={{ mt: 6 }}
          />
        </Box>
      ))}
      <Autocomplete<Product, false, false, true>
        freeSolo
        value={null}
        inputValue={typed}
        options={found?.products ?? []}
        filterOptions={(options) => options}
        getOptionKey={(option) => (typeof option === 'string' ? option : option.id)}
        getOptionLabel={(option) =>
          typeof option === 'string' ? option : `${option.name} · ${writeMoney(option.price)}`
        }
        onInputChange={(_event, text, reason) => reason === 'input' && setTyped(text)}
        onChange={(event, chosen) => {
          event.preventDefault();
          add(chosen);
        }}
        renderInput={({ slotProps: { input, htmlInput } }) => (
          <OutlinedInput
            fullWidth
            ref={input.ref}
            placeholder={t('addItem')}
            inputProps={{ ...htmlInput, className: undefined, maxLength: 200, 'aria-label': t('addItem') }}
            sx={{ '&&&': { p: 0 } }}
          />
        )}
      />
      {fields.length > 0 && (
        <Typography align="right" sx={{ fontWeight: 600 }}>
          {t('value')}: {writeMoney(totalOfItems(items))}
        </Typography>
      )}
    </>
  );
}
