import { INVOICE_DAYS, priceOf, writeDay, writeMoney, type Subscription } from '@balcao/contracts';
import { Button, Paper, Stack, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { useUser } from '../../../client/index.ts';
import { Page, useTexts } from '../../../ui/index.ts';
import { useCheckout } from './checkout/useCheckout.tsx';
import { Facts } from './Facts.tsx';
import { StorageMeter } from './StorageMeter.tsx';
import { texts } from './texts.ts';
import { useBillingStatus } from './useSubscription.ts';
import { WithSubscription } from './WithSubscription.tsx';

export default function SubscriptionPage() {
  const t = useTexts(texts);
  return (
    <Page title={t('subscription')} description={t('subscriptionDescription')} width={520}>
      <WithSubscription>{(subscription) => <Summary subscription={subscription} />}</WithSubscription>
    </Page>
  );
}

function Summary({ subscription: { email, isTrial, invoice, storage } }: { subscription: Subscription }) {
  const t = useTexts(texts);
  const { plan, dueDate, recurrence: agreed } = useUser().company;
  const daysLeft = useBillingStatus().data?.daysLeft ?? undefined;
  const checkout = useCheckout();
  const recurrence = invoice?.recurrence ?? agreed;
  const isBilled = dueDate !== null && plan.value > 0;
  // A free plan's due date locks like any other, and only a super can move it.
  const unbilled = dueDate ? 'askSupport' : 'nothingToPay';
  return (
    <Paper variant="outlined" sx={{ display: 'grid', gap: 5, p: 5, borderRadius: '10px' }}>
      <Facts
        facts={[
          [t('plan'), plan.name],
          [t(recurrence), isBilled ? writeMoney(priceOf(plan.value, recurrence)) : undefined],
          [t('dueDate'), dueDate ? writeDay(dueDate) : t('noDueDate')],
          [
            t(isTrial ? 'trialDaysLeft' : 'daysLeft'),
            daysLeft === undefined ? undefined : String(Math.max(daysLeft, 0)),
          ],
          [t('billingEmail'), email],
        ]}
      />
      <StorageMeter {...storage} />
      {!invoice && (
        <Typography color="textSecondary">
          {t(isBilled ? 'invoiceLater' : unbilled, { days: INVOICE_DAYS })}
        </Typography>
      )}
      <Stack direction="row" sx={{ justifyContent: 'flex-end', gap: 2 }}>
        <Button component={Link} to="/financeiro">
          {t('seeInvoices')}
        </Button>
        <Button variant="contained" disabled={!invoice} onClick={() => invoice && checkout.open(invoice)}>
          {t(isTrial ? 'subscribe' : 'renew')}
        </Button>
      </Stack>
      {checkout.dialog}
    </Paper>
  );
}
