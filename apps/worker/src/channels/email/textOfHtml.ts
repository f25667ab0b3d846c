const LONGEST = 2 ** 20;

/** A line for each row of a table, and nothing for a picture, whose address must not become a link. */
export async function textOfHtml(html: string): Promise<string> {
  const { convert } = await import('html-to-text');
  const text = convert(html.slice(0, LONGEST), {
    wordwrap: false,
    limits: { maxDepth: 200 },
    selectors: [
      { selector: 'img', format: 'skip' },
      { selector: 'a', options: { hideLinkHrefIfSameAsText: true, noAnchorUrl: true } },
      { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
      ...['td + td', 'th + td', 'th + th'].map((selector) => ({
        selector,
        format: 'inlineSurround',
        options: { prefix: ' | ', suffix: '' },
      })),
    ],
  });
  // Mail is laid out in tables too, whose empty cells would leave only their bars.
  return text.replace(/^(?: *\|)+ */gm, '').replace(/ \| $/gm, '');
}
