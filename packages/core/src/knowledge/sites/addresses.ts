const TRACKING = /^(?:utm_|fbclid$|gclid$|srsltid$)/;
const NOT_A_PAGE =
  /\.(?:jpe?g|png|gif|webp|avif|svg|ico|pdf|zip|rar|mp[34]|docx?|xlsx?|pptx?|css|js|json|xml)$/i;
/** A link that does something, though it is only a GET. */
const ACTS = /add[-_]to[-_](?:cart|wishlist)|log-?out|[?&]action=/i;

const siteOf = ({ host }: URL) => host.replace(/^www\./, '');

export const isSameSite = (one: URL, other: URL): boolean =>
  /^https?:$/.test(one.protocol) && siteOf(one) === siteOf(other);

/** Without what only follows the visitor or scrolls the page. */
export function plainAddress(address: string | URL): URL {
  const url = new URL(address);
  url.hash = '';
  for (const name of new Set(url.searchParams.keys())) if (TRACKING.test(name)) url.searchParams.delete(name);
  return url;
}

/** Whether it is a page at or below `start`. Below `/help/index.html` is all of `/help`, and below `/help.html` nothing. */
export function isPageUnder(start: URL, url: URL): boolean {
  const folder = start.pathname.replace(/\/(?:(?:index|default)\.\w+)?$/i, '');
  return (
    isSameSite(url, start) &&
    `${url.pathname}/`.startsWith(`${folder}/`) &&
    !NOT_A_PAGE.test(url.pathname) &&
    !ACTS.test(url.href)
  );
}
