import { writeTemplate, type MessageTemplate, type TemplateChoice } from '@balcao/contracts';
import { valuesFor } from '../../channels/templates/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import type { Outgoing } from './sendMessage.ts';

type Attachment = Omit<Outgoing, 'body'>;

const MEDIA_TYPES = { image: 'image', video: 'video', document: 'application' } as const;

/** A template as a message that reads as the customer will see it. `fill` puts `{{name}}` and its like in the values. */
export function templateMessage(
  template: MessageTemplate,
  choice: TemplateChoice,
  [header, extra]: Attachment[],
  fill?: (text: string) => string,
): Outgoing {
  const { name, language, category, headerFile, buttons } = template;
  if (extra || header?.mediaType !== (headerFile ? MEDIA_TYPES[headerFile] : undefined))
    throw new AppError('ERR_TEMPLATE_FILE', { field: 'template' });
  const values = valuesFor(template, choice.values, fill);
  const sent = { name, language, category, values, buttons: buttons.map(({ text }) => text) };
  return {
    mediaType: 'chat',
    ...header,
    body: writeTemplate(template, values),
    details: { ...header?.details, template: sent },
  };
}
