import { decodeXML } from 'entities/decode';
import sanitizeHtml from 'sanitize-html';

const BLOCKS = ['p', 'br', 'h1', 'h2', 'h3', 'ul', 'ol', 'li', 'blockquote'];

/** Text, its formatting and its links. Nothing that runs, styles or loads. */
export const sanitise = (html: string): string =>
  sanitizeHtml(html, {
    allowedTags: [...BLOCKS, 'strong', 'b', 'em', 'i', 'u', 's', 'a'],
    allowedAttributes: { a: ['href'] },
    allowedSchemes: ['http', 'https', 'mailto', 'tel'],
    allowProtocolRelative: false,
  });

const BLOCK_EDGE = new RegExp(`</?(?:${BLOCKS.join('|')})\\b[^>]*>`, 'g');

/** For a reader that takes no markup. */
export const plainTextOf = (html: string): string =>
  decodeXML(
    sanitise(html)
      .replace(BLOCK_EDGE, '\n')
      .replace(/<[^>]*>/g, ''),
  )
    .replace(/\n+/g, '\n')
    .trim();
