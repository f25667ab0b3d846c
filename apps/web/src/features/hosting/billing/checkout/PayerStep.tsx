import { FieldRow, SelectField, TextField, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

const countries = ['BR', 'usa'] as const;

export function PayerStep({ needsDocument }: { needsDocument: boolean }) {
  const t = useTexts(texts);
  return (
    <>
      <TextField name="firstName" label={t('name')} autoComplete="organization" autoFocus />
      {needsDocument && <TextField name="document" label={t('document')} />}
      <TextField name="address2" label={t('street')} hint={t('addressHint')} autoComplete="street-address" />
      <FieldRow>
        <TextField name="district" label={t('district')} autoComplete="address-level3" />
        <TextField name="zipcode" label={t('zipcode')} autoComplete="postal-code" />
      </FieldRow>
      <FieldRow>
        <TextField name="city" label={t('city')} autoComplete="address-level2" />
        <TextField name="state" label={t('state')} autoComplete="address-level1" />
      </FieldRow>
      <SelectField
        name="country"
        label={t('country')}
        options={countries.map((value) => ({ value, label: t(value) }))}
      />
    </>
  );
}
