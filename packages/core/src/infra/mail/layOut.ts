import { escapeUTF8 } from 'entities';
import { config } from '../runtime/index.ts';

export interface Letterhead {
  name: string;
  /** One that reads well on white. */
  color: string;
  logo: Buffer | null;
}

/** A text as HTML, under its letterhead. Only a line that is an address of this install becomes a link. */
export function layOut(text: string, { name, color, logo }: Letterhead) {
  const own = config().PUBLIC_URL && new URL('/', config().PUBLIC_URL).href;
  const lineOf = (line: string) =>
    own && line.startsWith(own) && !/\s/.test(line)
      ? `<a href="${escapeUTF8(line)}" style="color:${color};word-break:break-all">${escapeUTF8(line)}</a>`
      : escapeUTF8(line);
  const paragraphs = text
    .split('\n\n')
    .map((paragraph) => `<p>${paragraph.split('\n').map(lineOf).join('<br>')}</p>`);
  const picture = logo
    ? '<img src="cid:logo" alt="" height="32" style="vertical-align:middle;margin-right:12px">'
    : '';
  return {
    html: `<div style="max-width:560px;margin:auto;padding:24px;border-top:4px solid ${color};background:#fff;color:#1a1b1f;font:15px/1.5 system-ui,sans-serif">
<p style="font-size:18px;font-weight:600">${picture}${escapeUTF8(name)}</p>
${paragraphs.join('\n')}
</div>`,
    attachments: logo ? [{ cid: 'logo', filename: 'logo.png', content: logo }] : [],
  };
}
