import {
  accentsOf,
  api,
  PRODUCT_COLOR,
  PRODUCT_NAME,
  urlOf,
  type Branding,
  type BrandingChoices,
  type SignInRequirement,
} from '@balcao/contracts';
import { identifier, query, sql } from '../../infra/database/index.ts';
import type { Letterhead } from '../../infra/mail/index.ts';

// In each of these, a company of null stands for the install.

type Image = 'logo' | 'icon';

interface Chosen {
  handle: string | null;
  name: string;
  color: string;
  /** Changes with the logo, so that browsers may keep each for ever. */
  version: string | null;
}

const CHOSEN = sql`SELECT handle, brandings.name, color, left(md5(logo), 8) AS version
  FROM brandings LEFT JOIN companies ON companies.id = company_id`;

/** The company's row and then the install's. */
const applyingTo = (companyId: number | null) =>
  sql`(company_id = ${companyId} OR company_id IS NULL) ORDER BY company_id NULLS LAST`;

const urlOfImage = (name: Image, chosen?: Chosen) =>
  chosen?.version
    ? urlOf(api.brand.image, {
        params: { name },
        query: { company: chosen.handle ?? undefined, version: chosen.version },
      })
    : null;

const KNOWN_PROVIDERS: Record<string, string | undefined> = {
  'accounts.google.com': 'Google',
  'login.microsoftonline.com': 'Microsoft',
};

export async function readBranding(companyId: number | null): Promise<Branding> {
  const chosen = await query<Chosen>(sql`${CHOSEN} WHERE ${applyingTo(companyId)}`);
  const [company] = await query<{
    handle: string;
    issuer: string | null;
    requirement: SignInRequirement | null;
  }>(sql`
    SELECT handle, issuer, requirement FROM companies LEFT JOIN sign_in_policies ON company_id = id WHERE id = ${companyId}`);
  const color = chosen.find((each) => each.color)?.color;
  const withLogo = chosen.find(({ version }) => version);
  return {
    name: chosen.find((each) => each.name)?.name ?? PRODUCT_NAME,
    accents: color ? accentsOf(color) : null,
    logoUrl: urlOfImage('logo', withLogo),
    iconUrl: urlOfImage('icon', withLogo),
    company: company?.handle ?? null,
    provider: company?.issuer ? (KNOWN_PROVIDERS[new URL(company.issuer).host] ?? '') : null,
    isProviderRequired: company?.requirement === 'singleSignOn',
  };
}

export async function readBrandingChoices(companyId: number | null): Promise<BrandingChoices> {
  const [chosen] = await query<Chosen>(sql`${CHOSEN} WHERE company_id IS NOT DISTINCT FROM ${companyId}`);
  return { name: chosen?.name ?? '', color: chosen?.color ?? '', logoUrl: urlOfImage('logo', chosen) };
}

export async function readBrandImage(companyId: number | null, name: Image): Promise<Buffer | null> {
  const [row] = await query<{ bytes: Buffer }>(
    sql`SELECT ${identifier(name)} AS bytes FROM brandings WHERE logo IS NOT NULL AND ${applyingTo(companyId)} LIMIT 1`,
  );
  return row?.bytes ?? null;
}

export async function companyWithHandle(handle = ''): Promise<number | null> {
  const [company] = await query<{ id: number }>(
    sql`SELECT id FROM companies WHERE handle = ${handle} AND plan_id IS NOT NULL`,
  );
  return company?.id ?? null;
}

/** Whose sign-in page it is: the company named or, on an install that has only one, that one. */
export async function companyOfPage(handle?: string): Promise<number | null> {
  const [first, second] = await query<{ id: number }>(
    sql`SELECT id FROM companies WHERE plan_id IS NOT NULL LIMIT 2`,
  );
  return first && !second ? first.id : companyWithHandle(handle);
}

export async function letterheadOf(companyId: number | null): Promise<Letterhead> {
  const { name, accents } = await readBranding(companyId);
  return { name, color: accents?.light.main ?? PRODUCT_COLOR, logo: await readBrandImage(companyId, 'logo') };
}

export async function manifestOf(companyId: number | null) {
  const { name, accents, iconUrl } = await readBranding(companyId);
  const icon = { src: iconUrl ?? '/icon-512.png', sizes: '512x512', type: 'image/png' };
  return {
    id: '/',
    name,
    short_name: name,
    start_url: '/tickets',
    scope: '/',
    display: 'standalone',
    background_color: '#f7f7f8',
    theme_color: accents?.light.main ?? PRODUCT_COLOR,
    icons: [icon, { ...icon, purpose: 'maskable' }],
  };
}
