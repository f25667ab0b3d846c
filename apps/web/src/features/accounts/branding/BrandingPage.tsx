import {
  accentsOf,
  api,
  brandingDraft,
  can,
  LOGO_MEGABYTES,
  PRODUCT_COLOR,
  PRODUCT_NAME,
  type BrandingChoices,
} from '@balcao/contracts';
import { Box, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { z } from 'zod';
import { callUnchecked, queryClient, reloadUser, useUser } from '../../../client/index.ts';
import {
  changedFields,
  CodeBlock,
  ErrorState,
  FieldRow,
  FileField,
  Form,
  FormError,
  hairline,
  LeaveGuard,
  Page,
  sharedTexts,
  SubmitButton,
  TabbedContent,
  TextField,
  toast,
  useTexts,
  withAttachment,
  type ChosenFile,
} from '../../../ui/index.ts';
import { texts } from './texts.ts';

const schema = brandingDraft.extend({ attachment: z.custom<ChosenFile>() });

const draftOf = ({ name, color: chosen, logoUrl }: BrandingChoices) => ({
  name,
  color: chosen,
  attachment: logoUrl && 'logo.png',
});

const CompanyBranding = () => <BrandingForm whose="companyBrand" />;
const InstallBranding = () => <BrandingForm whose="installBrand" />;

export default function BrandingPage() {
  const t = useTexts(texts);
  const user = useUser();
  const tabs = [
    ...(can(user, 'settings.manage')
      ? [{ name: 'company', label: t('company'), content: CompanyBranding }]
      : []),
    { name: 'install', label: t('install'), content: InstallBranding },
  ];
  return (
    <Page title={t('title')} description={t('description')} width={680}>
      {user.super ? <TabbedContent label={t('title')} tabs={tabs} /> : <CompanyBranding />}
    </Page>
  );
}

function BrandingForm({ whose }: { whose: 'companyBrand' | 'installBrand' }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { show, update } = whose === 'companyBrand' ? api.companyBrand : api.installBrand;
  const { company } = useUser().branding;
  const read = () => callUnchecked(show);
  const { data, error, refetch: retry } = useQuery({ queryKey: [whose], queryFn: read });
  if (!data) return error && <ErrorState error={error} onRetry={retry} />;

  async function save(values: z.input<typeof schema>) {
    const changes = changedFields(values, draftOf(data as BrandingChoices));
    queryClient.setQueryData([whose], await callUnchecked(update, withAttachment(changes)));
    await reloadUser();
    toast(t('saved'));
  }

  return (
    <Form
      key={JSON.stringify(data)}
      schema={schema}
      initial={draftOf(data)}
      onSubmit={save}
      sx={{ display: 'grid', gap: 4, pt: 4 }}
    >
      <LeaveGuard />
      {whose === 'installBrand' && <Typography color="textSecondary">{t('installText')}</Typography>}
      <TextField name="name" label={shared('name')} hint={t('nameHint')} placeholder={PRODUCT_NAME} />
      <FileField
        name="attachment"
        label={t('logo')}
        hint={t('logoHint', { megabytes: LOGO_MEGABYTES })}
        accept="image/png,image/jpeg,image/webp"
      />
      <BrandColor />
      <Preview storedLogo={data.logoUrl} />
      {whose === 'companyBrand' && company && (
        <div>
          <Typography sx={{ mb: 1, fontWeight: 500 }}>{t('link')}</Typography>
          <CodeBlock name={t('link')}>{`${location.origin}/login?company=${company}`}</CodeBlock>
        </div>
      )}
      <FormError />
      <SubmitButton sx={{ justifySelf: 'end' }}>{shared('save')}</SubmitButton>
    </Form>
  );
}

/** What is typed, once it is a whole colour. */
function useChosenColor(): string {
  return brandingDraft.shape.color.safeParse(useWatch({ name: 'color' })).data || PRODUCT_COLOR;
}

function BrandColor() {
  const t = useTexts(texts);
  const { setValue } = useFormContext();
  const picker = (
    <input
      type="color"
      aria-label={t('pick')}
      value={useChosenColor()}
      onChange={({ target }) => setValue('color', target.value, { shouldDirty: true })}
      style={{
        width: 28,
        height: 28,
        flexShrink: 0,
        padding: 0,
        border: 0,
        background: 'none',
        cursor: 'pointer',
      }}
    />
  );
  return (
    <TextField
      name="color"
      label={t('color')}
      hint={t('colorHint')}
      placeholder={PRODUCT_COLOR}
      startAdornment={picker}
      mask={(typed) => typed.replace(/^#?(?=.)/, '#').replace('##', '#')}
      sx={{ width: 160 }}
    />
  );
}

function Preview({ storedLogo }: { storedLogo: string | null }) {
  const t = useTexts(texts);
  const [name, file] = useWatch({ name: ['name', 'attachment'] }) as [string, ChosenFile];
  const accents = accentsOf(useChosenColor());
  const chosenLogo = useMemo(
    () => (file instanceof File && file.type.startsWith('image/') ? URL.createObjectURL(file) : undefined),
    [file],
  );
  useEffect(() => () => URL.revokeObjectURL(chosenLogo ?? ''), [chosenLogo]);
  const logo = typeof file === 'string' ? storedLogo : chosenLogo;

  return (
    <FieldRow>
      {(['light', 'dark'] as const).map((mode) => (
        <Stack
          key={mode}
          data-theme={mode}
          sx={{
            gap: 3,
            p: 4,
            minWidth: 0,
            border: hairline,
            borderRadius: '10px',
            color: 'text.primary',
            bgcolor: 'background.paper',
          }}
        >
          <Stack direction="row" sx={{ alignItems: 'center', gap: 2, height: 32 }}>
            {logo && (
              <Box
                component="img"
                src={logo}
                alt=""
                sx={{
                  height: 32,
                  maxWidth: 120,
                  p: 0.5,
                  objectFit: 'contain',
                  borderRadius: 1,
                  bgcolor: 'common.white',
                }}
              />
            )}
            <Typography noWrap sx={{ fontWeight: 600 }}>
              {name || PRODUCT_NAME}
            </Typography>
          </Stack>
          <Box
            sx={{
              px: 3,
              py: 1.5,
              borderRadius: 1,
              fontWeight: 500,
              color: accents[mode].main,
              bgcolor: accents[mode].tint,
            }}
          >
            {t(mode)}
          </Box>
          <Box sx={{ height: 8, borderRadius: 1, bgcolor: accents[mode].main }} />
        </Stack>
      ))}
    </FieldRow>
  );
}
