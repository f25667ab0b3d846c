import { cloudApiContract, type MessageDetails } from '@balcao/contracts';
import { PermanentSendError, type ChannelMessage, type OutboundMessage } from '@balcao/core';
import { ANSWER_MARK } from '../meta/index.ts';
import { assertMediaFits, KINDS } from './media.ts';

const LONGEST = { menu: 1024, button: 20, row: 24, description: 72 };
const MOST = { buttons: 3, rows: 10 };

const typed = (type: string, content: unknown) => ({ type, [type]: content });

export function assertFits(message: ChannelMessage): void {
  const { body, details } = message;
  assertMediaFits(message);
  if (details.template || details.location || details.cards) return;
  const { maxCaptionLength, maxTextLength } = cloudApiContract.abilities;
  if (Array.from(body).length > (details.media ? maxCaptionLength : maxTextLength))
    throw new PermanentSendError('ERR_CLOUD_TEXT_TOO_LONG');
}

export function outgoingContent(
  { message, menu }: Pick<OutboundMessage, 'message' | 'menu'>,
  mediaId?: string,
): object {
  const { mediaType, body, details } = message;
  const { media, location, cards, template } = details;
  const type = KINDS[mediaType]?.type ?? '';
  const file = mediaId && { id: mediaId, ...(type === 'document' && { filename: media?.name }) };
  if (template) return typed('template', templateOf(template, file ? [typed(type, file)] : []));
  if (location) return typed('location', location);
  if (cards) return typed('contacts', cards.map(cardOf));
  if (file)
    return typed(type, {
      ...file,
      ...(body && { caption: body }),
      ...(media?.isVoiceNote && { voice: true }),
    });
  const interactive = menu && interactiveOf(menu);
  return interactive ? typed('interactive', interactive) : typed('text', { body, preview_url: false });
}

const cardOf = ({ name, numbers, otherNumbers = [] }: NonNullable<MessageDetails['cards']>[number]) => ({
  name: { formatted_name: name, first_name: name },
  phones: [
    ...numbers.map((number) => ({ phone: `+${number}`, wa_id: number })),
    ...otherNumbers.map((phone) => ({ phone })),
  ],
});

/** Gives nothing for a menu that fits neither form, which then goes as its text. */
function interactiveOf({ heading, label, choices }: NonNullable<OutboundMessage['menu']>) {
  const options = choices.map(({ title, answer }) => ({ id: ANSWER_MARK + answer, title }));
  const fit = (most: number, longest: number) =>
    options.length <= most && options.every(({ title }) => title.length <= longest);
  const areDistinct = (part: 'id' | 'title') =>
    new Set(options.map((option) => option[part])).size === options.length;
  if (heading.length > LONGEST.menu || !areDistinct('id')) return undefined;

  const body = { text: heading || label };
  if (fit(MOST.buttons, LONGEST.button) && areDistinct('title'))
    return { type: 'button', body, action: { buttons: options.map((reply) => typed('reply', reply)) } };
  if (!fit(MOST.rows, LONGEST.description)) return undefined;
  const rows = options.map(({ id, title }) =>
    title.length <= LONGEST.row
      ? { id, title }
      : {
          id,
          title: `${title.slice(0, LONGEST.row - 1).replace(/\p{Surrogate}$/u, '')}…`,
          description: title,
        },
  );
  return { type: 'list', body, action: { button: label, sections: [{ rows }] } };
}

function templateOf(
  { name, language, values }: NonNullable<MessageDetails['template']>,
  headerFile: object[],
) {
  // Keys that are numbers come out in their order, which is how Meta matches them.
  const valuesIn = (part: string) =>
    Object.entries(values).flatMap(([key, text]) => {
      const [, where = 'body', variable = ''] = /^(?:(\w+)\.)?(\w+)$/.exec(key) ?? [];
      return where === part ? [{ variable, text }] : [];
    });
  const parametersIn = (part: string) =>
    valuesIn(part).map(({ variable, text }) => ({
      ...typed('text', text),
      ...(!/^\d+$/.test(variable) && { parameter_name: variable }),
    }));
  const components = [
    { type: 'header', parameters: [...headerFile, ...parametersIn('header')] },
    { type: 'body', parameters: parametersIn('body') },
    ...valuesIn('button').map(({ variable, text }) => ({
      type: 'button',
      sub_type: 'url',
      index: variable,
      parameters: [typed('text', text)],
    })),
  ];
  return {
    name,
    language: { code: language },
    components: components.filter(({ parameters }) => parameters.length > 0),
  };
}
