import { PasswordField, useTexts } from '../../../ui/index.ts';
import type { ChannelFieldsProps } from '../../channels/slots/index.ts';
import { texts } from './texts.ts';

export default function BotFields({ connection }: ChannelFieldsProps) {
  const t = useTexts(texts);
  return (
    <PasswordField
      name="telegram.token"
      label={t('token')}
      hint={t('tokenHint')}
      isStored={connection?.telegram?.hasToken}
    />
  );
}
