import {
  DEFAULT_STORAGE_GIGABYTES,
  planFlags,
  planQuantities,
  plans,
  writeMoney,
  type Plan,
} from '@balcao/contracts';
import { Typography } from '@mui/material';
import { Package } from 'lucide-react';
import { useLanguage } from '../../../../client/index.ts';
import {
  FieldRow,
  Pill,
  ResourcePage,
  sharedTexts,
  SwitchField,
  TextField,
  useTexts,
} from '../../../../ui/index.ts';
import { texts } from './texts.ts';

export default function PlansTab() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const language = useLanguage();

  function featuresOf(plan: Plan): string {
    const included = planFlags.filter((flag) => plan[flag]);
    if (included.length === planFlags.length) return t('allFeatures');
    return included.map((flag) => t(flag)).join(', ') || t('noFeatures');
  }

  return (
    <ResourcePage
      inTab
      resource={plans}
      texts={texts}
      icon={<Package />}
      nameOf={({ name }) => name}
      columns={[
        {
          header: shared('name'),
          cell: ({ name, isPublic }) => (
            <>
              {name}
              {isPublic && <Pill>{t('isPublic')}</Pill>}
            </>
          ),
        },
        { header: t('value'), cell: ({ value }) => writeMoney(value), width: 130 },
        ...planQuantities.map((quantity) => ({
          header: t(quantity),
          cell: (plan: Plan) => plan[quantity],
          width: 104,
          wideOnly: true,
        })),
        {
          header: t('storage'),
          cell: ({ storageGigabytes }) => `${storageGigabytes.toLocaleString(language)} GB`,
          width: 112,
          wideOnly: true,
        },
        {
          header: t('features'),
          cell: (plan) => <Typography color="textSecondary">{featuresOf(plan)}</Typography>,
        },
      ]}
      draftOf={(plan) => ({
        name: plan?.name ?? '',
        value: (plan?.value ?? 0).toFixed(2).replace('.', ','),
        isPublic: plan?.isPublic ?? true,
        storageGigabytes: plan?.storageGigabytes ?? DEFAULT_STORAGE_GIGABYTES,
        ...Object.fromEntries(planQuantities.map((quantity) => [quantity, plan?.[quantity] ?? 0])),
        ...Object.fromEntries(planFlags.map((flag) => [flag, plan?.[flag] ?? true])),
      })}
      fields={PlanFields}
    />
  );
}

function PlanFields() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  return (
    <>
      <FieldRow>
        <TextField name="name" label={shared('name')} autoFocus />
        <TextField
          name="value"
          label={t('value')}
          startAdornment="R$"
          inputProps={{ inputMode: 'decimal' }}
        />
      </FieldRow>
      <FieldRow>
        {planQuantities.map((quantity) => (
          <TextField
            key={quantity}
            name={quantity}
            label={t(quantity)}
            hint={t('zeroIsNone')}
            type="number"
          />
        ))}
      </FieldRow>
      <TextField
        name="storageGigabytes"
        label={`${t('storage')} (GB)`}
        hint={t('storageHint')}
        type="number"
        inputProps={{ step: 'any' }}
      />
      <SwitchField name="isPublic" label={t('isPublic')} hint={t('isPublicHint')} />
      <Typography variant="h2" component="h3">
        {t('features')}
      </Typography>
      {planFlags.map((flag) => (
        <SwitchField key={flag} name={flag} label={t(flag)} />
      ))}
    </>
  );
}
