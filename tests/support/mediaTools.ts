import contentDisposition from 'content-disposition';
import { until } from './until.ts';

/** The ways to send a shop's files and to get at them, in its tickets and on its customers' phones. */
export function mediaToolsOf(product, shop) {
  const { whatsapp } = product;
  const { admin, agent } = shop;
  const lastIn = async (ticket) => (await shop.messagesIn(ticket)).at(-1);
  const downloaded = (ticket) => until(async () => (await lastIn(ticket)).mediaUrl && lastIn(ticket));
  const bytesAt = async (url) => (await admin.download(url)).body;
  const onPhone = (customer, index = 0) => until(() => whatsapp.received(customer.number)[index]);
  const bytesOnPhone = async ({ media }) =>
    Buffer.from(await (await fetch(new URL(media.url, product.phoneUrl))).arrayBuffer());
  const send = (ticket, files, fields?) => agent.upload(`/messages/${ticket.id}`, 'medias', files, fields);
  const nameIn = ({ headers }) =>
    contentDisposition.parse(headers['content-disposition']).parameters.filename;

  return { lastIn, downloaded, bytesAt, onPhone, bytesOnPhone, send, nameIn };
}
