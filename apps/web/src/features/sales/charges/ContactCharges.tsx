import {
  api,
  can,
  centavosOf,
  fromCentavos,
  writeMoney,
  type ChargeStatus,
  type ShownCharge,
} from '@balcao/contracts';
import { Box, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Ban, CircleCheck, Copy, RefreshCw, Undo2, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { call, refetch, useLiveEvent, useUser } from '../../../client/index.ts';
import {
  ActionMenu,
  ConfirmDialog,
  copyText,
  FormDialog,
  hairline,
  MoneyField,
  RetryNotice,
  toast,
  toastError,
  useDates,
  useTexts,
  type Action,
} from '../../../ui/index.ts';
import { texts } from './texts.ts';

const tones: Partial<Record<ChargeStatus, string>> = { paid: 'success', underpaid: 'error' };

export default function ContactCharges({ contactId }: { contactId: number }) {
  const t = useTexts(texts);
  const queryKey = ['charges', contactId];
  const enabled = can(useUser(), 'charges.send');
  const query = useQuery({
    queryKey,
    queryFn: () => call(api.charges.list, { query: { contactId } }),
    enabled,
    staleTime: 0,
  });
  useLiveEvent('charge', (event) => void (event.contactId === contactId && refetch(queryKey)));
  if (!query.data?.length) return <RetryNotice query={query} />;
  return (
    <Stack component="section" aria-label={t('charges')} sx={{ gap: 2, p: 4, borderTop: hairline }}>
      <Typography component="h3" sx={{ fontWeight: 600 }}>
        {t('charges')}
      </Typography>
      {query.data.map((charge) => (
        <Row key={charge.id} charge={charge} />
      ))}
    </Stack>
  );
}

function Row({ charge }: { charge: ShownCharge }) {
  const t = useTexts(texts);
  const dates = useDates();
  const { id, value, received, refunded, description, status, code, isConfirmedByHand, createdAt } = charge;
  const settles = can(useUser(), 'charges.confirm') && isConfirmedByHand;
  const [asked, setAsked] = useState<'withdraw' | 'confirm' | 'refund'>();
  const params = { id };
  const close = () => setAsked(undefined);
  const check = () =>
    call(api.charges.check, { params }).then(
      (found) => toast(t('bankSays', { status: t(found.status) })),
      toastError,
    );
  const offer = (
    isOffered: boolean,
    name: keyof typeof texts,
    icon: LucideIcon,
    run: () => unknown,
  ): Action[] => (isOffered ? [{ id: name, label: t(name), icon, group: 'ticket', run }] : []);
  const actions = [
    ...offer(!isConfirmedByHand, 'check', RefreshCw, check),
    ...offer(settles, 'confirm', CircleCheck, () => setAsked('confirm')),
    ...offer(true, 'copy', Copy, () => copyText(code).then(() => toast(t('copied')), toastError)),
    ...offer(status === 'pending', 'withdraw', Ban, () => setAsked('withdraw')),
    ...offer(settles && received > refunded, 'refund', Undo2, () => setAsked('refund')),
  ];
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 2 }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography>
          {received > 0 && received !== value
            ? t('partOf', { received: writeMoney(received), value: writeMoney(value) })
            : writeMoney(value)}
        </Typography>
        <Typography variant="caption" component="p" color="textSecondary" noWrap>
          {[dates.date(createdAt), description].filter(Boolean).join(' · ')}
        </Typography>
      </Box>
      <Typography variant="caption" color={tones[status] ?? 'textSecondary'} sx={{ fontWeight: 500 }}>
        {t(status)}
      </Typography>
      <ActionMenu label={t('actions', { value: writeMoney(value) })} actions={actions} />
      {asked === 'withdraw' && (
        <ConfirmDialog
          title={t('withdraw')}
          text={t(isConfirmedByHand ? 'withdrawByHand' : 'withdrawAtBank')}
          confirmLabel={t('withdraw')}
          onConfirm={() => call(api.charges.cancel, { params })}
          onClose={close}
        />
      )}
      {(asked === 'confirm' || asked === 'refund') && (
        <FormDialog
          title={t(asked)}
          submitLabel={t(asked)}
          width={420}
          schema={api.charges[asked].body}
          initial={{
            value:
              asked === 'confirm'
                ? fromCentavos(Math.max(centavosOf(value) + centavosOf(refunded), centavosOf(received)))
                : received,
          }}
          onSubmit={(body) => call(api.charges[asked], { params, body })}
          onClose={close}
        >
          <MoneyField name="value" label={t(`${asked}Label`)} hint={t(`${asked}Hint`)} autoFocus />
        </FormDialog>
      )}
    </Stack>
  );
}
