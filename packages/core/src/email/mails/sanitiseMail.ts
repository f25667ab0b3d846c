import type { Attributes } from 'sanitize-html';

const STYLES =
  `color background background-color font font-family font-size font-style font-weight line-height text-align
  text-decoration vertical-align white-space display width height max-width min-width border-collapse border-radius`.split(
    /\s+/,
  );
const SIDED = ['margin', 'padding', 'border'].flatMap((name) =>
  ['', '-top', '-right', '-bottom', '-left'].map((side) => name + side),
);

/** No function but a colour's, so nothing in a style can fetch. */
const PLAIN_VALUE = /^(?:[\w\s#%.,'"!/-]|rgba?\([\d\s.,%]*\))*$/;

/** A picture that is used many times would otherwise make a small mail huge. */
const MOST_PICTURE_BYTES = 16 * 2 ** 20;

export const isEmbeddedPicture = (source: string): boolean =>
  /^data:image\/(png|jpeg|gif|webp);base64,/.test(source);

/** HTML that runs nothing and fetches nothing. A picture shows only if it is embedded or among the `known`; `remote` lists the others. */
export async function sanitiseMail(html: string, known: Map<string, string>) {
  // Loaded on demand, since many installs have no mailbox.
  const { default: sanitizeHtml } = await import('sanitize-html');
  const remote = new Set<string>();
  let room = MOST_PICTURE_BYTES;

  function picture(tagName: string, { src = '', ...attribs }: Attributes) {
    const shown = known.get(src) ?? (isEmbeddedPicture(src) ? src : undefined);
    if (!shown && /^https?:\/\//i.test(src)) remote.add(src);
    room -= shown?.length ?? 0;
    return { tagName, attribs: shown && room >= 0 ? { ...attribs, src: shown } : attribs };
  }

  function link(tagName: string, { href = '', style = '' }: Attributes) {
    // A relative one would lead into this install.
    const leads = /^(https?:\/\/|mailto:|tel:)/i.test(href);
    return {
      tagName,
      attribs: { style, ...(leads && { href, target: '_blank', rel: 'noopener noreferrer' }) },
    };
  }

  const clean = sanitizeHtml(html, {
    allowedTags: [...sanitizeHtml.defaults.allowedTags, 'img', 'font', 'center'],
    nonTextTags: ['script', 'style', 'textarea', 'option', 'title', 'xmp'],
    allowedAttributes: {
      '*': ['style', 'align', 'valign', 'width', 'height', 'bgcolor', 'color', 'dir', 'colspan', 'rowspan'],
      table: ['border', 'cellpadding', 'cellspacing'],
      a: ['href', 'target', 'rel'],
      img: ['src', 'alt'],
    },
    allowedStyles: { '*': Object.fromEntries([...STYLES, ...SIDED].map((name) => [name, [PLAIN_VALUE]])) },
    allowedSchemesByTag: { img: ['data'] },
    transformTags: { img: picture, a: link },
    nestingLimit: 100,
  });
  return { html: clean, remote: [...remote] };
}
