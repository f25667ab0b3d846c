import { api, checkoutForm, type Invoice, type PixCharge, type Subscription } from '@balcao/contracts';
import { Button, DialogActions, DialogContent, Step, StepLabel, Stepper } from '@mui/material';
import { useState } from 'react';
import { call } from '../../../../client/index.ts';
import { Form, FormError, SubmitButton, useTexts } from '../../../../ui/index.ts';
import { PayerStep } from './PayerStep.tsx';
import { PlanStep } from './PlanStep.tsx';
import { ReviewStep } from './ReviewStep.tsx';
import { texts } from './texts.ts';

const steps = ['details', 'customise', 'review'] as const;

interface Props {
  invoice: Invoice;
  subscription: Subscription;
  onCharged: (charge: PixCharge) => void;
}

/** One form through all the steps, so that going back, or a failure, loses nothing. */
export function Wizard({ invoice, subscription: { payer, needsDocument }, onCharged }: Props) {
  const t = useTexts(texts);
  const [place, setPlace] = useState(0);
  const step = steps[place];
  return (
    <Form
      schema={checkoutForm(needsDocument)}
      initial={{
        invoiceId: invoice.id,
        recurrence: invoice.recurrence,
        firstName: payer.billingName,
        document: payer.billingDocument,
        zipcode: payer.addressZipCode,
        address2: payer.addressStreet,
        district: payer.addressDistrict,
        city: payer.addressCity,
        state: payer.addressState,
        country: payer.addressCountry,
      }}
      onSubmit={async (body) =>
        step === 'review' ? onCharged(await call(api.billing.checkOut, { body })) : setPlace(place + 1)
      }
      sx={{ display: 'flex', flexDirection: 'column', minHeight: 0 }}
    >
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}>
        <Stepper activeStep={place} sx={{ mx: -2, mb: 1 }}>
          {steps.map((name) => (
            <Step key={name} aria-current={name === step && 'step'}>
              <StepLabel>{t(name)}</StepLabel>
            </Step>
          ))}
        </Stepper>
        {step === 'details' && <PayerStep needsDocument={needsDocument} />}
        {step === 'customise' && <PlanStep />}
        {step === 'review' && (
          <>
            <ReviewStep />
            <FormError />
          </>
        )}
      </DialogContent>
      <DialogActions>
        {place > 0 && <Button onClick={() => setPlace(place - 1)}>{t('back')}</Button>}
        <SubmitButton>{t(step === 'review' ? 'pay' : 'next')}</SubmitButton>
      </DialogActions>
    </Form>
  );
}
