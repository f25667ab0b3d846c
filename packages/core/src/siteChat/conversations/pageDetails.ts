import type { MessageDetails, VisitedPage } from '@balcao/contracts';

const TAGS = ['source', 'medium', 'campaign', 'term', 'content'];

/** The rest of a page's query may hold a secret of the site's, and is not kept. */
export function pageDetailsOf(page?: VisitedPage): MessageDetails {
  const url = URL.parse(page?.url ?? '');
  if (!page || !url || !/^https?:$/.test(url.protocol)) return {};
  const [utm = []] = [url, URL.parse(page.landingUrl ?? '')]
    .map((address) =>
      TAGS.flatMap((tag) => {
        const value = address?.searchParams.get(`utm_${tag}`);
        return value ? [[tag, value.slice(0, 200)] as const] : [];
      }),
    )
    .filter(({ length }) => length > 0);
  return { page: { url: url.origin + url.pathname, title: page.title, utm: Object.fromEntries(utm) } };
}
