import type { SocialChannel } from '@balcao/contracts';
import { Link, Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { PasswordField, SwitchField, useTexts } from '../../../ui/index.ts';
import type { ChannelFieldsProps } from '../../channels/slots/index.ts';
import { texts } from './texts.ts';

export default function AccountFields({ connection }: ChannelFieldsProps) {
  const t = useTexts(texts);
  const channel = useWatch<{ channel: SocialChannel }, 'channel'>({ name: 'channel' });
  const stored = connection?.[channel];

  return (
    <>
      {!stored?.hasAccessToken && (
        <Typography component="ol" sx={{ display: 'grid', gap: 1, m: 0, pl: 5 }}>
          <li>
            <Link href="https://developers.facebook.com/apps" target="_blank" rel="noreferrer">
              Meta for Developers
            </Link>
            : {t(`${channel}App`)}
          </li>
          <li>{t(`${channel}Token`)}</li>
          <li>{t('lastStep')}</li>
        </Typography>
      )}
      <PasswordField
        name={`${channel}.accessToken`}
        label={t('accessToken')}
        isStored={stored?.hasAccessToken}
      />
      <PasswordField
        name={`${channel}.appSecret`}
        label={t('appSecret')}
        isStored={stored?.hasAppSecret}
        hint={t(`${channel}Secret`)}
      />
      {channel === 'instagram' && (
        <SwitchField name="instagram.keepsFiles" label={t('keepsFiles')} hint={t('keepsFilesHint')} />
      )}
    </>
  );
}
