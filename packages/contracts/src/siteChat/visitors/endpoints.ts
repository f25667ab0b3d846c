import { z } from 'zod';
import { messageDetails } from '../../inbox/messageContent/index.ts';
import {
  confirmation,
  emailAddress,
  endpoint,
  instant,
  orJson,
  typedPhone,
} from '../../infra/endpoint/index.ts';
import { languages } from '../../infra/language/index.ts';
import { MOST_VISITOR_TEXT } from './limits.ts';

const accent = z.object({ main: z.string(), tint: z.string() });

const look = z.object({
  name: z.string(),
  accents: z.object({ light: accent, dark: accent }).nullable(),
  logoUrl: z.string().nullable(),
  language: z.enum(languages).describe('For a page in none of the three.'),
});
export type SiteChatLook = z.output<typeof look>;

const visitorForm = z
  .object({ name: z.string().trim().min(1).max(80), email: emailAddress, phone: typedPhone })
  .partial();
export type VisitorForm = z.output<typeof visitorForm>;

const session = look.extend({
  token: z.string().describe("The bearer token of the visitor's other calls, and of their socket."),
  visitor: z.string().describe('The same for as long as it is the same person.'),
  welcome: z.string(),
  asks: z.array(visitorForm.keyof()).describe('What the form must still ask.'),
  closed: z.object({ until: instant.nullable() }).nullable().describe('Null within opening hours.'),
  offersWhatsApp: z.boolean(),
});
export type VisitorSession = z.output<typeof session>;

export const visitorMessage = z
  .object({
    id: z.int(),
    clientId: z.string().nullable().describe("Of the visitor's own. Null for the company's."),
    author: z.string().nullable().describe("An agent's first name."),
    text: z.string(),
    isChoice: z.boolean(),
    choices: messageDetails.shape.menu.unwrap().shape.choices,
    file: z.object({ url: z.string(), name: z.string(), mimeType: z.string() }).nullable(),
    isRead: z.boolean(),
    isDeleted: z.boolean(),
    sentAt: instant,
    revision: z.int(),
  })
  .meta({ id: 'VisitorMessage' });
export type VisitorMessage = z.output<typeof visitorMessage>;

const visitedPage = z.object({
  url: z.string().max(2000),
  title: z.string().max(300),
  landingUrl: z.string().max(2000).optional(),
});
export type VisitedPage = z.output<typeof visitedPage>;

const clientId = z
  .string()
  .regex(/^[\w-]{1,64}$/)
  .meta({ description: 'A repeated one sends nothing.', examples: ['a1b2'] });
const byKey = { access: 'public', params: z.object({ key: z.string().max(64) }), needsHttp: true } as const;
const asVisitor = { access: 'public', needsHttp: true } as const;

export const visitorEndpoints = {
  look: endpoint({
    summary: "For a site's page: read how its chat looks",
    method: 'GET',
    path: '/site-chats/{key}',
    ...byKey,
    output: look,
  }),
  session: endpoint({
    summary: "For a site's page: begin or renew a visitor's session",
    method: 'POST',
    path: '/site-chats/{key}/session',
    ...byKey,
    body: z.object({
      token: z.string().max(4000).optional().describe('Of an earlier session.'),
      userToken: z.string().max(4000).optional().describe('Signed by the site, for its signed-in user.'),
      form: visitorForm.optional(),
    }),
    output: session,
  }),
  messages: endpoint({
    summary: "For a visitor: read their conversation's latest messages, oldest first",
    method: 'GET',
    path: '/site-chat/messages',
    ...asVisitor,
    query: z.object({ before: z.coerce.number().pipe(z.int()).optional().describe("A message's id.") }),
    output: z.object({ messages: z.array(visitorMessage), hasMore: z.boolean() }),
  }),
  send: endpoint({
    summary: 'For a visitor: write',
    method: 'POST',
    path: '/site-chat/messages',
    ...asVisitor,
    body: z.object({
      clientId,
      text: z.string().trim().min(1).max(MOST_VISITOR_TEXT),
      isChoice: z.boolean().optional(),
      page: visitedPage.optional(),
    }),
    output: visitorMessage,
  }),
  sendFile: endpoint({
    summary: 'For a visitor: send a file, which is the whole body',
    method: 'POST',
    path: '/site-chat/files',
    ...asVisitor,
    query: z.object({ clientId, name: z.string().max(300), page: orJson(visitedPage).optional() }),
    output: visitorMessage,
  }),
  markRead: endpoint({
    summary: 'For a visitor: say up to which message they have read',
    method: 'POST',
    path: '/site-chat/read',
    ...asVisitor,
    body: z.object({ messageId: z.int() }),
    output: confirmation,
  }),
  whatsAppLink: endpoint({
    summary:
      "For a visitor: get a link to the company's WhatsApp, with a code that joins the two conversations",
    method: 'POST',
    path: '/site-chat/whatsapp-link',
    ...asVisitor,
    output: z.object({ url: z.string() }),
  }),
};
