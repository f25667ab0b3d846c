import { DomUtils, parseDocument } from 'htmlparser2';
import { decodeText } from '../decodeText.ts';
import type { FetchedPage, WebPage } from '../protocol.ts';
import { STRAY_CHARACTERS } from '../signatures.ts';
import { writeNodes, type Element } from './readHtml.ts';
import { oneLine } from './writeTable.ts';

const MOST_LINKS = 1000;
const LONGEST_LINK = 2000;

export async function readWebPage({ url, base64 }: FetchedPage): Promise<WebPage> {
  const html = (await decodeText(Buffer.from(base64, 'base64'))) ?? '';
  const { children } = parseDocument(html.replace(STRAY_CHARACTERS, ''));
  const all = (name: string): Element[] => DomUtils.getElementsByTagName(name, children);

  const base = URL.parse(all('base')[0]?.attribs.href ?? '', url)?.href ?? url;
  const links = all('a')
    .filter(({ attribs }) => attribs.href && !/\bnofollow\b/i.test(attribs.rel ?? ''))
    .flatMap(({ attribs }) => URL.parse(attribs.href ?? '', base)?.href ?? []);
  const robots = all('meta')
    .filter(({ attribs }) => /^(?:robots|balcao)$/i.test(attribs.name ?? ''))
    .map(({ attribs }) => attribs.content);
  const title = all('h1').length > 0 ? '' : oneLine(DomUtils.textContent(all('title').slice(0, 1)));
  const footers = all('footer').slice(-1);
  for (const footer of footers) DomUtils.removeElement(footer);

  const body = writeNodes(children);
  return {
    url,
    text: title && body ? `# ${title}\n\n${body}` : body,
    footer: writeNodes(footers),
    links: [...new Set(links.filter(({ length }) => length <= LONGEST_LINK))].slice(0, MOST_LINKS),
    robots: robots.join(),
  };
}
