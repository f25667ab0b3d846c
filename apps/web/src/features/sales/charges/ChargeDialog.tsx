import {
  api,
  balanceDue,
  can,
  readMoney,
  writeCharge,
  writeMoney,
  type Deal,
  type Language,
  type ResponseOf,
} from '@balcao/contracts';
import { Box, Button, DialogContent, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { QrCode } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Link } from 'react-router-dom';
import type { z } from 'zod';
import { call, randomId, useUser } from '../../../client/index.ts';
import {
  FieldRow,
  FormDialog,
  hairline,
  Modal,
  MoneyField,
  Notice,
  SelectField,
  TextField,
  useTexts,
} from '../../../ui/index.ts';
import { FormattedText, type ComposerCommandProps } from '../../inbox/messages/index.ts';
import { useContactDeals, useDealTitle } from '../deals/index.ts';
import { texts } from './texts.ts';

type Needs = ResponseOf<typeof api.charges.preview>;
type Values = z.input<typeof api.charges.create.body>;

export default function ChargeDialog(props: ComposerCommandProps) {
  const t = useTexts(texts);
  const maySetUp = can(useUser(), 'security.manage');
  const { ticketId, onClose } = props;
  const { data: needs, error } = useQuery({
    queryKey: ['chargeNeeds', ticketId],
    queryFn: () => call(api.charges.preview, { query: { ticketId } }),
    gcTime: 0,
  });
  if (needs && needs.provider !== 'none') return <ChargeForm {...props} needs={needs} />;
  if (!needs && !error) return null;
  const setUp = !error && maySetUp && (
    <Button component={Link} to="/payment-account" size="small" onClick={onClose}>
      {t('setUp')}
    </Button>
  );
  return (
    <Modal title={t('title')} onClose={onClose}>
      <DialogContent sx={{ pb: 5 }}>
        <Notice tone={error ? 'error' : 'info'} action={setUp}>
          {error?.message ?? t('notSet')}
        </Notice>
      </DialogContent>
    </Modal>
  );
}

/** `350`, `R$ 1.500,00 sinal`, or only words. */
function readArgument(argument: string) {
  const [, amount = '', rest = ''] =
    /^(?:R\$\s*)?([\d.,]+)(?:\s+(?:reais\b)?\s*(.*))?$/is.exec(argument) ?? [];
  const value = readMoney(`R$ ${amount}`);
  // In `2 mil` or `2 pneus 700`, the first number is not the amount.
  return value && !/\d|^(?:mil|k)\b/i.test(rest)
    ? { value, description: rest }
    : { value: '', description: argument };
}

/** A small charge must not win a large deal unless somebody chose that one. */
const dealFor = (deals: Deal[], amount: string | number) =>
  deals.find((deal) => deal.value === 0 || balanceDue(deal) === readMoney(amount));

function ChargeForm({ ticketId, argument, needs, onDone, onClose }: ComposerCommandProps & { needs: Needs }) {
  const t = useTexts(texts);
  const [clientIds] = useState(new Map<string, string>());
  const { data, isFetchedAfterMount } = useContactDeals(needs.contactId);
  if (!isFetchedAfterMount) return null;
  const deals =
    data?.deals.filter(
      ({ status, value, received }) =>
        status === 'open' || (status === 'won' && received > 0 && received < value),
    ) ?? [];
  const typed = readArgument(argument);
  const likeliest = typed.value ? dealFor(deals, typed.value) : deals[0];

  return (
    <FormDialog
      title={t('title')}
      submitLabel={t('send')}
      schema={api.charges.create.body}
      initial={{
        ticketId,
        description: typed.description,
        value: typed.value || (likeliest?.value ? balanceDue(likeliest) : ''),
        dealId: likeliest?.id ?? null,
        document: needs.document,
      }}
      onSubmit={(values) => {
        // A retry of the same terms is the same charge. Other terms are another.
        const terms = JSON.stringify(values);
        const clientId = clientIds.get(terms) ?? randomId();
        clientIds.set(terms, clientId);
        return call(api.charges.create, { body: { ...values, clientId } }).then(onDone);
      }}
      onClose={onClose}
    >
      <FieldRow>
        <MoneyField name="value" label={t('value')} autoFocus />
        <TextField name="description" label={t('description')} />
      </FieldRow>
      {deals.length > 0 && <DealField deals={deals} />}
      {needs.provider === 'asaas' && <TextField name="document" label={t('document')} />}
      <Preview language={needs.language} />
      {needs.provider === 'key' && <Notice tone="info">{t('byHand')}</Notice>}
    </FormDialog>
  );
}

/** It follows the amount until it is chosen by hand. */
function DealField({ deals }: { deals: Deal[] }) {
  const t = useTexts(texts);
  const titleOf = useDealTitle();
  const { setValue } = useFormContext<Values>();
  const [isChosen, setChosen] = useState(false);
  const fitting = dealFor(deals, useWatch<Values, 'value'>({ name: 'value' }))?.id ?? null;
  useEffect(() => {
    if (!isChosen) setValue('dealId', fitting);
  }, [isChosen, fitting, setValue]);
  return (
    <SelectField
      name="dealId"
      label={t('deal')}
      hint={t('dealHint')}
      onChosen={() => setChosen(true)}
      options={[
        { value: null, label: t('newDeal') },
        ...deals.map((deal) => ({ value: deal.id, label: `${titleOf(deal)} · ${writeMoney(deal.value)}` })),
      ]}
    />
  );
}

function Preview({ language }: { language: Language }) {
  const t = useTexts(texts);
  const { value = '', description } = useWatch<Values>();
  return (
    <Box component="section" aria-label={t('preview')}>
      <Typography sx={{ mb: 1, fontWeight: 500 }}>{t('preview')}</Typography>
      <Stack
        direction="row"
        sx={{ gap: 3, p: 3, border: hairline, borderRadius: '10px', bgcolor: 'action.hover' }}
      >
        <Box component={QrCode} sx={{ flexShrink: 0, '&&': { width: 48, height: 48 } }} />
        <FormattedText
          text={writeCharge({ value: readMoney(value) ?? 0, description: description?.trim() }, language)}
        />
      </Stack>
      <Typography variant="caption" color="textSecondary">
        {t('thenTheCode')}
      </Typography>
    </Box>
  );
}
