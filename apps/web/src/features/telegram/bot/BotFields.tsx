import { PasswordField, useTexts } from '../../../ui/index.ts';
import type { ChannelFieldsProps } from '../../channels/slots/index.ts';
import { texts } from './texts.ts';

export default function BotFields({ connection }: ChannelFieldsProps) {
  const t = useTexts(texts);
  const hint = t(connection?.telegram?.hasToken ? 'isStored' : 'tokenHint');
  return <PasswordField name="telegram.token" label={t('token')} hint={hint} />;
}
