import { mapLinkOf, type MessageDetails } from '@balcao/contracts';
import type { proto } from '@whiskeysockets/baileys';
import type { z } from 'zod';
import { linkOf } from '../../contents.ts';
import { listOf, part, text } from '../../lenient.ts';

type Button = NonNullable<MessageDetails['buttons']>[number];
type Text = string | null | undefined;

/** A business's message, in whichever of WhatsApp's forms it came. */
interface Template {
  header?: Pick<
    proto.IMessage,
    'imageMessage' | 'videoMessage' | 'documentMessage' | 'locationMessage'
  > | null;
  lines: Text[];
  buttons: { text: Text; url?: Text; value?: Text }[];
}

export function templateIn(message: proto.IMessage): Template | undefined {
  const { buttonsMessage: simple, listMessage: list } = message;
  const template = message.templateMessage ?? message.highlyStructuredMessage?.hydratedHsm;
  const interactive = message.interactiveMessage ?? template?.interactiveMessageTemplate;
  const hydrated = template?.hydratedTemplate ?? template?.hydratedFourRowTemplate;
  if (interactive) return fromInteractive(interactive);
  if (hydrated) return fromHydrated(hydrated);
  if (simple) {
    const buttons = (simple.buttons ?? []).map(({ buttonText }) => ({ text: buttonText?.displayText }));
    return { header: simple, lines: [simple.text, simple.contentText, simple.footerText], buttons };
  }
  if (!list) return undefined;
  const rows = (list.sections ?? []).flatMap((section) => section.rows ?? []);
  return {
    lines: [list.title, list.description, list.footerText],
    buttons: rows.map(({ title }) => ({ text: title })),
  };
}

/** With the place at its head, if it has one, as a link to the map. */
export function buttonsOf({ header, buttons }: Template): Button[] {
  const spot = header?.locationMessage;
  const map =
    spot && mapLinkOf({ latitude: spot.degreesLatitude ?? 0, longitude: spot.degreesLongitude ?? 0 });
  return [{ text: spot?.name || spot?.address || map, url: map, value: '' }, ...buttons].flatMap((button) =>
    button.text ? [{ text: button.text, url: linkOf(button.url), value: button.value || undefined }] : [],
  );
}

const fromHydrated = (template: proto.Message.TemplateMessage.IHydratedFourRowTemplate): Template => ({
  header: template,
  lines: [template.hydratedTitleText, template.hydratedContentText, template.hydratedFooterText],
  buttons: (template.hydratedButtons ?? []).map(({ urlButton, callButton, quickReplyButton }) => ({
    text: (urlButton ?? callButton ?? quickReplyButton)?.displayText,
    url: urlButton?.url,
    value: callButton?.phoneNumber,
  })),
});

/** A carousel's cards are read one after the other, under the first one's picture. */
function fromInteractive(whole: proto.Message.IInteractiveMessage): Template {
  const cards = whole.carouselMessage?.cards ?? [];
  const all = [whole, ...cards];
  return {
    header: (cards[0] ?? whole).header,
    lines: all.flatMap(({ header, body, footer }) => [
      header?.title,
      header?.subtitle,
      body?.text,
      footer?.text,
    ]),
    buttons: all
      .flatMap(({ nativeFlowMessage }) => nativeFlowMessage?.buttons ?? [])
      .flatMap(({ buttonParamsJson }) => flowButtons(buttonParamsJson ?? '')),
  };
}

const flowParameters = part({
  display_text: text,
  flow_cta: text,
  url: text,
  copy_code: text,
  phone_number: text,
  sections: listOf(part({ rows: listOf(part({ title: text })) })),
  payment_settings: listOf(
    part({
      pix_static_code: part({ key: text }),
      pix_dynamic_code: part({ code: text }),
      boleto: part({ digitable_line: text }),
    }),
  ),
});

function flowButtons(json: string): Template['buttons'] {
  let read: z.output<typeof flowParameters>;
  try {
    read = flowParameters.parse(JSON.parse(json));
  } catch {
    return [];
  }
  const payments = read.payment_settings.flatMap(({ pix_static_code, pix_dynamic_code, boleto }) => [
    { text: 'Pix', value: pix_dynamic_code.code || pix_static_code.key },
    { text: 'Boleto', value: boleto.digitable_line },
  ]);
  return [
    { text: read.display_text || read.flow_cta, url: read.url, value: read.copy_code || read.phone_number },
    ...read.sections.flatMap(({ rows }) => rows.map(({ title }) => ({ text: title }))),
    ...payments.filter(({ value }) => value),
  ];
}
